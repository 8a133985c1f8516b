#include "core/store/tables/rechecklog.h"

#include "core/store/sqlite/database.h"

namespace fenhao {
namespace {

RecheckEntry readEntry(SqlStatement &row)
{
    RecheckEntry entry;
    row.read(entry.side, entry.at, entry.answer, entry.detail);
    return entry;
}

SourceRate readRate(SqlStatement &row)
{
    SourceRate rate;
    row.read(rate.channel, rate.side, rate.allowed, rate.sent, rate.health, rate.error);
    return rate;
}

} // namespace

void RecheckLog::add(KeyView key, const RecheckEntry &entry)
{
    m_database.run("INSERT INTO rechecks VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", key.channel, key.paymentNo, key.refundNo,
                   entry.side, entry.at, entry.answer, entry.detail);
}

std::vector<RecheckEntry> RecheckLog::about(KeyView key)
{
    return m_database.all(readEntry,
                          "SELECT side, at_ms, answer, detail FROM rechecks "
                          "WHERE payment_no = ? AND channel = ? AND refund_no = ? ORDER BY id",
                          key.paymentNo, key.channel, key.refundNo);
}

void RecheckLog::setRates(const std::vector<SourceRate> &rates)
{
    if (rates == this->rates())
        return;
    m_database.run("DELETE FROM sources");
    for (const SourceRate &rate : rates)
        m_database.run("INSERT INTO sources VALUES (?, ?, ?, ?, ?, ?)", rate.channel, rate.side, rate.allowed,
                       rate.sent, rate.health, rate.error);
}

std::vector<SourceRate> RecheckLog::rates()
{
    return m_database.all(readRate, "SELECT * FROM sources ORDER BY channel, side");
}

} // namespace fenhao
