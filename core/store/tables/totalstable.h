#pragma once

#include "core/api/values/page.h"
#include "core/api/values/totals.h"

namespace fenhao {

class Database;

/// The stored Books. Changes gather in memory and are added to the file, never written over it, so that several
/// processes can make them.
class Ledger
{
public:
    explicit Ledger(Database &database)
        : m_database(database)
    {}

    Books &pending() { return m_pending; }
    void flush();

    /// What is stored, without what is pending.
    Books read(const Scope &scope = {});

private:
    Database &m_database;
    Books m_pending;
};

} // namespace fenhao
