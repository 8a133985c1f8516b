#include "tests/support/fundworld.h"

#include "core/base/text.h"
#include "core/base/zone.h"
#include "tests/support/bills.h"

#include <QDateTime>

namespace fenhao::test {

namespace {

using Move = FundMove::Kind;

BillRow billRowOf(const FundMove &move)
{
    const Instant time =
        Zone("Asia/Shanghai")
            .toInstant(kFirstFundDay + std::chrono::days(move.day) + std::chrono::seconds(move.second));
    return {move.number, time, std::abs(move.gross), -move.fee, move.refundNo};
}

} // namespace

FundWorld::FundWorld(std::string provider, std::uint32_t seed, bool hasFaults)
    : m_provider(std::move(provider))
    , m_random(seed)
    , m_hasFaults(hasFaults)
    , m_opening(m_provider == "stripe" ? 0 : 500'000)
    , m_balance(m_opening)
{
    for (int day = 0; day < kDays; ++day) {
        trade(day);
        for (const FundMove &move : m_moves.at(static_cast<std::size_t>(day)))
            m_balance += move.net();
        payOut(day);
        m_bank.lines.push_back({day, -between(10'000, 900'000), "EXAMPLE ESTATES", "RENT AND POWER"});
    }
    if (hasFaults)
        m_bank.lines.push_back({6, 4321, m_provider + " LTD", "NO REFERENCE"});
    std::ranges::stable_sort(m_bank.lines, {}, &BankMove::day);
    for (int number = 100'000; BankMove & line : m_bank.lines) {
        line.reference = 'B' + std::to_string(number++);
        if (line.text == "NO REFERENCE")
            plant("deposit_unexpected", line.reference, line.amount);
    }
    writeFiles();
}

Config FundWorld::config() const
{
    Config config;
    ChannelConfig &channel = config.channels[m_provider];
    channel.timeZone = isOwnBill() ? "UTC" : channel.timeZone;
    channel.bill.feeRate = 6000;
    channel.funds = FundRules{std::string(kBankAccount), {m_provider}, 2, 3, 7, {}};
    return config;
}

void FundWorld::plant(const char *kind, const std::string &reference, std::int64_t delta)
{
    m_differences << toQString(kind + (' ' + reference) + ' ' + yuanText(delta));
}

void FundWorld::settle(const FundMove &move)
{
    if (move.day < kDays)
        m_moves.at(static_cast<std::size_t>(move.day)).push_back(move);
    else
        m_unsettled += move.net();
}

void FundWorld::trade(int day)
{
    constexpr int kOrders = 40;
    std::vector<FundMove> &billed = m_billed.at(static_cast<std::size_t>(day));
    for (int order = 0; order < kOrders; ++order) {
        const int fault = m_hasFaults && day >= 3 && day <= 6 && order % 10 == day ? order / 10 : -1;
        const std::int64_t gross = 1000 * between(1, 60);
        FundMove payment{
            Move::Payment,    day, 3600 + 1800 * order, 'P' + std::to_string(1000 * (day + 1) + order), gross,
            -gross * 6 / 1000};
        if (fault != 2 || isOwnBill())
            billed.push_back(payment);
        else
            plant("not_billed", payment.number, payment.net());
        if (fault == 0) {
            plant("not_settled", payment.number, -payment.net());
            continue;
        }
        if (fault == 1)
            plant("settled_differently", payment.number, -(payment.withheld = between(1, 300)));
        const bool isLate = !isOwnBill() && between(0, 9) == 0;
        payment.day += isLate ? 1 : 0;
        settle(payment);
        // Some payments have two refunds, of which the channel may never settle the second.
        for (int refund = 1; refund <= 2 && !isLate && (fault == 3 || (fault < 0 && between(0, 7) == 0)); ++refund) {
            const FundMove back{Move::Refund,
                                day,
                                payment.second + 60 * refund,
                                payment.number,
                                -100L * refund,
                                refund,
                                0,
                                payment.number + 'R' + std::to_string(refund)};
            billed.push_back(back);
            if (fault == 3 && refund == 2)
                plant("not_settled", back.refundNo, -back.net());
            else
                settle(back);
        }
    }
    settle({Move::Transfer, day, 80'000, 'S' + std::to_string(day), -between(100, 9000)});
}

void FundWorld::payOut(int day)
{
    const std::string number = "TX" + std::to_string(7000 + day) + "XT";
    const std::int64_t amount = m_balance - m_opening;
    for (FundMove &move : m_moves.at(static_cast<std::size_t>(day)))
        move.payout = number;
    settle({Move::Payout, day, 85'000, number, -amount});
    m_balance -= amount;
    m_paidOut += amount;
    BankMove deposit{day + day % 2, amount, m_provider + " LTD", day % 3 == 0 ? "SETTLEMENT" : "PAYOUT " + number};
    if (m_hasFaults && day == 3) {
        plant("payout_missing", number, -amount);
        deposit.party = "EXAMPLE TRADING";
    } else if (m_hasFaults && day == 4) {
        plant("payout_differs", number, -500);
        deposit.amount -= 500;
    } else if (m_hasFaults && day == 5) {
        plant("payout_returned", number, -amount);
        m_bank.lines.push_back({7, -amount, deposit.party, "RETURN " + number, {}, true});
    }
    if (deposit.day < kDays)
        m_bank.lines.push_back(deposit);
    else
        m_inTransit += amount;
}

/// A channel whose report is its trade bill can fail to settle only what some other list of its trades has.
std::string FundWorld::claimsOfDay(int day) const
{
    std::string text = "payment_no,refund_no,kind,status,time,amount,fee,channel_txn_id\n";
    for (const FundMove &move : m_billed.at(static_cast<std::size_t>(day)))
        text += toQString("%1,%2,%3,success,%4 %5,%6,%7,%8\n")
                    .arg(toQString(move.number), toQString(move.refundNo), move.refundNo.empty() ? "payment" : "refund",
                         toQString(fundDate(day)), QTime(0, 0).addSecs(move.second).toString(Qt::ISODate),
                         toQString(yuanText(std::abs(move.gross))), toQString(yuanText(-move.fee)),
                         toQString(move.channelId()))
                    .toStdString();
    return text;
}

void FundWorld::writeFiles()
{
    const ReadOptions theirs{.side = Side::Channel, .channel = m_provider};
    std::vector<BillRow> all;
    std::int64_t balance = m_opening;
    for (int day = 0; day < kDays; ++day) {
        std::vector<BillRow> rows;
        std::ranges::transform(m_billed.at(static_cast<std::size_t>(day)), std::back_inserter(rows), billRowOf);
        all.insert(all.end(), rows.begin(), rows.end());
        std::vector<FundMove> &moves = m_moves.at(static_cast<std::size_t>(day));
        std::ranges::stable_sort(moves, {}, &FundMove::second);
        const QString date = toQString(fundDate(day));
        const auto add = [&](const std::string &bill, const std::string &funds) {
            m_files.push_back({"trades-" + date + ".csv", bill, theirs});
            m_files.push_back({"funds-" + date + ".csv", funds, {.channel = m_provider}});
        };
        const auto dated = [](int own) {
            return QDate::fromString(toQString(fundDate(own)), Qt::ISODate).toString(u"yyyy年MM月dd日").toStdString();
        };
        if (m_provider == "wechat")
            add(wechatBill(rows), wechatFundBill(moves, balance));
        else if (m_provider == "alipay")
            add(inGb18030(replaced(replaced(alipayBill(rows), "2026年11月11日", dated(day)), "2026年11月12日",
                                   dated(day + 1))),
                inGb18030(alipayFundBill(moves, balance, day)));
        else
            add(claimsOfDay(day), m_provider == "stripe" ? stripeReport(moves) : adyenBatch(moves, balance, day + 1));
        for (const FundMove &move : moves)
            balance += move.net();
    }
    if (!isOwnBill())
        m_files.push_back({"orders.csv", businessExport(all), {.side = Side::Business, .channel = m_provider}});
}

QStringList FundWorld::expected() const
{
    QStringList lines = m_differences;
    lines << toQString(m_provider + " from " + yuanText(m_opening) + " to " + yuanText(m_balance) + " paid " +
                       yuanText(m_paidOut) + " unsettled " + yuanText(m_unsettled) + " in transit " +
                       yuanText(m_inTransit) + " unexplained 0.00");
    lines.sort();
    return lines;
}

} // namespace fenhao::test
