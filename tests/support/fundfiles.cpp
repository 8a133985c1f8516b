#include "tests/support/fundfiles.h"

#include "core/base/text.h"
#include "core/base/timetext.h"
#include "core/model/money.h"

#include <QTime>

#include <ranges>

namespace fenhao::test {

namespace {

std::string clockOf(const FundMove &move)
{
    return fundDate(move.day) + ' ' + QTime(0, 0).addSecs(move.second).toString(Qt::ISODate).toStdString();
}

std::string joinedBy(std::string_view separator, std::initializer_list<std::string> values)
{
    std::string text;
    for (const std::string &value : values)
        text.append(&value == values.begin() ? "" : separator).append(value);
    return text;
}

std::string shortDate(int day)
{
    return toQString(fundDate(day)).remove(u'-').mid(2).toStdString();
}

bool isTrade(const FundMove &move)
{
    return move.kind == FundMove::Kind::Payment || move.kind == FundMove::Kind::Refund;
}

/// Returns the rows that a channel which lists each fee apart has for a move: whether it is the fee's, and its amount.
std::vector<std::pair<bool, std::int64_t>> rowsOf(const FundMove &move)
{
    std::vector<std::pair<bool, std::int64_t>> rows{{false, move.gross}};
    if (move.net() != move.gross)
        rows.emplace_back(true, move.net() - move.gross);
    return rows;
}

} // namespace

std::string FundMove::channelId() const
{
    return isTrade(*this) ? (kind == Kind::Refund ? "50" + refundNo : "42" + number) : number;
}

std::int64_t BankDays::closing() const
{
    std::int64_t balance = opening;
    for (const BankMove &line : lines)
        balance += line.amount;
    return balance;
}

BankDays BankDays::part(int first, int last) const
{
    BankDays own{{}, first, last, opening, currency};
    for (const BankMove &line : lines) {
        own.opening += line.day < first ? line.amount : 0;
        if (line.day >= first && line.day <= last)
            own.lines.push_back(line);
    }
    return own;
}

std::string fundDate(int day)
{
    return formatDay(kFirstFundDay + std::chrono::days(day));
}

std::string yuanText(std::int64_t fen)
{
    return formatDecimal(fen, 2);
}

std::string wechatFundBill(const std::vector<FundMove> &moves, std::int64_t opening)
{
    const std::array<std::array<std::string, 2>, 4> words{{{"交易,`交易", "交易,`扣除交易手续费"},
                                                           {"退款,`退款", "退款,`退还交易手续费"},
                                                           {"充值/提现,`提现", ""},
                                                           {"分账,`分账", ""}}};
    std::string text = "\xEF\xBB\xBF记账时间,微信支付业务单号,资金流水单号,业务名称,业务类型,收支类型,收支金额(元),"
                       "账户结余(元),资金变更提交申请人,备注,业务凭证号\r\n";
    std::array<std::int64_t, 2> counts{};
    std::array<std::int64_t, 2> sums{};
    for (const FundMove &move : moves) {
        for (const auto &[isFee, amount] : rowsOf(move)) {
            ++counts.at(amount > 0 ? 0 : 1);
            sums.at(amount > 0 ? 0 : 1) += std::abs(amount);
            text +=
                '`' +
                joinedBy(",`", {clockOf(move), move.channelId(), move.channelId(),
                                words.at(static_cast<std::size_t>(move.kind)).at(isFee ? 1 : 0),
                                amount > 0 ? "收入" : "支出", yuanText(std::abs(amount)), yuanText(opening += amount),
                                "system", "", move.refundNo.empty() ? move.number : move.refundNo}) +
                "\r\n";
        }
    }
    return text + "资金流水总笔数,收入笔数,收入金额,支出笔数,支出金额\r\n`" +
           joinedBy(",`", {std::to_string(counts[0] + counts[1]), std::to_string(counts[0]), yuanText(sums[0]),
                           std::to_string(counts[1]), yuanText(sums[1])}) +
           "\r\n";
}

std::string alipayFundBill(const std::vector<FundMove> &moves, std::int64_t opening, int day)
{
    const std::array<std::array<std::string, 2>, 4> words{
        {{"在线支付", "收费"}, {"交易退款", "退费"}, {"提现", ""}, {"转账", ""}}};
    const auto midnight = [](int own) {
        return QDate::fromString(toQString(fundDate(own)), Qt::ISODate)
            .toString(u"yyyy年MM月dd日 00:00:00")
            .toStdString();
    };
    std::string text = "#支付宝账务明细查询\n#账号：[20880000000000000156]\n#起始日期：[" + midnight(day) +
                       "]   终止日期：[" + midnight(day + 1) +
                       "]\n#---------账务明细列表---------\n账务流水号,业务流水号,商户订单号,商品名称,发生时间,"
                       "对方账号,收入金额（+元）,支出金额（-元）,账户余额（元）,交易渠道,业务类型,备注\n";
    std::array<std::int64_t, 2> counts{};
    std::array<std::int64_t, 2> sums{};
    for (const FundMove &move : moves) {
        for (const auto &[isFee, amount] : rowsOf(move)) {
            ++counts.at(amount > 0 ? 0 : 1);
            sums.at(amount > 0 ? 0 : 1) += amount;
            text += joinedBy("\t,", {shortDate(day) + std::to_string(counts[0] + counts[1]),
                                     (isTrade(move) ? "2026" : "") + move.number, isTrade(move) ? move.number : "",
                                     "绿茶, 两盒", clockOf(move)}) +
                    ',' +
                    joinedBy(",", {"\t", yuanText(std::max<std::int64_t>(amount, 0)),
                                   yuanText(std::min<std::int64_t>(amount, 0)), yuanText(opening += amount), "支付宝",
                                   words.at(static_cast<std::size_t>(move.kind)).at(isFee ? 1 : 0), ""}) +
                    '\n';
        }
    }
    return text + "#---------账务明细列表结束---------\n#支出合计：" + std::to_string(counts[1]) + "笔，共" +
           yuanText(sums[1]) + "元\n#收入合计：" + std::to_string(counts[0]) + "笔，共" + yuanText(sums[0]) + "元\n";
}

std::string stripeReport(const std::vector<FundMove> &moves)
{
    const std::array<std::string, 5> categories{"charge", "refund", "payout", "transfer", "dispute"};
    std::string text = "balance_transaction_id,created_utc,currency,gross,fee,net,reporting_category,source_id,charge_"
                       "id,payment_metadata[payment_no],"
                       "refund_metadata[refund_no],automatic_payout_id\n";
    for (const FundMove &move : moves) {
        const bool isOfPayment = isTrade(move) || move.kind == FundMove::Kind::Chargeback;
        const bool isReversal =
            move.kind > FundMove::Kind::Refund && move.kind != FundMove::Kind::Transfer && move.gross > 0;
        text += joinedBy(",", {"txn_" + move.channelId() + (isReversal ? "_back" : ""), clockOf(move), "cny",
                               yuanText(move.gross), yuanText(-move.fee), yuanText(move.net()),
                               categories.at(static_cast<std::size_t>(move.kind)) + (isReversal ? "_reversal" : ""),
                               move.channelId(), isOfPayment ? "42" + move.number : "", isOfPayment ? move.number : "",
                               move.refundNo, move.payout}) +
                '\n';
    }
    return text;
}

std::string adyenBatch(const std::vector<FundMove> &moves, std::int64_t broughtForward, int batch)
{
    const std::array<std::string, 5> types{"Settled", "Refunded", "MerchantPayout", "DepositCorrection", "Chargeback"};
    const auto sides = [](std::int64_t fen) { return fen < 0 ? yuanText(-fen) + ',' : ',' + yuanText(fen); };
    std::string text = "Merchant Account,Psp Reference,Merchant Reference,Creation Date,TimeZone,Type,Modification "
                       "Reference,Gross Currency,Gross Debit (GC),"
                       "Gross Credit (GC),Net Currency,Net Debit (NC),Net Credit (NC),Commission (NC),Modification "
                       "Merchant Reference,Batch Number\n";
    const auto transfer = [&](const FundMove &beside, std::int64_t amount, const std::string &memo) {
        if (amount != 0)
            text += joinedBy(",", {"Shop,,", clockOf(beside), "UTC,Balancetransfer,Balancetransfer,,,,CNY",
                                   sides(amount), "", memo, std::to_string(batch)}) +
                    '\n';
    };
    transfer(moves.front(), broughtForward, "Balancetransfer from batch " + std::to_string(batch - 1));
    for (const FundMove &move : moves) {
        broughtForward += move.net();
        const bool isPayout = move.kind == FundMove::Kind::Payout;
        text += joinedBy(",", {"Shop", isTrade(move) ? "42" + move.number : "", isTrade(move) ? move.number : "",
                               clockOf(move), "UTC", types.at(static_cast<std::size_t>(move.kind)),
                               isPayout ? '"' + move.number + " batch 1, Shop\"" : move.channelId(),
                               isTrade(move) ? "CNY," + sides(move.gross) : ",,", "CNY", sides(move.net()),
                               move.fee != 0 ? yuanText(-move.fee) : "", move.refundNo, std::to_string(batch)}) +
                '\n';
    }
    transfer(moves.back(), -broughtForward, "Balancetransfer to batch " + std::to_string(batch + 1));
    return text;
}

std::string camt053Of(const BankDays &days, int version)
{
    const auto element = [](const std::string &path, std::string text) {
        for (QStringList names = toQString(path).split(u'/'); !names.isEmpty(); names.removeLast())
            text = joinedBy("", {"<", names.last().toStdString(), ">", text, "</", names.last().toStdString(), ">"});
        return text;
    };
    const auto money = [&](std::int64_t fen) {
        return "<Amt Ccy=\"" + days.currency + "\">" + yuanText(std::abs(fen)) + "</Amt>" +
               element("CdtDbtInd", fen < 0 ? "DBIT" : "CRDT");
    };
    std::string text = element("Acct/Id/Othr/Id", std::string(kBankAccount));
    text += element("Bal", element("Tp/CdOrPrtry/Cd", "OPBD") + money(days.opening) +
                               element("Dt/Dt", fundDate(days.firstDay)));
    text += element("Bal", element("Tp/CdOrPrtry/Cd", "CLBD") + money(days.closing()) +
                               element("Dt/Dt", fundDate(days.lastDay)));
    for (const BankMove &line : days.lines) {
        const std::string role = std::string(line.amount > 0 || line.isReversal ? "RltdPties/Dbtr" : "RltdPties/Cdtr") +
                                 (version < 8 ? "/Nm" : "/Pty/Nm");
        text += '\n' +
                element("Ntry",
                        money(line.amount) + (line.isReversal ? element("RvslInd", "true") : "") +
                            element(version < 8 ? "Sts" : "Sts/Cd", "BOOK") +
                            element("BookgDt/Dt", fundDate(line.day)) + element("AcctSvcrRef", line.reference) +
                            element("NtryDtls/TxDtls", element(role, line.party) + element("RmtInf/Ustrd", line.text)));
    }
    return R"(<?xml version="1.0" encoding="UTF-8"?><Document xmlns="urn:iso:std:iso:20022:tech:xsd:camt.053.001.0)" +
           std::to_string(version) + "\">" + element("BkToCstmrStmt/Stmt", text) + "</Document>\n";
}

