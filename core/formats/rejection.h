#pragma once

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
    TooManyChannels
};
constexpr auto namesOf(Flaw)
{
    return names("not_json", "not_utf8", "not_an_object", "too_long", "too_deep", "missing", "missing_required",
                 "given_twice", "not_text", "unknown_word", "not_an_amount", "too_precise", "too_large", "negative",
                 "unknown_currency", "not_a_time", "not_a_version", "id_too_long", "id_not_whole",
                 "refund_no_on_payment", "too_many_channels");
}

/// Why a record is quarantined. It is kept in parts, so that it can be read in any language later.
struct Rejection
{
    Flaw flaw = Flaw::NotJson;
    std::optional<Field> field{};
    /// The start of the offending value.
    std::string excerpt{};
    /// As far as they could be read, so that a search for the payment finds the record.
    std::string channel{};
    std::string paymentNo{};

    QString describe() const;
};

} // namespace fenhao
