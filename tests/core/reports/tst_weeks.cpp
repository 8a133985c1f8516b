#include "core/closing/daycomparison.h"
#include "core/closing/days.h"
#include "core/imports/withdrawaldesk.h"
#include "core/queries/dossier.h"
#include "core/wording/answercard.h"
#include "core/wording/figures.h"
#include "tests/support/bills.h"
#include "tests/support/closedday.h"
#include "tests/support/printouts.h"

#include <QTest>

#include <random>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

constexpr int kDays = 14;

Day dayAt(int day)
{
    return kDay + std::chrono::days(day);
}

QString yuan(Minor fen)
{
    return toQString(formatDecimal(fen, 2));
}

Minor fenOf(const QString &text)
{
    return parseDecimal(text.toStdString(), 2).value();
}

/// One attempt at an order, with what each side has said of it.
struct Attempt
{
    std::string number;
    std::string order;
    int day = 0;
    Instant time;
    std::int64_t amount = 0;
    std::int64_t coupon = 0;
    bool isBooked = false;
    bool isCalledBack = false;
    /// The channel really took it, so its bill will have it.
    bool isTaken = false;
    bool isRefunded = false;
    int version = 0;

    QString fields() const
    {
        return QString("payment_no=%1 order_no=%2 amount=%3 discount=%4")
            .arg(toQString(number), toQString(order), yuan(amount), yuan(coupon));
    }
};

/// A shop whose days go wrong at random. It keeps its own account of what happened, apart from the workspace's.
class Shop : public SteppedCaseDesk
{
public:
    explicit Shop(int seed)
        : m_random(static_cast<unsigned>(seed))
    {}

    /// Runs from 14:00 to just after midnight.
    void live(int day)
    {
        setClock(kStart + day * 24h);
        for (int order = 0; order < 6; ++order)
            trade(day, std::to_string(day) + '-' + std::to_string(order));
        step(1h);
        for (int earlier = 0; earlier < day; ++earlier) {
            if (!billed.contains(earlier) && chance(70))
                bill(earlier, day);
        }
        for (int act = 0; act < 6; ++act) {
            meddle(day);
            step(1min);
        }
        for (const int own : billed) {
            if (!closed.contains(own) && chance(60))
                compareAndClose(own);
        }
        setClock(kStart + day * 24h + 10h + 1min);
    }

    std::vector<Attempt> attempts;
    std::set<int> billed;
    /// The cases that were open on each closed day when it was closed.
    std::map<int, std::vector<CaseRow>> closed;

private:
    bool chance(unsigned percent) { return m_random() % 100 < percent; }

    template <typename T>
    T &anyOf(std::vector<T> &all)
    {
        return all[m_random() % all.size()];
    }

