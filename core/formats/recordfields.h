#pragma once

#include "core/formats/spelling.h"

#include <tl/expected.hpp>

#include <span>

namespace fenhao {

/// What a change-data message did to its row, where that matters beyond the event itself.
enum class RowChange : std::uint8_t { None, Inserted, Deleted };

/// A record's fields as text, whatever format it came in. Empty text is an absent field.
struct RecordFields
{
    EnumArray<Field, std::string_view> text;
    /// Those written as JSON numbers.
    FieldSet numbers;

    // The rest is for bills and mapped tables.
    /// The record's place in its file or topic, which is set before it is read.
    std::int64_t line = 0;
    const Spelling *spelling = nullptr;
    /// In place of the channel's.
    const Zone *zone = nullptr;
    FieldSet needed;
    /// Amounts that are written with the opposite sign, or with a sign that says nothing more.
    FieldSet negated;
    FieldSet unsignedAmounts;
    /// Added to the fee.
    std::span<const std::string_view> furtherFees;
    /// Set for a row that belongs to no order. Only its amount and currency are read.
    std::string_view otherType;
    /// Set for a chargeback or its reversal. Its type is `otherType`, and the text of its part is the row's own id.
    bool isChargeback = false;
    RowChange change = RowChange::None;
    /// A deletion that names its order and says no more, so that it cannot have the required fields.
    bool keyOnly = false;
    /// Set where the fee's currency is known and the row's is left to the channel.
    std::optional<Currency> feeCurrency;
    /// The merchant number, and the service provider's where that is a sub-merchant's.
    std::string_view account;
    std::string_view provider;
};

} // namespace fenhao