std::string mt940Of(const BankDays &days)
{
    const auto money = [](std::int64_t fen) {
        return toQString(yuanText(std::abs(fen))).replace(u'.', u',').toStdString();
    };
    std::string text = ":20:S1\r\n:25:10020030/" + std::string(kBankAccount) + "\r\n:28C:1/1\r\n:60F:C" +
                       shortDate(days.firstDay) + days.currency + money(days.opening) + "\r\n";
    for (const BankMove &line : days.lines) {
        const std::size_t wrap = std::min<std::size_t>(line.text.size(), 4);
        text += joinedBy("", {":61:", shortDate(line.day),
                              line.isReversal   ? "RC"
                              : line.amount > 0 ? "C"
                                                : "D",
                              money(line.amount), "NTRFNONREF//", line.reference, "\r\n:86:/NAME/", line.party,
                              "/REMI/", line.text.substr(0, wrap), "\r\n", line.text.substr(wrap), "\r\n"});
    }
    return text + ":62F:C" + shortDate(days.lastDay) + days.currency + money(days.closing()) + "\r\n-\r\n";
}

std::string bai2Of(const BankDays &days)
{
    std::string text = "01,BANK,SHOP,261201,0600,1,,,2/\n";
    std::int64_t fileTotal = 0;
    std::size_t fileRecords = 2;
    for (int day = days.firstDay; day <= days.lastDay; ++day) {
        const BankDays own = days.part(day, day);
        std::int64_t total = own.opening + own.closing();
        text += joinedBy(",", {"02,SHOP,BANK,1", shortDate(day), "", days.currency, "2/\n03", std::string(kBankAccount),
                               "", "010", std::to_string(own.opening), ",,015", std::to_string(own.closing()), ",/\n"});
        for (const BankMove &line : own.lines) {
            total += std::abs(line.amount);
            text += joinedBy(",", {"16",
                                   line.isReversal   ? "552"
                                   : line.amount > 0 ? "195"
                                                     : "495",
                                   std::to_string(std::abs(line.amount)), "Z", line.reference, "", line.party + "\n88",
                                   line.text + '\n'});
        }
        const std::size_t records = 2 + 2 * own.lines.size();
        text += joinedBy(",", {"49", std::to_string(total), std::to_string(records) + "/\n98", std::to_string(total),
                               "1", std::to_string(records + 2) + "/\n"});
        fileTotal += total;
        fileRecords += records + 2;
    }
    return text + joinedBy(",", {"99", std::to_string(fileTotal), std::to_string(days.lastDay - days.firstDay + 1),
                                 std::to_string(fileRecords) + "/\n"});
}

std::string bankTableOf(const BankDays &days)
{
    std::string text = "账号," + std::string(kBankAccount) + "\n币种," + days.currency + "\n查询开始日期," +
                       fundDate(days.firstDay) + "\n查询结束日期," + fundDate(days.lastDay) +
                       "\n\n交易日,借方金额,贷方金额,余额,收(付)方名称,摘要,流水号\n";
    std::int64_t balance = days.closing();
    for (const BankMove &line : days.lines | std::views::reverse)
        text +=
            joinedBy(",",
                     {fundDate(line.day), line.amount > 0 ? ',' + yuanText(line.amount) : yuanText(-line.amount) + ',',
                      yuanText(std::exchange(balance, balance - line.amount)), line.party, line.text, line.reference}) +
            '\n';
    return text;
}

} // namespace fenhao::test
