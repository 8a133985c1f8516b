#include "core/api/facets/cases.h"
#include "core/api/facets/records.h"
#include "core/api/facets/reports.h"
#include "core/api/values/caseview.h"
#include "core/host/localworkbench.h"
#include "tests/support/closedday.h"
#include "tests/support/steppedcasedesk.h"
#include "tests/support/user.h"

#include <QElapsedTimer>
#include <QTimer>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

constexpr int kOrders = 1'000'000;
constexpr int kTries = 200;

std::string numberOf(std::int64_t order)
{
    return std::to_string(order * 2'654'435'761 % 1'000'000'007);
}

/// The slowest of many tries.
void reportSlowest(const std::function<void(int)> &job)
{
    qint64 slowest = 0;
    for (int i = 0; i < kTries; ++i) {
        QElapsedTimer timer;
        timer.start();
        job(i);
        slowest = std::max(slowest, timer.nsecsElapsed());
    }
    QTest::setBenchmarkResult(static_cast<qreal>(slowest) / 1e6, QTest::WalltimeMilliseconds);
}

} // namespace

class BenchDesk : public QObject
{
    Q_OBJECT

private slots:
    /// A million orders, of which one in ten is a case: one in a hundred is lost, and the rest have a wrong fee.
    /// As many records again are quarantined.
    void initTestCase()
    {
        m_desk.configure([](Config &config) { config.poolMemoryEntries = Config().poolMemoryEntries; });
        const std::string sample = "payment_no=P@ order_no=O@ channel_txn_id=42@ ";
        for (int first = 0; first < kOrders; first += 10'000) {
            std::string lines;
            for (int order = first; order < first + 10'000; ++order) {
                const Instant time = kStart - 24h + Duration(24h) * order / kOrders;
                const QString ids = toQString(sample).replace('@', toQString(numberOf(order)));
                lines += ours(ids + "fee=0.55", time);
                if (order % 10 == 1)
                    lines += theirs(ids + "amount=unreadable", time);
                if (order % 100 != 0)
                    lines += theirs(ids + (order % 10 == 0 ? "fee=0.60" : "fee=0.55"), time);
            }
            m_desk.writeTheirs(lines);
        }
        m_desk.trade(30min);
        m_desk.close();
        QCOMPARE(m_desk.summary().stages[Stage::Suspected], kOrders / 10);
        m_workbench.emplace(m_desk.path());
    }

    void searchById()
    {
        reportSlowest([this](int i) {
            QCOMPARE(m_workbench->ask(call::Find{{"42" + toQString(numberOf(i * 4999LL + 1))}}).result()->keys.size(),
                     1U);
        });
    }

    void drillDown()
    {
        reportSlowest([this](int i) { QVERIFY(m_workbench->ask(call::GetCaseDossier{1 + i * 499LL}).result()); });
    }

    void firstPageOfCases_data()
    {
        QTest::addColumn<std::string>("view");
        for (const std::string_view view : namesOf(CaseView()))
            QTest::newRow(std::string(view).c_str()) << std::string(view);
    }

    /// In each order, both ways, for all channels and for one channel's day.
    void firstPageOfCases()
    {
        QFETCH(const std::string, view);
        CaseFilter filter = filterOfView(fromName<CaseView>(view).value(), "ana", kStart + 100h);
        constexpr std::array kKeys{SortKey::AtRisk, SortKey::Time, SortKey::Due};
        reportSlowest([&](int i) {
            filter.scope = i % 4 < 2 ? Scope() : Scope{"wechat", kDay, kDay};
            const Sort sort{kKeys.at(static_cast<std::size_t>(i) % kKeys.size()), i % 2 == 0};
            QVERIFY(m_workbench->ask(call::ListCases{filter, {.sort = sort, .after = 180}}).result());
        });
    }

    void firstPageOfQuarantine()
    {
        reportSlowest([this](int i) {
            const QuarantineFilter open{.channel = i % 2 == 0 ? "" : "wechat", .states = {QuarantineState::Open}};
            QCOMPARE(m_workbench->ask(call::ListQuarantine{open, {.sort = {SortKey::Time, true}, .after = 180}})
                         .result()
                         ->total,
                     kOrders / 10);
        });
    }

    void firstPageOfAuditLog()
    {
        reportSlowest([this](int i) {
            const AuditFilter filter{.channel = i % 4 < 2 ? "" : "wechat", .onlyByPeople = i % 2 == 0};
            QVERIFY(m_workbench->ask(call::ListAuditEntries{filter, {.sort = {SortKey::Time, true}, .after = 180}})
                        .result());
        });
    }

    void searchByAmount()
    {
        QBENCHMARK_ONCE
        {
            QVERIFY(m_workbench->ask(call::Find{{"77.00 2026-11-11 02:00"}}).result());
        }
    }

    void grouping()
    {
        QBENCHMARK_ONCE
        {
            QCOMPARE(m_workbench->ask(call::ListIncidents{}).result()->at(0).totals.cases, 90'000);
        }
    }

    /// From the click on Resolve to the message, in the real window.
    void resolveTenThousand()
    {
        keepPreferencesIn(m_desk.filePath("settings"));
        User user;
        user.open(m_desk.path());
        user.click("casesEntry");
        user.choose("filterVerdict", "Not at the channel");
        SEE(user.text("count"), "Rows: 10,000");

        QElapsedTimer sinceTick;
        qint64 longestStall = 0;
        QTimer ticker;
        connect(&ticker, &QTimer::timeout, this, [&] { longestStall = std::max(longestStall, sinceTick.restart()); });
        user.trigger("resolveAll");
        SEE(user.text("decisionHeading"), "10,000 cases");
        sinceTick.start();
        ticker.start(1);
        QBENCHMARK_ONCE
        {
            user.click("confirm");
            SEE(user.text("message"), "resolved 10,000 cases");
        }
        QTest::qWait(1000);
        qInfo() << "The window's longest stall:" << longestStall << "ms";

        // Qt Test runs a benchmark once to warm up, and the next run needs the cases back.
        user.click("undo");
        user.click("confirm");
        SEE(user.text("message"), "is reversed");
    }

private:
    SteppedCaseDesk m_desk;
    std::optional<LocalWorkbench> m_workbench;
};

QTEST_MAIN(BenchDesk)
#include "bench_desk.moc"
