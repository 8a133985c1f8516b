#include "core/store/tables/totalstable.h"

#include "core/store/sqlite/selection.h"

namespace fenhao {
namespace {

SideFigures takeTotals(SqlStatement &row, Currency currency)
{
    return {row.take<std::int64_t>(), row.take<std::int64_t>(), row.takeMoney(currency).minor,
            row.takeMoney(currency).minor, row.takeMoney(currency).minor};
}

Tally takeTally(SqlStatement &row, Currency currency)
{
    return {row.take<std::int64_t>(), row.takeMoney(currency).minor, row.takeMoney(currency).minor,
            row.takeMoney(currency).minor, row.takeMoney(currency).minor};
}

void addTotals(Database &database, const TotalsKey &account, Side side, SideFigures figures)
{
    const auto &[channel, day, currency] = account;
    if (SqlStatement row = database.query("SELECT payments, refunds, payment_sum, refund_sum, fees FROM totals "
                                          "WHERE (channel, day, currency, side) = (?, ?, ?, ?)",
                                          channel, day, currency, side);
        row.next())
        figures += takeTotals(row, currency);
    if (figures == SideFigures()) {
        database.run("DELETE FROM totals WHERE (channel, day, currency, side) = (?, ?, ?, ?)", channel, day, currency,
                     side);
        return;
    }
    database.run("REPLACE INTO totals VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", channel, day, currency, side,
                 figures.payments, figures.refunds, Money{figures.paymentSum, currency},
                 Money{figures.refundSum, currency}, Money{figures.fees, currency});
}

void addTally(Database &database, const TallyKey &key, Tally tally)
{
    const Currency currency = key.account.currency;
    const auto keyed = [&](const std::string &sql) {
        return database.query(sql, key.account.channel, key.account.day, currency, key.verdict, key.stage, key.late,
                              key.unconfirmed);
    };
    const std::string thisRow =
        " FROM tallies WHERE (channel, day, currency, verdict, stage, late, unconfirmed) = (?, ?, ?, ?, ?, ?, ?)";
    if (SqlStatement row = keyed("SELECT keys, long, short, fee_over, fee_under" + thisRow); row.next())
        tally += takeTally(row, currency);
    if (tally == Tally()) {
        keyed("DELETE" + thisRow).next();
        return;
    }
    SqlStatement write = keyed("INSERT OR REPLACE INTO tallies VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    write.bind(tally.keys, Money{tally.longSum, currency}, Money{tally.shortSum, currency},
               Money{tally.feeOver, currency}, Money{tally.feeUnder, currency});
    write.next();
}

} // namespace

void TotalsTable::flush()
{
    const Totals changes = std::exchange(m_pending, {});
    for (const auto &[account, change] : changes.totals) {
        for (const Side side : allOf<Side>()) {
            if (change[side] != SideFigures())
                addTotals(m_database, account, side, change[side]);
        }
    }
    for (const auto &[key, change] : changes.tallies) {
        if (change != Tally())
            addTally(m_database, key, change);
    }
}

Totals TotalsTable::read(const Scope &scope)
{
    const auto all = [&](const char *table) {
        Selection selection(table);
        selection.within(scope);
        return selection.select(m_database, "*");
    };
    Totals books;
    for (SqlStatement rows = all("totals"); rows.next();) {
        TotalsKey account;
        rows.read(account.channel, account.day, account.currency);
        const auto side = rows.take<Side>();
        books.totals[account][side] = takeTotals(rows, account.currency);
    }
    for (SqlStatement rows = all("tallies"); rows.next();) {
        TallyKey key;
        rows.read(key.account.channel, key.account.day, key.account.currency, key.verdict, key.stage, key.late,
                  key.unconfirmed);
        books.tallies[key] = takeTally(rows, key.account.currency);
    }
    return books;
}

std::map<std::string, std::int64_t> TotalsTable::countWaitingByChannel()
{
    std::map<std::string, std::int64_t> counts;
    for (SqlStatement rows = m_database.query("SELECT channel, sum(keys) FROM tallies INDEXED BY waiting_tallies "
                                              "WHERE stage = 'waiting' AND keys > 0 GROUP BY 1");
         rows.next();) {
        const auto channel = rows.take<std::string>();
        counts[channel] = rows.take<std::int64_t>();
    }
    return counts;
}

} // namespace fenhao
