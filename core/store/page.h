#pragma once

#include "core/model/instant.h"

#include <optional>
#include <string>
#include <vector>

namespace fenhao {

/// The part of the workspace that is being looked at. Empty members leave it open.
struct Scope
{
    std::string channel{};
    /// Days on each channel's own calendar, both included.
    std::optional<Day> firstDay{};
    std::optional<Day> lastDay{};

    bool operator==(const Scope &) const = default;
};

enum class SortKey : std::uint8_t { Time, AtRisk, NextTry };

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
};

/// Asks for the rows around an anchor. Without one, as after a jump, the row at `offset` is the anchor.
struct PageRequest
{
    Sort sort{};
    std::optional<Cursor> anchor{};
    std::int64_t offset = 0;
    int before = 0;
    int after = 100;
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
};

} // namespace fenhao
