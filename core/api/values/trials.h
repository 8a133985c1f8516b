#pragma once

#include "core/api/values/eventrow.h"
#include "core/config/mappings/mapping.h"
#include "core/config/mappings/tablesample.h"

#include <algorithm>

namespace fenhao {

/// How a feed's first records read, before anything is stored.
struct FeedTrial
{
    std::vector<EventRow> rows;
    /// The records' members as columns, or those of the changed rows, for making a mapping.
    TableSample sample;
    /// Set where the records are change-data messages.
    std::optional<BinlogRules> binlog;
    bool needsBinlogMapping = false;
    /// A webhook whose port the running workspace has, so nothing was tried.
    bool alreadyListening = false;

    std::int64_t unreadable() const { return std::ranges::count_if(rows, &EventRow::isUnreadable); }
};

/// A source test asks about this number when the user names no payment.
inline constexpr std::string_view kTrialNumber = "FENHAO-TEST-0001";

struct SourceTrial
{
    Answer answer = Answer::Absent;
    std::optional<EventRow> event;
};

} // namespace fenhao
