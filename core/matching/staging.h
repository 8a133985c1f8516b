#pragma once

#include "core/api/values/keyrow.h"
#include "core/config/calendar.h"
#include "core/matching/matcher.h"
#include "core/store/unlistedrows.h"

namespace fenhao {

/// A match is late if it is completed more than this long after the key's own time.
inline constexpr Duration kPromptMatch = std::chrono::minutes(5);

/// The judgement that the workspace has counted for these events. A day that was closed in format 1 keeps its figures,
/// so its keys stay as the first edition judged them. `stored` is empty for a key with no row.
Judgement judgeAsStored(std::span<const Event> events, const ChannelConfig &rules, const std::optional<KeyRow> &stored);

/// Gives `row` its stage and progress, given where the key stood before.
void stage(KeyRow &row, const Judgement &judgement, const std::optional<KeyRow> &before, const KeyChange &change);

} // namespace fenhao
