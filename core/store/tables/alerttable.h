#pragma once

#include "core/api/values/alert.h"
#include "core/base/instant.h"
#include "core/model/vocabulary.h"

#include <QString>

#include <string>

namespace fenhao {

class Database;

/// A message for a webhook: an alert was raised or, if `clearedAt` is set, has cleared.
struct AlertNews
{
    Alert alert;
    std::optional<Instant> clearedAt{};
};

class AlertTable
{
public:
    explicit AlertTable(Database &database)
        : m_database(database)
    {}

    /// Stores a new alert and returns its id.
    std::int64_t raise(const Alert &alert);
    void restate(std::int64_t id, std::int64_t count, const QString &detail);
    void hide(std::int64_t id);
    void clear(std::int64_t id, Instant now);
    std::vector<Alert> standing();
    /// Returns the standing alert that is about the same thing as `subject`.
    std::optional<Alert> find(const Alert &subject);

    /// Returns what a webhook has not been told, oldest alert first. An alert that it never heard of is left out if it
    /// had cleared by `since`.
    std::vector<AlertNews> newsFor(const std::string &webhook, Instant since);
    void markTold(const std::string &webhook, const AlertNews &news);

    /// Counts the posts to a webhook within `window` of `now`. They are stored because a chat service's rate limit
    /// outlasts a restart.
    std::int64_t postsWithin(const std::string &webhook, Duration window, Instant now);
    /// Records a post, and forgets those outside the window.
    void notePost(const std::string &webhook, Duration window, Instant now);

private:
    Database &m_database;
};

} // namespace fenhao
