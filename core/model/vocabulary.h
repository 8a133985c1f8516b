#pragma once

#include "core/base/names.h"

namespace fenhao {

enum class Side : std::uint8_t { Business, Channel };
constexpr auto namesOf(Side)
{
    return names("business", "channel");
}

template <typename T>
using PerSide = EnumArray<Side, T>;
using SideSet = EnumSet<Side>;
inline constexpr SideSet kBothSides{Side::Business, Side::Channel};

constexpr Side opposite(Side side)
{
    return side == Side::Business ? Side::Channel : Side::Business;
}

enum class Kind : std::uint8_t { Payment, Refund };
constexpr auto namesOf(Kind)
{
    return names("payment", "refund");
}

inline constexpr EnumSet<Kind> kBothKinds{Kind::Payment, Kind::Refund};

/// In order of precedence: a later status overrules an earlier one.
enum class Status : std::uint8_t { Pending, Closed, Success, Revoked };
constexpr auto namesOf(Status)
{
    return names("pending", "closed", "success", "revoked");
}

/// An edition is a version of the rules by which records are read and judged. A stored record is always read under the
/// edition in force when it arrived, so that sealed results can be reproduced. Workspace format 1 uses `First`.
enum class Edition : std::uint8_t { First = 1, Second = 2 };

inline constexpr Edition kCurrentEdition = Edition::Second;

enum class Field : std::uint8_t {
    Side,
    Channel,
    Kind,
    PaymentNo,
    RefundNo,
    Status,
    Amount,
    Paid,
    Discount,
    Currency,
    OrderNo,
    ChannelTxnId,
    Fee,
    Time,
    Version,
    Part
};
constexpr auto namesOf(Field)
{
    return names("side", "channel", "kind", "payment_no", "refund_no", "status", "amount", "paid", "discount",
                 "currency", "order_no", "channel_txn_id", "fee", "time", "version", "part");
}

using FieldSet = EnumSet<Field>;
inline constexpr FieldSet kComparedFields{Field::Amount,  Field::Paid,         Field::Discount, Field::Currency,
                                          Field::OrderNo, Field::ChannelTxnId, Field::Fee,      Field::Time};

inline constexpr FieldSet kDifferingFields = kComparedFields | FieldSet{Field::Status};

enum class Verdict : std::uint8_t {
    NoMoney,
    DuplicatePayment,
    Conflict,
    MissingChannel,
    MissingBusiness,
    Mismatch,
    Explained,
    Matched
};
constexpr auto namesOf(Verdict)
{
    return names("no_money", "duplicate_payment", "conflict", "missing_channel", "missing_business", "mismatch",
                 "explained", "matched");
}

inline constexpr EnumSet<Verdict> kDifferences{Verdict::DuplicatePayment, Verdict::Conflict, Verdict::MissingChannel,
                                               Verdict::MissingBusiness, Verdict::Mismatch};

/// Returns whether both sides succeeded and agree, apart from a fee difference within the tolerance.
constexpr bool agrees(Verdict verdict)
{
    return verdict == Verdict::Matched || verdict == Verdict::Explained;
}

constexpr bool isOneSided(Verdict verdict)
{
    return verdict == Verdict::MissingChannel || verdict == Verdict::MissingBusiness;
}

constexpr bool settles(Verdict verdict)
{
    return agrees(verdict) || verdict == Verdict::NoMoney;
}

enum class Stage : std::uint8_t { Settled, Waiting, Rechecking, Suspected, Resolved };
constexpr auto namesOf(Stage)
{
    return names("settled", "waiting", "rechecking", "suspected", "resolved");
}

/// The result of a recheck. `NotAsked` means that there was no source that could be asked. `Compared` means that the
/// answer came from comparing the next day's bill (T+1).
enum class Answer : std::uint8_t { Found, Absent, Unknown, NotAsked, Compared };
constexpr auto namesOf(Answer)
{
    return names("found", "absent", "unknown", "not_asked", "compared");
}

} // namespace fenhao
