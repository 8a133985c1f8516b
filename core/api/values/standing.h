#pragma once

#include "core/api/values/keyrow.h"

#include <set>

namespace fenhao {

/// How a key stands, whether or not it has a row.
struct Standing
{
    KeyRow row;
    PerSide<std::optional<Status>> statuses;
    /// What the channel moved, in the key's currency: not negative, and zero unless it succeeded.
    Money moved;
    /// The amount of one charge, by the channel's word where it has given one.
    Money charge;
    /// Overruled ones too.
    std::set<std::string> orderNumbers;
};

/// A refund counts as a success once the channel has accepted it, as the money has then left. Only the record's own
/// word says whether it has also reached the payer.
enum class RefundProgress : std::uint8_t { Sent, Processing, Abnormal };

/// What the channel's bills say of a key.
enum class Billing : std::uint8_t {
    NotYet,
    Has,
    /// Every bill that could have it has come, and none does.
    Lacks,
    /// Its day's bill does not have it, but it is so near the cut-off that another day's could.
    LacksSoFar,
    /// A row of the bill that could be this one was not read.
    Unreadable
};

/// The evidence behind what the channel did with one payment or refund. A reply may claim no more than this shows.
struct ChannelProof
{
    Billing billing = Billing::NotYet;
    /// A bill for its day has totals that prove it whole.
    bool isBillProved = false;
    /// A record with its payment or order number waits in quarantine.
    bool isQuarantined = false;
    bool wasAsked = false;
    /// The channel was asked, and did not know it.
    bool isDenied = false;
    std::optional<Instant> lastHeard;
    /// The payer's bank has taken this back, and has not returned it. It is not negative.
    Minor chargedBack = 0;
    /// These two are by the channel's word, or else by ours.
    std::optional<Minor> discount;
    std::optional<Minor> paid;
    RefundProgress progress = RefundProgress::Sent;
};

} // namespace fenhao
