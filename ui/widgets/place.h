#pragma once

#include "core/base/names.h"

namespace fenhao {

/// The pages of an open workspace.
enum class Place : std::uint8_t {
    Today,
    Overview,
    Pending,
    Rechecks,
    Cases,
    Incidents,
    Trends,
    Results,
    Quarantine,
    Days,
    Funds,
    Reports,
    Audit,
    Feeds,
    Settings,
    Search,
    Lines,
    FundRows
};
constexpr auto namesOf(Place)
{
    return names("today", "overview", "pending", "rechecks", "cases", "incidents", "trends", "results", "quarantine",
                 "days", "funds", "reports", "audit", "feeds", "settings", "search", "lines", "fundRows");
}

/// A part of a page's rows that a figure can lead to.
enum class Focus : std::uint8_t {
    Usual,
    Waiting,
    Unconfirmed,
    Long,
    Short,
    Resolved,
    Cleared,
    Findings,
    FeesForgiven,
    Late,
    NoMoney,
    Missing,
    Everything
};

} // namespace fenhao
