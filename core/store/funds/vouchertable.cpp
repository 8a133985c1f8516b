#include "core/store/funds/vouchertable.h"

#include "core/base/sha256.h"
#include "core/base/timetext.h"
#include "core/store/sqlite/database.h"

namespace fenhao {

namespace {

VoucherExport readVoucherExport(SqlStatement &row)
{
    VoucherExport own;
    row.read(own.id, own.act.at, own.act.actor, own.scope.channel, own.scope.firstDay, own.scope.lastDay, own.vouchers);
    return own;
}

} // namespace

std::string VoucherTable::digestOf(std::span<const Voucher> vouchers)
{
    Sha256 hash;
    for (const Voucher &voucher : vouchers) {
        for (const VoucherLine &line : voucher.lines)
            hash.add(Sha256::ofParts({std::to_string(voucher.number), voucher.account.channel,
                                      voucher.account.currency.code(), formatDay(voucher.day), formatDay(voucher.date),
                                      voucher.isReversal ? "reversal" : "", nameOf(line.source), nameOf(line.account),
                                      line.code, formatDecimal(line.amount, 0)}));
    }
    return hash.digest();
}

std::int64_t VoucherTable::add(const Scope &scope, std::span<const Voucher> vouchers, const AuditStamp &act)
{
    m_database.run("INSERT INTO voucher_exports VALUES (NULL, ?, ?, ?, ?, ?, ?)", act.at, act.actor, scope.channel,
                   scope.firstDay, scope.lastDay, vouchers.size());
    const std::int64_t id = m_database.lastInsertId();
    for (const Voucher &own : vouchers) {
        for (const VoucherLine &line : own.lines)
            m_database.run("INSERT INTO voucher_lines VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", id, own.number,
                           own.account.channel, own.account.currency, own.day, own.date, own.isReversal, line.source,
                           line.account, line.code, Money{line.amount, own.account.currency});
    }
    return id;
}

std::vector<VoucherExport> VoucherTable::exports()
{
    return m_database.all(readVoucherExport, "SELECT * FROM voucher_exports ORDER BY id");
}

std::vector<Voucher> VoucherTable::ofExport(std::int64_t id)
{
    std::vector<Voucher> vouchers;
    for (SqlStatement rows = m_database.query("SELECT * FROM voucher_lines WHERE export = ? ORDER BY rowid", id);
         rows.next();) {
        Voucher own;
        VoucherLine line;
        rows.take<std::int64_t>();
        rows.read(own.number, own.account.channel, own.account.currency, own.day, own.date, own.isReversal, line.source,
                  line.account, line.code);
        line.amount = rows.takeMoney(own.account.currency).minor;
        if (vouchers.empty() || vouchers.back().number != own.number)
            vouchers.push_back(own);
        vouchers.back().lines.push_back(line);
    }
    return vouchers;
}

} // namespace fenhao
