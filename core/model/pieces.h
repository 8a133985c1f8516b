#pragma once

#include "core/model/event.h"

#include <span>
#include <vector>

namespace fenhao {

/// The events of one side that are viewed together: those of one part, of one order of a combined payment, or of the
/// whole. It points into the events that it was made from.
struct Piece
{
    std::string_view part;
    /// The order number is set only in a combined payment.
    std::string_view orderNo;
    /// These are the piece's events that are not overruled. There is at least one, and all have the same status.
    std::vector<const Event *> events;

    bool isWhole() const { return part.empty() && orderNo.empty(); }
    bool succeeded() const { return events.front()->status == Status::Success; }
};

/// Returns whether the side has parts, several paid orders or a revoked event. Nearly every key has none of these.
bool needsPieces(std::span<const Event> events, Side side);

/// Returns the side's pieces sorted by part and order number, so the whole comes first. The order and repeats of
/// `events` make no difference.
std::vector<Piece> piecesOf(std::span<const Event> events, Side side);

} // namespace fenhao
