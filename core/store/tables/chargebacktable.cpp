#include "core/store/tables/chargebacktable.h"

#include "core/store/sqlite/database.h"

namespace fenhao {
namespace {

Chargebacks readChargebacks(SqlStatement rows)
{
    Chargebacks found;
    while (rows.next()) {
        Chargeback own;
        rows.read(own.key.paymentNo, own.key.channel, own.time, own.reference, own.type, own.currency);
        own.amount = rows.takeMoney(own.currency).minor;
        rows.take<std::int64_t>();
        found[own] += rows.take<std::int64_t>();
    }
    return found;
}

} // namespace

void ChargebackTable::add(std::int64_t importId, const Chargebacks &chargebacks)
{
    for (const auto &[own, copies] : chargebacks) {
        m_database.run("INSERT INTO chargebacks VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) "
                       "ON CONFLICT DO UPDATE SET copies = copies + excluded.copies",
                       own.key.paymentNo, own.key.channel, own.time, own.reference, own.type, own.currency,
                       Money{own.amount, own.currency}, importId, copies);
        if (copies < 0)
            m_database.run("DELETE FROM chargebacks WHERE payment_no = ? AND copies <= 0", own.key.paymentNo);
    }
}

Chargebacks ChargebackTable::ofPayment(const Key &key)
{
    return readChargebacks(
        m_database.query("SELECT * FROM chargebacks WHERE payment_no = ? AND channel = ?", key.paymentNo, key.channel));
}

Chargebacks ChargebackTable::ofImport(std::int64_t importId)
{
    return readChargebacks(m_database.query("SELECT * FROM chargebacks WHERE import_id = ?", importId));
}

Chargebacks ChargebackTable::all()
{
    return readChargebacks(m_database.query("SELECT * FROM chargebacks"));
}

} // namespace fenhao
