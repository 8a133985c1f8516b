#pragma once

#include "core/api/values/recheck.h"
#include "core/model/event.h"

#include <QString>

namespace fenhao {

class Database;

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
