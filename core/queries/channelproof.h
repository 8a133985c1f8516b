#pragma once

#include "core/cases/finder.h"
#include "core/formats/refundprogress.h"

namespace fenhao {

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

/// Inside a transaction.
ChannelProof proofOf(Workspace &workspace, Finder &finder, const Standing &standing);

} // namespace fenhao