    void trade(int day, const std::string &name)
    {
        Attempt paid{"P" + name,
                     "O" + name,
                     day,
                     now() - std::chrono::minutes(m_random() % 200),
                     static_cast<std::int64_t>(1000 + m_random() % 300'000),
                     chance(25) ? 500 : 0};
        if (chance(25)) {
            Attempt failed = paid;
            failed.number = "F" + name;
            writeTheirs(ours(failed.fields() + " status=pending", failed.time) +
                        (chance(50) ? theirs(failed.fields() + " status=closed", failed.time) : ""));
            attempts.push_back(failed);
        }
        paid.isTaken = chance(75);
        paid.isCalledBack = chance(paid.isTaken ? 70 : 15);
        paid.isBooked = chance(80);
        writeTheirs(ours(paid.fields() + (paid.isBooked ? "" : " status=pending"), paid.time) +
                    (paid.isCalledBack ? theirs(paid.fields(), paid.time) : ""));
        attempts.push_back(paid);
        if (paid.isTaken && chance(15)) {
            Attempt again{"D" + name, paid.order, day, paid.time + 1s, paid.amount, paid.coupon, false, true, true};
            writeTheirs(theirs(again.fields(), again.time));
            attempts.push_back(again);
        }
    }

    void bill(int day, int today)
    {
        std::vector<BillRow> rows{{"X" + std::to_string(day), kStart + day * 24h, 100}};
        for (const Attempt &own : attempts) {
            if (own.day == day && own.isTaken)
                rows.push_back({own.number, own.time, own.amount, 0, {}, own.coupon});
        }
        std::ranges::copy(m_refunds[day], std::back_inserter(rows));
        valueOrThrow(import(wechatBill(rows), Side::Channel, QString("bill %1 %2.csv").arg(day).arg(today)));
        billed.insert(day);
    }

    void compareAndClose(int day)
    {
        const Comparison comparison = compareDay(workspace(), {"wechat", dayAt(day)}, act());
        step();
        closed[day] =
            workspace().cases().all({.scope = {"wechat", dayAt(day), dayAt(day)}, .states = {CaseState::Open}});
        workspace().write([&] { closeDay(workspace(), comparison.day, comparison.id, {}, act()); });
    }

    void meddle(int today)
    {
        Attempt &own = anyOf(attempts);
        switch (m_random() % 8) {
        case 0: // A callback comes late, whether or not the money did.
            own.isCalledBack = own.isCalledBack || own.isBooked;
            writeTheirs(own.isCalledBack ? theirs(own.fields(), own.time) : "");
            break;
        case 1: // Our books are corrected, rightly or not.
            own.isBooked = true;
            writeOurs(ours(own.fields() + QString(" version=%1 amount=%2")
                                              .arg(++own.version)
                                              .arg(yuan(own.amount + (chance(50) ? 77'700 : 0))),
                           own.time));
            break;
        case 2: refund(own, today); break;
        case 3: takeBack(own.day); break;
        case 4:
            configure([this](Config &config) {
                config.channels["wechat"].compare.feeTolerance = 100 + 100 * (m_random() % 5);
            });
            break;
        default: decideAnyCase();
        }
    }

    void refund(Attempt &own, int today)
    {
        if (!own.isTaken || !own.isCalledBack || std::exchange(own.isRefunded, true))
            return;
        writeTheirs(both(own.fields() + " discount= refund_no=R" + toQString(own.number), now()));
        m_refunds[today].push_back({own.number, now(), own.amount, 0, "R" + own.number, own.coupon});
    }

    /// Reopens a closed day, or withdraws an open day's bill.
    void takeBack(int day)
    {
        const DayRow row = readDay(workspace(), {"wechat", dayAt(day)}, now());
        if (closed.erase(day) > 0)
            workspace().write([&] { reopenDay(workspace(), row.key, "again", act()); });
        else if (row.hasBill && attempt([&] {
                     return WithdrawalDesk(workspace())
                         .request({WithdrawalKind::File, row.files[Side::Channel].at(0).id}, "wrong", act());
                 }))
            billed.erase(day);
    }

    void decideAnyCase()
    {
        std::vector<CaseRow> all = workspace().cases().all({.states = {CaseState::Open, CaseState::Resolved}});
        if (all.empty())
            return;
        const CaseRow &row = anyOf(all);
        std::vector<Reason> reasons = reasonsFor(row);
        const Reason reason =
            std::ranges::count(reasons, Reason::WrittenOff) > 0 && chance(50) ? Reason::WrittenOff : anyOf(reasons);
        const QString refusal = row.state == CaseState::Open ? resolve({{{row.id, row.revision}}, reason, "why"})
                                                             : decide([&](DecisionDesk &desk) {
                                                                   desk.reopen({row.id, row.revision}, "no", act());
                                                               });
        if (!refusal.isEmpty())
            throw Failure(refusal);
    }

    std::mt19937 m_random;
    std::map<int, std::vector<BillRow>> m_refunds;
};

/// Reads the reports after each day, and holds them against the shop's own account and against their earlier selves.
class Auditor
{
public:
    explicit Auditor(Shop &shop)
        : m_shop(shop)
    {}

    const QStringList &complaints() const { return m_complaints; }

    void review(int day)
    {
        m_reports.push_back(reportsOf(day));
        checkRollForward(day);
        for (int earlier = 0; earlier <= day; ++earlier) {
            if (earlier + 4 > day || day + 1 == kDays)
                checkStatement(earlier);
        }
        for (const Attempt &own : m_shop.attempts) {
            if (own.day + 2 > day || day + 1 == kDays)
                checkReply(own);
        }
    }

    void rereadThePast()
    {
        for (int day = 0; day < kDays; ++day) {
            const QStringList &then = m_reports[static_cast<std::size_t>(day)];
            const QStringList now = reportsOf(day);
            const auto [was, is] = std::ranges::mismatch(then, now);
            require(now == then, QString("day %1 has changed: %2 → %3")
                                     .arg(day)
                                     .arg(then.value(was - then.begin()), now.value(is - now.begin())));
        }
    }

private:
    void require(bool holds, const QString &complaint)
    {
        if (!holds)
            m_complaints << complaint;
    }

    QStringList reportsOf(int day)
    {
        const ReportRange range{{}, dayAt(day), dayAt(day)};
        QStringList rows;
        for (const ReportRequest &request : {ReportRequest{ReportKind::RollForward, range},
                                             {ReportKind::Resolutions, range},
                                             {ReportKind::Exceptions, range},
                                             {.kind = ReportKind::Ageing, .asOf = dayAt(day)}}) {
            const Printout report = printed(m_shop, request);
            rows << report.cover.verdict;
            for (std::size_t table = 0; table < report.rows.size(); ++table)
                rows += rowsOf(report, table);
        }
        return rows;
    }

    /// A second charge that our books lack is a difference and a finding, and is the same money. So is a write-off to
    /// reverse beside a finding that the bill lacks its match.
    static Minor atRiskIn(const std::vector<CaseRow> &open, const std::vector<CaseRow> &all)
    {
        Minor sum = 0;
        for (const CaseRow &row : open) {
            Minor elsewhere = 0;
            for (const CaseRow &other : all) {
                const bool stands = other.state == CaseState::Open || other.promisedBy ||
                                    (other.state == CaseState::Resolved && other.hasMovedMoney());
                if (row.kind == CaseKind::PaidTwice && other.kind == CaseKind::Difference &&
                    other.orderNo == row.orderNo && !other.key.isRefund() && stands)
                    elsewhere += std::max<Minor>(0, other.delta.value().minor);
                if (kBillFindings.contains(row.kind) && other.kind == CaseKind::Difference && other.key == row.key &&
                    stands && agrees(other.verdict))
                    elsewhere += other.atRisk.minor;
            }
            sum += std::max<Minor>(0, row.atRisk.minor - elsewhere);
        }
        return sum;
    }

    void checkRollForward(int day)
    {
        Minor closing = 0;
        Minor writtenOff = 0;
        for (const QString &line : listed(m_shop, {ReportKind::RollForward},
                                          {"Opening", "New", "Cleared", "Resolved", "Written off", "Closing"})) {
            const QStringList cells = line.split('|');
            require(fenOf(cells[0]) == closing, "an opening is not the last closing: " + line);
            closing += fenOf(cells[1]) - fenOf(cells[2]) - fenOf(cells[3]) - fenOf(cells[4]);
            require(fenOf(cells[5]) == closing, "a day does not add up: " + line);
            writtenOff += fenOf(cells[4]);
        }
        const std::vector<CaseRow> all = m_shop.cases();
        const Minor open = atRiskIn(m_shop.workspace().cases().all({.states = {CaseState::Open}}), all);
        require(closing == open, QString("day %1 closes at %2, with %3 open").arg(day).arg(yuan(closing), yuan(open)));
        for (const CaseRow &row : all)
            writtenOff -= row.state == CaseState::Resolved && row.reason == Reason::WrittenOff
                              ? row.atRiskWhenResolved.value().minor
                              : 0;
        require(writtenOff == 0, QString("day %1: the write-offs are off by %2").arg(day).arg(yuan(writtenOff)));
        Minor aged = 0;
        for (const QString &band : listed(m_shop, {.kind = ReportKind::Ageing, .asOf = dayAt(day)}, {"At risk"}))
            aged += fenOf(band);
        require(aged == closing, QString("day %1 ages %2").arg(day).arg(yuan(aged)));
    }

    void checkStatement(int day)
    {
        const Printout statement = printed(m_shop, {ReportKind::Statement, {{}, dayAt(day), dayAt(day)}});
        const QString &headline = statement.cover.verdict;
        const bool isClosed = m_shop.closed.contains(day);
        const std::vector<CaseRow> open =
            isClosed ? m_shop.closed[day]
                     : m_shop.workspace().cases().all(
                           {.scope = {"wechat", dayAt(day), dayAt(day)}, .states = {CaseState::Open}});
        require(headline.contains("Every day is closed") == isClosed && headline.contains("The totals tie."), headline);
        if (std::ranges::none_of(
                open, [](const CaseRow &row) { return row.kind == CaseKind::PaidTwice || agrees(row.verdict); })) {
            const Minor atRisk = atRiskIn(open, {});
            require(headline.startsWith(QString("Open cases: %1").arg(open.size()) +
                                        (atRisk == 0 ? "." : ", with " + Figures::money(Money{atRisk, {}}))),
                    QString("day %1 has %2 open for %3: ").arg(day).arg(open.size()).arg(yuan(atRisk)) + headline);
        }
        if (!isClosed)
            return;
        QStringList asClosed{headline, std::ranges::find(statement.cover.facts, "Rules", &Cover::Fact::name)->text};
        for (std::size_t table = 0; statement.cover.tables.at(table).head.part.isEmpty(); ++table)
            asClosed += rowsOf(statement, table);
        const QString seal = rowsOf(statement, "Seals", {"Seal"}).at(0);
        require(m_bySeal.try_emplace(seal, asClosed).first->second == asClosed,
                "a statement has changed under seal " + seal);
    }

    void checkReply(const Attempt &own)
    {
        const Dossier dossier = readDossier(m_shop.workspace(), {"wechat", own.number, {}});
        const AnswerCard card(dossier, Zone("Asia/Shanghai"), m_shop.now());
        const QString reply = card.reply(Language::English);
        const bool isBilled = m_shop.billed.contains(own.day);
        bool anyReported = false;
        bool anyCredible = false;
        bool anyRefunded = false;
        for (const Attempt &other : m_shop.attempts) {
            const bool isReported = other.order == own.order && (other.isCalledBack || (other.isTaken && isBilled));
            anyReported = anyReported || isReported;
            anyCredible = anyCredible || (isReported && (other.isTaken || !isBilled));
            anyRefunded = anyRefunded || (other.order == own.order && other.isRefunded);
        }
        const QString cash = Figures::money(Money{own.amount - own.coupon, {}});
        const auto claim = [&](const QString &said, const QString &words, bool follows) {
            require(!said.contains(words) || follows, toQString(own.number) + ": " + said);
        };
        claim(reply, "no money reached us", !anyReported);
        claim(reply, "We received your payment", anyCredible && reply.contains("payment of " + cash));
        claim(reply, "We have refunded", anyRefunded && reply.contains("refunded " + cash));
        claim(card.whereabouts(), "With us", anyCredible);
        claim(card.firmness(), "Firm", isBilled);
        claim(card.firmness(), "Firm: that day’s bill does not have it", !anyReported);
        require(!anyCredible || reply.contains("We received your payment"),
                "the customer's payment is not told: " + reply);
    }

    Shop &m_shop;
    std::vector<QStringList> m_reports;
    std::map<QString, QStringList> m_bySeal;
    QStringList m_complaints;
};

} // namespace

class TestWeeks : public QObject
{
    Q_OBJECT

private slots:
    void thePastStandsAndEveryClaimFollows_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= amountFrom("FENHAO_WEEKS", 4); ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void thePastStandsAndEveryClaimFollows()
    {
        QFETCH(int, seed);
        Shop shop(seed);
        Auditor auditor(shop);
        for (int day = 0; day < kDays; ++day) {
            shop.live(day);
            auditor.review(day);
        }
        auditor.rereadThePast();
        QVERIFY2(auditor.complaints().isEmpty(), qPrintable(auditor.complaints().join(u'\n')));
        QCOMPARE(shop.faults(), QStringList());
    }
};

QTEST_GUILESS_MAIN(TestWeeks)
#include "tst_weeks.moc"
