#pragma once

#include "core/model/event.h"

#include <QString>

namespace fenhao {

struct RecheckEntry
{
    Side side = Side::Channel;
    Instant at;
    Answer answer = Answer::Unknown;
    /// This says why, where the answer is `Unknown`.
    QString detail;
};

enum class SourceHealth : std::uint8_t { Untried, Answering, Paused };
constexpr auto namesOf(SourceHealth)
{
    return names("untried", "answering", "paused");
}

/// How fast a recheck source was being asked, as of the last commit.
struct SourceRate
{
    std::string channel{};
    Side side = Side::Channel;
    /// `allowed` is in requests a second. It is below the configured limit while the source is throttled.
    int allowed = 0;
    int sent = 0;
    SourceHealth health = SourceHealth::Untried;
    /// This says why the source is paused.
    QString error{};

    bool operator==(const SourceRate &) const = default;
};

/// Asks one side's source what it knows of a key.
struct Question
{
    Key key;
    Side side = Side::Channel;
    /// `amount` and `time` are what we know already. They fill in an answer that says only that nothing was paid.
    Money amount{};
    Instant time{};
};

} // namespace fenhao
