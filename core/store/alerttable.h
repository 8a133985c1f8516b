#pragma once

#include "core/model/instant.h"
#include "core/model/vocabulary.h"

#include <string>

namespace fenhao {

class Database;

/// A silence clears when the side speaks. A gap, where a file was replaced before it was surely read to its end,
/// stands until a person dismisses it. So does a loss, where T+1 found many rows that a feed never delivered.
enum class AlertKind : std::uint8_t { Silence, FeedGap, FeedLoss };
constexpr auto namesOf(AlertKind)
{
    return names("silence", "feed_gap", "feed_loss");
}

struct Alert
{
    std::int64_t id = 0;
    AlertKind kind = AlertKind::Silence;
    std::string channel{};
    std::optional<Side> side{};
    std::string feed{};
    Instant raisedAt{};
    /// Of a loss.
    std::optional<Day> day{};
    std::int64_t count = 0;
};

class AlertTable
{
public:
    explicit AlertTable(Database &database)
        : m_database(database)
    {}

    /// Returns its id.
    std::int64_t raise(const Alert &alert);
    void clear(std::int64_t id, Instant now);
    std::vector<Alert> standing();

private:
    Database &m_database;
};

} // namespace fenhao
