#pragma once

#include "core/api/values/chargeback.h"
#include "core/api/values/rejection.h"
#include "core/model/event.h"

#include <map>
#include <span>

namespace fenhao {

class Database;

class ChargebackTable
{
public:
    explicit ChargebackTable(Database &database)
        : m_database(database)
    {}

    /// Adds the chargebacks; a negative count removes copies. `importId` is zero for those from a feed.
    void add(std::int64_t importId, const Chargebacks &chargebacks);

    Chargebacks ofPayment(const Key &key);
    Chargebacks ofImport(std::int64_t importId);
    Chargebacks all();

private:
    Database &m_database;
};

} // namespace fenhao
