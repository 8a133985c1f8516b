#pragma once

#include "core/base/instant.h"
#include "core/model/money.h"
#include "core/model/vocabulary.h"

#include <QString>

#include <string>

namespace fenhao {

inline constexpr std::size_t kMaxRecordBytes = std::size_t{1024} * 1024;
inline constexpr int kMaxNesting = 64;

enum class Flaw : std::uint8_t {
    NotJson,
    NotUtf8,
    NotAnObject,
    TooLong,
    TooDeep,
    Missing,
    MissingRequired,
    GivenTwice,
    NotText,
    UnknownWord,
    NotAnAmount,
    TooPrecise,
    TooLarge,
    Negative,
    UnknownCurrency,
    NotATime,
    NotAVersion,
    IdTooLong,
    IdNotWhole,
    RefundNoOnPayment,
    TooManyChannels,
    IdDestroyed,
    AmbiguousAmount,
    AmbiguousDate,
    ShortYear,
    UnknownZone,
    UnmappedWord,
    UnknownRowType,
    WrongCellCount,
    OutOfPlace,
    NoMapping,
    NoOrder,
    MaybeBase64,
    TableEmptied,
    TooManyRows,
    RegistryBinary,
    ArchiveAway,
    Chargeback,
    Withdrawn,
    ErrorCell,
    MergedCell,
    FurtherItem,
    NoDate,
    OtherCurrency,
    UnknownChange,
    BareDelete,
    NotGenuine
};
constexpr auto namesOf(Flaw)
{
    return names("not_json", "not_utf8", "not_an_object", "too_long", "too_deep", "missing", "missing_required",
                 "given_twice", "not_text", "unknown_word", "not_an_amount", "too_precise", "too_large", "negative",
                 "unknown_currency", "not_a_time", "not_a_version", "id_too_long", "id_not_whole",
                 "refund_no_on_payment", "too_many_channels", "id_destroyed", "ambiguous_amount", "ambiguous_date",
                 "short_year", "unknown_zone", "unmapped_word", "unknown_row_type", "wrong_cell_count", "out_of_place",
                 "no_mapping", "no_order", "maybe_base64", "table_emptied", "too_many_rows", "registry_binary",
                 "archive_away", "chargeback", "withdrawn", "error_cell", "merged_cell", "further_item", "no_date",
                 "other_currency", "unknown_change", "bare_delete", "not_genuine");
}

/// Why a record is not an event. The reason is kept in parts, so that it can be worded in any language later.
struct Rejection
{
    Flaw flaw = Flaw::NotJson;
    std::optional<Field> field{};
    /// The start of the offending value.
    std::string excerpt{};
    /// `channel` and `paymentNo` are kept as far as they could be read, so that a search for the payment finds the
    /// record.
    std::string channel{};
    std::string paymentNo{};

    /// A chargeback's amount is negative, and its reversal's is positive. For a chargeback, or a row that belongs to no
    /// order, `excerpt` is the row's type. A quarantined record's amount is zero if it cannot be read.
    Money amount{};
    /// `time` and `reference` tell a chargeback from another of the same payment.
    Instant time{};
    std::string reference{};

    /// A payout, an account fee or a chargeback is kept and summed. Any other rejected record is quarantined.
    bool isQuarantined() const { return flaw != Flaw::NoOrder && flaw != Flaw::Chargeback && flaw != Flaw::Withdrawn; }
    QString describe() const;
};

/// Returns the start of a value, cut at a UTF-8 character boundary.
std::string excerptOf(std::string_view value);

} // namespace fenhao
