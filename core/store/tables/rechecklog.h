#pragma once

#include "core/model/event.h"

#include <QString>

namespace fenhao {

class Database;

struct RecheckEntry
{
    Side side = Side::Channel;
    Instant at;
    Answer answer = Answer::Unknown;
    /// Why the answer is unknown.
    QString detail;
};

enum class SourceHealth : std::uint8_t { Untried, Answering, Paused };
constexpr auto namesOf(SourceHealth)
{
    return names("untried", "answering", "paused");
}

/// A source's pace at the last commit.
struct SourceRate
{
    std::string channel{};
    Side side = Side::Channel;
    /// Requests a second. It is below the configured limit while the source is throttled.
    int allowed = 0;
    int sent = 0;
    SourceHealth health = SourceHealth::Untried;
    /// Why it is paused.
    QString error{};

    bool operator==(const SourceRate &) const = default;
};

/// Every question put to a source, with its answer.
class RecheckLog
{
public:
    explicit RecheckLog(Database &database)
        : m_database(database)
    {}

    void add(KeyView key, const RecheckEntry &entry);
    /// Oldest first.
    std::vector<RecheckEntry> about(KeyView key);

    void setRates(const std::vector<SourceRate> &rates);
    std::vector<SourceRate> rates();

private:
    Database &m_database;
};

} // namespace fenhao
