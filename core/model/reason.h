#pragma once

#include "core/base/names.h"

namespace fenhao {

/// Why a case was closed.
enum class Reason : std::uint8_t {
    OrderRepaired,
    Refunded,
    BooksCorrected,
    Adjusted,
    Claimed,
    Accepted,
    Suspense,
    WrittenOff,
    TestTraffic,
    CarriedOver,
    Linked,
    /// A ticket's customer was told how things stand.
    Answered,
    Reversed,
    Other,
    /// The bank kept the difference as its charge, or a rate of exchange caused it.
    BankFee,
    Exchange,
    /// A decision that gives each of its cases a reason and a note of its own. No case has this reason.
    AsListed
};
constexpr auto namesOf(Reason)
{
    return names("order_repaired", "refunded", "books_corrected", "adjusted", "claimed", "accepted", "suspense",
                 "written_off", "test_traffic", "carried_over", "linked", "answered", "reversed", "other", "bank_fee",
                 "exchange", "as_listed");
}

/// An automatic rule may give only these reasons. The others rest on something that a person has done or seen.
inline constexpr EnumSet<Reason> kReasonsOfRules{Reason::Adjusted, Reason::Claimed,    Reason::Accepted,
                                                 Reason::Suspense, Reason::WrittenOff, Reason::TestTraffic};

/// A decision that moved money or wrote it off has to be reversed by someone if the facts change.
constexpr bool movesMoney(Reason reason)
{
    return EnumSet<Reason>{Reason::Refunded,   Reason::Adjusted, Reason::Suspense,
                           Reason::WrittenOff, Reason::BankFee,  Reason::Exchange}
        .contains(reason);
}

/// Returns whether a case closed for this reason expects a later record to confirm it.
constexpr bool promisesRecord(Reason reason)
{
    return reason == Reason::OrderRepaired || reason == Reason::Refunded || reason == Reason::CarriedOver;
}

} // namespace fenhao
