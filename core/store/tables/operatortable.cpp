#include "core/store/tables/operatortable.h"

#include "core/store/sqlite/database.h"

namespace fenhao {
namespace {

OperatorRow readRow(SqlStatement &in)
{
    OperatorRow row;
    in.read(row.person.name, row.person.role, row.rounds, row.salt, row.digest);
    row.person.isToken = row.rounds == 0;
    return row;
}

} // namespace

std::vector<OperatorRow> OperatorTable::all()
{
    return m_database.all(readRow, "SELECT * FROM operators ORDER BY name");
}

void OperatorTable::save(const OperatorRow &row)
{
    m_database.run("REPLACE INTO operators VALUES (?, ?, ?, ?, ?)", row.person.name, row.person.role, row.rounds,
                   row.salt, row.digest);
}

void OperatorTable::remove(const QString &name)
{
    m_database.run("DELETE FROM operators WHERE name = ?", name);
}

} // namespace fenhao
