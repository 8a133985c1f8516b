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
    /// The fields that were written as JSON numbers.
    FieldSet numbers;

    // The members from here on are for bills and mapped tables. `line` is the record's place in its file or topic, and
    // is set before the record is read.
    std::int64_t line = 0;
    const Spelling *spelling = nullptr;
    /// If set, this zone replaces the channel's.
    const Zone *zone = nullptr;
    FieldSet needed;
    /// `negated` amounts are written with the opposite sign, and the sign of `unsignedAmounts` is ignored.
    FieldSet negated;
    FieldSet unsignedAmounts;
    /// These amounts are added to the fee.
    std::span<const std::string_view> furtherFees;
    /// The type of a row that belongs to no order. Only the amount and currency of such a row are read.
    std::string_view otherType;
    /// The row is a chargeback or its reversal. `otherType` then holds its type, and Field::Part holds the row's own
    /// id.
    bool isChargeback = false;
    /// The row is a payment with an amount in its column of refunds, so it has to be read once more, as a refund.
    bool hasRefunds = false;
    /// The amount is all that has been refunded of the payment so far, and not one refund.
    bool isRefundTotal = false;
    RowChange change = RowChange::None;
    /// The record is a deletion that gives only its key, so the check for required fields is skipped.
    bool keyOnly = false;
    /// The fee's currency, when the row states it but leaves its own currency to the channel's default.
    std::optional<Currency> feeCurrency;
    /// `account` is the merchant number. If that is a sub-merchant's, `provider` is its service provider's number.
    std::string_view account;
    std::string_view provider;
};

} // namespace fenhao
