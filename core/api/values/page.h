#pragma once

#include "core/base/instant.h"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace fenhao {

/// The part of the workspace that is being looked at. Empty members do not narrow it.
struct Scope
{
    std::string channel{};
    /// Days on each channel's own calendar, both included.
    std::optional<Day> firstDay{};
    std::optional<Day> lastDay{};

    bool operator==(const Scope &) const = default;
};

/// A list that has no such value sorts by its time. Only the first four have an index.
enum class SortKey : std::uint8_t {
    Time,
    AtRisk,
    NextTry,
    Due,
    Id,
    Number,
    Channel,
    Verdict,
    Stage,
    Amount,
    Ours,
    Theirs,
    Delta,
    FeeDelta,
    PaidAt,
    OrderNo,
    Note,
    Awaited,
    Attempts,
    Answer,
    Source,
    Line,
    Actor,
    Subject
};

struct Sort
{
    SortKey key = SortKey::Time;
    bool descending = false;

    bool operator==(const Sort &) const = default;
};

/// A place in a sorted list that stays put as rows come and go.
struct Cursor
{
    std::int64_t sortValue = 0;
    std::int64_t id = 0;
    /// This stands in for `sortValue` in a list that is sorted by text.
    std::string sortText{};
};

/// Asks for the rows around an anchor. Without one, as after a jump, the row at `offset` is the anchor.
struct PageRequest
{
    Sort sort{};
    std::optional<Cursor> anchor{};
    std::int64_t offset = 0;
    int before = 0;
    int after = 100;
    /// Whether to work out the total and the ranks. A caller that reads a whole list page by page can turn this off.
    bool counted = true;
};

template <typename Row>
struct Page
{
    std::int64_t total = 0;
    /// The places in the whole list of the first row here, and of the anchor or the row that took its place.
    std::int64_t firstRank = 0;
    std::int64_t anchorRank = 0;
    std::vector<Cursor> cursors;
    std::vector<Row> rows;

    /// Returns a copy of the page with `convert` applied to each row.
    template <typename Convert>
    auto map(Convert convert) const
    {
        Page<std::invoke_result_t<Convert, const Row &>> page{total, firstRank, anchorRank, cursors, {}};
        std::ranges::transform(rows, std::back_inserter(page.rows), convert);
        return page;
    }
};

/// The part of a short list, held whole, that a request asks for.
template <typename Row>
Page<Row> pageOf(std::vector<Row> rows, const PageRequest &request)
{
    Page<Row> page;
    page.total = std::ssize(rows);
    page.anchorRank = std::min(request.anchor ? request.anchor->id : request.offset, page.total);
    page.firstRank = std::max<std::int64_t>(0, page.anchorRank - request.before);
    for (std::int64_t rank = page.firstRank; rank < std::min(page.total, page.anchorRank + request.after); ++rank) {
        page.cursors.push_back({rank, rank});
        page.rows.push_back(std::move(rows[static_cast<std::size_t>(rank)]));
    }
    return page;
}

} // namespace fenhao
