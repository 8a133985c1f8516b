#pragma once

#include "core/api/values/feedrow.h"
#include "core/base/instant.h"
#include "core/base/names.h"

#include <QString>

#include <string>

namespace fenhao {

class Database;

class FeedTable
{
public:
    explicit FeedTable(Database &database)
        : m_database(database)
    {}

    /// A blank row for a feed that has never been read.
    FeedRow read(const std::string &name);
    std::vector<std::string> pausedNames();

    void save(const std::string &name, const FeedStatus &status);
    void count(const std::string &name, const RecordCounts &added);
    void setPaused(const std::string &name, bool paused);

private:
    Database &m_database;
};

} // namespace fenhao
