#include "core/api/facets/days.h"
#include "core/api/facets/reports.h"
#include "core/api/facets/status.h"
#include "core/host/localworkbench.h"
#include "tests/support/busyday.h"
#include "tests/support/closedday.h"
#include "tests/support/lines.h"

#include <QFile>
#include <QIODevice>
#include <QTemporaryDir>
#include <QTest>

using namespace fenhao;
using namespace fenhao::test;

namespace {

/// A day's two feeds, and a workspace that has yet to read them.
struct Backlog
{
    explicit Backlog(std::int64_t orders)
    {
        BusyDay{.orders = orders}.write(folder.path());
        valueOrThrow(LocalWorkspaces().create(path(), BusyDay::configIn(folder.path())).result());
        workbench.emplace(path());
    }

    QString path(const char *name = "day.fenhao") const { return folder.filePath(name); }
    Summary catchUp()
    {
        valueOrThrow(workbench->ask(call::Run{RunUntil::Idle}).result());
        return valueOrThrow(workbench->ask(call::GetStatus{}).result()).summary;
    }

    QTemporaryDir folder;
    std::optional<LocalWorkbench> workbench;
};

} // namespace

class TestBacklog : public QObject
{
    Q_OBJECT

private slots:
    /// A commit of this size is shared between threads. Then one side comes again, through the other feed.
    void largeCommitsCountEachKeyOnce()
    {
        constexpr std::int64_t kOrders = 15'000;
        Backlog backlog(kOrders);
        const Summary first = backlog.catchUp();
        QCOMPARE(first.verdicts[Verdict::Matched], kOrders);
        QCOMPARE(first.counts.records - first.counts.duplicates, 2 * kOrders);

        QVERIFY(QFile::remove(backlog.path("business")));
        QVERIFY(QFile::copy(backlog.path("channel"), backlog.path("business")));
        backlog.catchUp();
        const Verification verified = valueOrThrow(backlog.workbench->ask(call::Verify{}).result());
        QCOMPARE(verified.faults, QStringList());
        QCOMPARE(verified.keys, kOrders);
        QVERIFY(verified.records >= first.counts.records + kOrders);
    }

    /// So many wait that they are committed before the rest of what was read with them.
    void oneSideFarAheadOfTheOtherStillMatches()
    {
        constexpr std::int64_t kOrders = 115'000;
        Backlog backlog(kOrders);
        QFile theirs(backlog.path("channel"));
        QVERIFY(theirs.open(QIODevice::ReadWrite));
        appendTo(backlog.path("business"), theirs.readAll().toStdString());
        QVERIFY(theirs.resize(0));

        const Summary summary = backlog.catchUp();
        QCOMPARE(summary.verdicts[Verdict::Matched], kOrders);
        QCOMPARE(summary.counts.records - summary.counts.duplicates, 2 * kOrders);
    }

    void theSecondPaymentsOfABacklogAreWaitedFor_data()
    {
        QTest::addColumn<bool>("closing");
        QTest::newRow("by verify") << false;
        QTest::newRow("by a close, before it looks at the day") << true;
    }

    /// There are too many orders for the last commit to look through them all.
    void theSecondPaymentsOfABacklogAreWaitedFor()
    {
        QFETCH(const bool, closing);
        constexpr std::int64_t kOrders = 260'000;
        constexpr int kPaidTwice = 20;
        Backlog backlog(kOrders);
        for (int payment = 0; payment < 2 * kPaidTwice; ++payment) {
            const QString numbers = QStringLiteral("payment_no=T%1 order_no=O%2").arg(payment).arg(payment / 2);
            appendTo(backlog.path("business"), ours(numbers));
            appendTo(backlog.path("channel"), theirs(numbers));
        }
        QVERIFY(backlog.catchUp().unchecked > kOrders / 4);

        if (closing)
            QVERIFY(!backlog.workbench->ask(call::CloseDay{{"wechat", kDay}, 0}).result()); // it was never compared
        else
            QCOMPARE(valueOrThrow(backlog.workbench->ask(call::Verify{}).result()).faults, QStringList());
        const Summary summary = valueOrThrow(backlog.workbench->ask(call::GetStatus{}).result()).summary;
        QCOMPARE(summary.unchecked, 0);
        QCOMPARE(summary.findings.size(), 1U);
        QCOMPARE(summary.findings.front().kind, CaseKind::PaidTwice);
        QCOMPARE(summary.findings.front().cases, kPaidTwice);
    }
};

QTEST_GUILESS_MAIN(TestBacklog)
#include "tst_backlog.moc"
