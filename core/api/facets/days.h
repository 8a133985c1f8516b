#pragma once

#include "core/api/request.h"
#include "core/api/values/dayrow.h"
#include "core/api/values/proposal.h"

namespace fenhao {

namespace call {

struct ListDays
{
    using Response = Page<DayRow>;
    Scope scope{};
    DayList which = DayList::Known;
    PageRequest page{};
};

struct GetDay
{
    using Response = DayRow;
    DayKey day{};
};

struct ListComparisonLines
{
    using Response = Page<ComparisonLine>;
    LineFilter filter{};
    PageRequest page{};
};

/// A comparison that would open a flood of cases fails as NeedsConsent, unless `evenIfFlood` is set.
struct CompareDay
{
    using Response = Comparison;
    DayKey day{};
    bool evenIfFlood = false;
};

/// Where it needs a second person, its response is the proposal's number.
struct DeclareQuietDay
{
    using Response = std::optional<std::int64_t>;
    DayKey day{};
};

/// A close that is only proposed has no seal.
struct CloseDay
{
    using Response = std::optional<Seal>;
    DayKey day{};
    std::int64_t seenComparisonId = 0;
    QString note{};
};

struct ReopenDay
{
    using Response = void;
    DayKey day{};
    std::int64_t seenComparisonId = 0;
    QString note{};
};

struct ApproveProposal
{
    using Response = Proposal;
    std::int64_t proposalId = 0;
};

struct RejectProposal
{
    using Response = void;
    std::int64_t proposalId = 0;
    QString note{};
};

} // namespace call

/// Each channel's days, from the bill to the close, and the proposals that await a second person.
using DaysFacet =
    Facet<call::ListDays, call::GetDay, call::ListComparisonLines, call::CompareDay, call::DeclareQuietDay,
          call::CloseDay, call::ReopenDay, call::ApproveProposal, call::RejectProposal>;

} // namespace fenhao
