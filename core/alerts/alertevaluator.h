#pragma once

#include "core/matching/watermarks.h"
#include "core/store/workspace.h"

#include <deque>

namespace fenhao {

/// Checks the workspace against its alert thresholds. An alert is raised once when its figure passes the threshold, and
/// clears when it is back under four fifths of it. Everything runs inside a write transaction.
class AlertEvaluator
{
public:
    /// What only the running engine knows.
    struct Scene
    {
        std::span<const FeedCondition> feeds;
        std::span<const SourceRate> rates;
        /// How many of each channel's keys have outlived their TTL since the engine started.
        const std::map<std::string, std::int64_t> &expired;
        std::int64_t quarantined = 0;
        /// Why Redis cannot take the pool's copies. The string is empty if it can, and absent until that has been
        /// tried.
        std::optional<QString> redisError;
    };

    AlertEvaluator(Workspace &workspace, const Config &config, const Watermarks &watermarks)
        : m_workspace(workspace)
        , m_config(config)
        , m_watermarks(watermarks)
    {}

    /// Evaluates the alerts, at most every few seconds and once more when a backlog ends.
    void look(const Scene &scene, Instant now);

private:
    struct Levels
    {
        KeyCounts keys;
        std::int64_t all = 0;
        std::int64_t expired = 0;
        /// The keys of the busier of the channel's last two days, so that a day that has just begun does not set the
        /// scale.
        std::int64_t daysKeys = 0;
    };

    struct Sample
    {
        Instant at;
        std::map<std::string, Levels> channels{};
        std::int64_t quarantined = 0;
    };

    Sample measure(const Scene &scene);
    void watchConnections(const Scene &scene);
    void watchDisk();
    void watchMoney();
    void watchPool(const std::string &name, const Levels &levels);
    void watchSlowFeeds(const Watermark &watermark);
    void watchFlow(const std::string &name, const Levels &levels);
    void clearOrphans();

    const Alert *standing(const Alert &subject) const;
    /// Raises or clears the alert by comparing `figure`, in hundredths, with the threshold. `mayClear` is false while
    /// the figure cannot yet be measured in full.
    void weigh(const Alert &alert, Threshold threshold, Minor figure, bool mayClear = true);
    void set(Alert alert, bool holds);
    bool hasFullWindow() const { return m_now - m_samples.front().at >= m_config.alerts.window(); }

    Workspace &m_workspace;
    const Config &m_config;
    const Watermarks &m_watermarks;
    Instant m_now;
    bool m_wasCatchingUp = true;
    std::vector<Alert> m_standing;
    /// The samples that cover the alert window, oldest first.
    std::deque<Sample> m_samples;
    std::map<std::string, Instant> m_downSince;
};

} // namespace fenhao
