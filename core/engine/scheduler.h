#pragma once

#include "core/lookups/question.h"
#include "core/matching/watermarks.h"
#include "core/store/workspace.h"

namespace fenhao {

/// Moves stored keys through time: from waiting to the recheck ladder when their TTL runs out, and from the ladder to a
/// case. It chooses the rechecks to ask, but does not send them. Call its methods inside a write transaction.
class Scheduler
{
public:
    Scheduler(Workspace &workspace, const Config &config, Watermarks &watermarks);

    /// Logs a reply, and moves its key on once all of the round's replies are in. Any event in the reply must have been
    /// written first.
    void conclude(const Reply &reply, Instant now);

    /// Raises and clears silence alerts, and moves on the keys whose TTL or recheck delay has run out.
    void advance(std::span<const FeedCondition> feeds, Instant now);

    /// Returns the rechecks to ask next. Each source gets only about a second's worth, so that a key with a larger
    /// amount never waits behind a long queue.
    std::vector<Question> nextQuestions(const std::vector<SourceRate> &rates, Instant now);

    /// How many of each channel's keys have outlived their TTL since the Scheduler was constructed.
    const std::map<std::string, std::int64_t> &expired() const { return m_expired; }

private:
    struct Reach
    {
        Horizon horizon;
        /// The id of the silence alert, while the side is silent and its feeds are read to their end.
        std::optional<std::int64_t> silence;
    };

    struct Round
    {
        std::int64_t id = 0;
        Urgency urgency = Urgency::None;
        int unanswered = 0;
        Answer answer = Answer::NotAsked;
    };

    /// Stores `now` in `last`. If the clock has jumped back between the two, the watermarks and the keys' timers are
    /// rewound to `now`.
    void followClock(Instant &last, Instant now);
    PerSide<Reach> reachOf(const Watermarks::Channel &channel, std::span<const FeedCondition> feeds,
                           const std::vector<Alert> &alerts, Instant now);
    void expire(const std::string &channel, const PerSide<Reach> &reach, SideSet awaited, bool unconfirmed,
                Instant now);
    void wakeTimers(std::span<const FeedCondition> feeds, Instant now);
    bool isHeld(const KeyRow &row, std::span<const FeedCondition> feeds, Instant now) const;
    void askChannel(const std::string &channel, PerSide<int> room, std::vector<Question> &questions, Instant now);
    void change(const KeyRow &before, Instant now, const std::function<void(KeyRow &, const RecheckRules &)> &edit);

    Workspace &m_workspace;
    const Config &m_config;
    Watermarks &m_watermarks;
    /// The last poll's time lags behind the last commit's, so followClock() tracks each separately. Otherwise the lag
    /// would look like a clock that was set back.
    Instant m_polledAt;
    Instant m_committedAt;
    std::map<Key, Round> m_rounds;
    /// The row ids of the keys in m_rounds.
    std::unordered_set<std::int64_t> m_asking;
    std::map<std::string, PerSide<int>> m_unanswered;
    std::map<std::string, std::int64_t> m_expired;
};

} // namespace fenhao
