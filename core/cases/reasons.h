#pragma once

#include "core/store/casetable.h"

namespace fenhao {

inline constexpr qsizetype kMaxNoteLength = 10'000;

/// A decision that moved money or wrote it off has to be reversed by someone if the facts change.
constexpr bool movesMoney(Reason reason)
{
    return EnumSet<Reason>{Reason::Refunded, Reason::Adjusted, Reason::Suspense, Reason::WrittenOff}.contains(reason);
}

constexpr bool needsNote(Reason reason)
{
    return movesMoney(reason) || reason == Reason::Other;
}

/// The reasons that fit a case, the likeliest first.
std::vector<Reason> reasonsFor(const CaseRow &row);

struct Resolution
{
    std::int64_t caseId = 0;
    /// The revision of the case that the person was looking at.
    std::int64_t revision = 0;
    Reason reason = Reason::Other;
    QString note;
};

} // namespace fenhao
