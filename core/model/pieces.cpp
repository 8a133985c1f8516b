#include "core/model/pieces.h"

#include <algorithm>
#include <map>

namespace fenhao {
namespace {

using EventList = std::vector<const Event *>;

/// Status::Revoked counts as paid here, because an event must have succeeded before it could be revoked.
bool namesPaidOrder(const Event &event, Side side)
{
    return event.side == side && side == Side::Business && event.status >= Status::Success && !event.orderNo.empty();
}

/// A higher version with another order number and the same amount corrects the number. Any other second order makes
/// a combined payment.
bool isCombined(std::span<const Event> events, Side side)
{
    std::map<std::optional<std::int64_t>, std::string_view> orderOfVersion;
    std::map<std::string_view, std::pair<std::optional<std::int64_t>, std::int64_t>> latestOfOrder;
    for (const Event &event : events) {
        if (!namesPaidOrder(event, side))
            continue;
        if (orderOfVersion.try_emplace(event.version, event.orderNo).first->second != event.orderNo)
            return true;
        const std::pair stated(event.version, event.amount);
        auto &latest = latestOfOrder.try_emplace(event.orderNo, stated).first->second;
        latest = std::max(latest, stated);
    }
    const auto differ = [](const auto &one, const auto &next) { return one.second.second != next.second.second; };
    return std::ranges::adjacent_find(latestOfOrder, differ) != latestOfOrder.end();
}

void dropOlderVersions(EventList &events)
{
    std::optional<std::int64_t> highest;
    for (const Event *event : events)
        highest = std::max(highest, event->version);
    std::erase_if(events, [&highest](const Event *event) { return event->version && event->version != highest; });
}

/// Collects revoked events by channel transaction id, to tell which successes they undo.
class Revocations
{
public:
    void add(const EventList &events)
    {
        for (const Event *event : events) {
            if (event->status == Status::Revoked)
                m_byId.try_emplace(event->channelTxnId, event);
        }
    }

    /// Returns the revoked event that undoes `success`, or null. An empty id on either event matches any id.
    const Event *undoing(const Event &success) const
    {
        auto found = success.channelTxnId.empty() ? m_byId.begin() : m_byId.find(success.channelTxnId);
        if (found == m_byId.end())
            found = m_byId.find({});
        return found == m_byId.end() ? nullptr : found->second;
    }

private:
    std::map<std::string_view, const Event *> m_byId;
};

/// Keeps the successes that are not revoked or, if there are none, the events of the highest status.
void keepWhatCounts(EventList &events, const Revocations &fromOtherPieces)
{
    Revocations own;
    own.add(events);
    EventList standing;
    for (const Event *&event : events) {
        if (event->status != Status::Success || own.undoing(*event) != nullptr)
            continue;
        if (const Event *revocation = fromOtherPieces.undoing(*event))
            event = revocation;
        else
            standing.push_back(event);
    }
    if (!standing.empty()) {
        events = std::move(standing);
        return;
    }
    const Status highest = std::ranges::max(events, {}, &Event::status)->status;
    std::erase_if(events, [highest](const Event *event) { return event->status != highest; });
}

/// Returns whether `reversal` revokes the same amount as `success`, under the same channel transaction id.
bool mirrors(const Event &reversal, const Event &success)
{
    return reversal.status == Status::Revoked && !reversal.channelTxnId.empty() &&
           std::tie(reversal.channelTxnId, reversal.amount, reversal.currency) ==
               std::tie(success.channelTxnId, success.amount, success.currency);
}

/// A channel may give a reversal a reference of its own, which makes it a part with no success. It undoes one part
/// that it mirrors, as otherwise money that has gone back would still be matched.
void applyReversal(const EventList &reversal, std::vector<Piece> &pieces)
{
    for (Piece &piece : pieces) {
        if (piece.isWhole() || !piece.succeeded())
            continue;
        const auto isMirrored = [](const Event *one, const Event *other) { return mirrors(*one, *other); };
        if (std::ranges::find_first_of(reversal, piece.events, isMirrored) != reversal.end()) {
            piece.events = reversal;
            return;
        }
    }
}

} // namespace

bool needsPieces(std::span<const Event> events, Side side)
{
    std::string_view order;
    for (const Event &event : events) {
        if (event.side == side && (!event.part.empty() || event.status == Status::Revoked))
            return true;
        if (!namesPaidOrder(event, side))
            continue;
        if (!order.empty() && order != event.orderNo)
            return true;
        order = event.orderNo;
    }
    return false;
}

std::vector<Piece> piecesOf(std::span<const Event> events, Side side)
{
    const bool combined = isCombined(events, side);
    std::map<std::pair<std::string_view, std::string_view>, EventList> byName;
    for (const Event &event : events) {
        if (event.side == side)
            byName[{event.part, combined ? event.orderNo : std::string_view()}].push_back(&event);
    }

    std::vector<Piece> pieces;
    Revocations ofWhole;
    Revocations ofParts;
    std::vector<EventList> reversals;
    for (auto &[name, own] : byName) {
        Piece &piece = pieces.emplace_back(Piece{name.first, name.second, std::move(own)});
        const bool succeededOnce = std::ranges::count(piece.events, Status::Success, &Event::status) > 0;
        dropOlderVersions(piece.events);
        (piece.isWhole() ? ofWhole : ofParts).add(piece.events);
        if (!piece.isWhole()) {
            keepWhatCounts(piece.events, ofWhole);
            if (side == Side::Channel && !succeededOnce && piece.events.front()->status == Status::Revoked)
                reversals.push_back(piece.events);
        }
    }
    for (const EventList &reversal : reversals)
        applyReversal(reversal, pieces);
    const bool anyPartStands =
        std::ranges::any_of(pieces, [](const Piece &piece) { return !piece.isWhole() && piece.succeeded(); });
    // Revoked parts undo the whole only if no part still succeeds. While some do, the whole stays and conflicts with
    // their sum.
    if (!pieces.empty() && pieces.front().isWhole())
        keepWhatCounts(pieces.front().events, anyPartStands ? Revocations() : ofParts);
    return pieces;
}

} // namespace fenhao
