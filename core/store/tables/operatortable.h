#pragma once

#include "core/base/names.h"

#include <QString>

#include <string>
#include <vector>

namespace fenhao {

class Database;

enum class OperatorRole : std::uint8_t { Administrator, Analyst, Approver, Support, Auditor };
constexpr auto namesOf(OperatorRole)
{
    return names("administrator", "analyst", "approver", "support", "auditor");
}

struct Operator
{
    QString name;
    OperatorRole role = OperatorRole::Administrator;

    bool isNamed(const QString &other) const { return name.compare(other, Qt::CaseInsensitive) == 0; }
    bool operator==(const Operator &) const = default;
};

struct OperatorRow
{
    Operator person;
    /// Of the passphrase.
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

    /// By name.
    std::vector<OperatorRow> all();
    void save(const OperatorRow &row);
    void remove(const QString &name);

private:
    Database &m_database;
};

} // namespace fenhao
