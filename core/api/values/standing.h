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
    /// This is the amount of one charge, as the channel reports it if it has.
    Money charge;
    /// These include the order numbers of events that were later overruled.
    std::set<std::string> orderNumbers;
};

/// A refund counts as a success once the channel has accepted it, as the money has then left. Only the record's own
/// word says whether it has also reached the payer.
enum class RefundProgress : std::uint8_t { Sent, Processing, Abnormal };

/// What the channel's bills say of a key.
enum class Billing : std::uint8_t {
    NotYet,
    Has,
    /// Every bill that could have the key has come, and none has it.
    Lacks,
    /// The bill of the key's day does not have it, but the key is so near the cut-off that another day's bill could.
    LacksSoFar,
    /// A row of the bill that could be this key's could not be read.
    Unreadable
};

/// The evidence behind what the channel did with one payment or refund. A reply may claim no more than this shows.
struct ChannelProof
{
    Billing billing = Billing::NotYet;
    /// Whether a bill for the key's day has totals that prove the bill complete.
    bool isBillProved = false;
    /// A record with its payment or order number waits in quarantine.
    bool isQuarantined = false;
    bool wasAsked = false;
    /// Whether the channel was asked, and did not know the key.
    bool isDenied = false;
    std::optional<Instant> lastHeard;
    /// The payer's bank has taken this back, and has not returned it. It is not negative.
    Minor chargedBack = 0;
    /// `discount` and `paid` are the channel's figures, or ours where it gives none.
    std::optional<Minor> discount;
    std::optional<Minor> paid;
    RefundProgress progress = RefundProgress::Sent;
};

} // namespace fenhao
