#pragma once

#include "core/api/values/alert.h"
#include "core/base/instant.h"
#include "core/model/vocabulary.h"

#include <QString>

#include <string>

namespace fenhao {

class Database;

/// That an alert was raised, or that it cleared.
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

    /// Returns its id.
    std::int64_t raise(const Alert &alert);
    void restate(std::int64_t id, std::int64_t count, const QString &detail);
    void hide(std::int64_t id);
    void clear(std::int64_t id, Instant now);
    std::vector<Alert> standing();
    /// The standing one about the same thing.
    std::optional<Alert> find(const Alert &subject);

    /// What a webhook has not been told, oldest first, but for alerts that had come and gone by `since`.
    std::vector<AlertNews> newsFor(const std::string &webhook, Instant since);
    void markTold(const std::string &webhook, const AlertNews &news);

    /// How often a webhook was posted to in the `window` up to `now`. A chat's limit outlasts a restart, so this does.
    std::int64_t postsWithin(const std::string &webhook, Duration window, Instant now);
    /// Also forgets the posts outside that window.
    void notePost(const std::string &webhook, Duration window, Instant now);

private:
    Database &m_database;
};

} // namespace fenhao
