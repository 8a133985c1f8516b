#include "core/store/funds/statementtable.h"

#include "core/base/sha256.h"
#include "core/base/timetext.h"
#include "core/store/sqlite/database.h"

namespace fenhao {

namespace {

Statement readStatement(SqlStatement &row)
{
    Statement own;
    row.read(own.importId, own.place, own.format, own.channel, own.account, own.currency, own.firstDay, own.lastDay,
             own.sequence, own.rows, own.listsTrades, own.listsPayouts, own.digest);
    own.sum = row.takeMoney(own.currency).minor;
    for (std::optional<Minor> *balance : {&own.opening, &own.closing}) {
        if (const std::optional<Money> stated = row.takeOptionalMoney(own.currency))
            *balance = stated->minor;
    }
    return own;
}

std::int64_t readNumber(SqlStatement &row)
{
    return row.take<std::int64_t>();
}

} // namespace

std::string StatementTable::digestOf(std::span<const Statement> statements)
{
    std::string digest;
    for (const Statement &own : statements) {
        const auto figure = [](std::optional<Minor> minor) { return minor ? formatDecimal(*minor, 0) : std::string(); };
        digest = Sha256::ofParts({digest, nameOf(own.format), own.channel, own.account, own.currency.code(),
                                  formatDay(own.firstDay), formatDay(own.lastDay), figure(own.sequence),
                                  figure(own.rows), figure(own.sum), figure(own.opening), figure(own.closing),
                                  own.listsTrades ? "trades" : "", own.listsPayouts ? "payouts" : "", own.digest});
    }
    return digest;
}

void StatementTable::add(const Statement &statement)
{
    const auto money = [&statement](std::optional<Minor> minor) {
        return minor ? std::optional(Money{*minor, statement.currency}) : std::nullopt;
    };
    m_database.run("INSERT INTO statements VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", statement.importId,
                   statement.place, statement.format, statement.channel, statement.account, statement.currency,
                   statement.firstDay, statement.lastDay, statement.sequence, statement.rows, statement.listsTrades,
                   statement.listsPayouts, statement.digest, money(statement.sum), money(statement.opening),
                   money(statement.closing));
}

void StatementTable::add(const MovementBlock &block)
{
    m_database.run("INSERT INTO movements VALUES (NULL, ?, ?, ?, ?, ?, ?)", block.importId, block.place, block.day,
                   block.isListed, block.batches, Blob{block.data});
}

void StatementTable::remove(std::int64_t importId)
{
    m_database.run("DELETE FROM movements WHERE import_id = ?", importId);
    m_database.run("DELETE FROM statements WHERE import_id = ?", importId);
}

std::vector<Statement> StatementTable::inForce()
{
    return m_database.all(readStatement,
                          "SELECT statements.* FROM statements JOIN imports ON id = import_id "
                          "WHERE whole = 1 AND withdrawal IS NULL ORDER BY first_day, sequence, import_id, place");
}

std::vector<Statement> StatementTable::ofImport(std::int64_t importId)
{
    return m_database.all(readStatement, "SELECT * FROM statements WHERE import_id = ? ORDER BY place", importId);
}

std::optional<StatementFormat> StatementTable::formatOf(const std::string &channel)
{
    return m_database.value<std::optional<StatementFormat>>(
        "SELECT statements.format FROM statements JOIN imports ON id = import_id "
        "WHERE channel = ? AND channel <> '' AND whole = 1 AND withdrawal IS NULL",
        channel);
}

std::vector<std::int64_t> StatementTable::importIds()
{
    return m_database.all(readNumber,
                          "SELECT DISTINCT import_id FROM statements JOIN imports ON id = import_id WHERE whole = 1");
}

std::vector<std::int64_t> StatementTable::blocksOf(const Statement &statement, const Filter &filter)
{
    return m_database.all(readNumber,
                          "SELECT id FROM movements WHERE import_id = ? AND place = ? AND is_listed BETWEEN "
                          "coalesce(?3, 0) AND coalesce(?3, 1) "
                          "AND day = coalesce(?4, day) AND (?5 = '' OR instr(batches, ?5 || char(10)) > 0) ORDER BY id",
                          statement.importId, statement.place, filter.isListed, filter.day, filter.batch);
}

MovementBlock StatementTable::block(std::int64_t id)
{
    SqlStatement row = m_database.query("SELECT * FROM movements WHERE id = ?", id);
    VarintReader::require(row.next());
    MovementBlock block;
    row.read(block.id, block.importId, block.place, block.day, block.isListed, block.batches, block.data);
    return block;
}

void StatementTable::forEachRow(const Statement &statement, const Filter &filter,
                                const std::function<void(const Movement &, std::int64_t)> &visit)
{
    for (const std::int64_t id : blocksOf(statement, filter))
        block(id).forEach(statement.currency, visit);
}

} // namespace fenhao
