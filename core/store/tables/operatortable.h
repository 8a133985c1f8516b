#pragma once

#include "core/api/values/operator.h"
#include "core/base/names.h"

#include <QString>

#include <string>
#include <vector>

namespace fenhao {

class Database;

struct OperatorRow
{
    Operator person;
    /// The rounds, salt and digest of the passphrase's PBKDF2 hash. A token has only its SHA-256.
    int rounds = 0;
    std::string salt{};
    std::string digest{};
};

class OperatorTable
{
public:
    explicit OperatorTable(Database &database)
        : m_database(database)
    {}

    /// Returns the operators, sorted by name.
    std::vector<OperatorRow> all();
    void save(const OperatorRow &row);
    void remove(const QString &name);

private:
    Database &m_database;
};

} // namespace fenhao
