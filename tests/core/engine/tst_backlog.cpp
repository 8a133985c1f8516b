#include "core/workbench/localworkbench.h"
#include "tests/support/busyday.h"
#include "tests/support/lines.h"

#include <QTemporaryDir>
#include <QTest>

using namespace fenhao;
using namespace fenhao::test;

class TestBacklog : public QObject
{
    Q_OBJECT

private slots:
    /// A commit of this size is shared between threads. Then one side comes again, through the other feed.
    void largeCommitsCountEachKeyOnce()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("day.fenhao");
        const BusyDay day{.orders = 15'000};
        day.write(folder.path());
        QVERIFY(LocalWorkbench::create(path, BusyDay::configIn(folder.path())).result());
        LocalWorkbench workbench(path);
        QVERIFY(workbench.run(RunUntil::Idle).result());
        const Summary first = valueOrThrow(workbench.status({}).result()).summary;
        QCOMPARE(first.verdicts[Verdict::Matched], day.orders);
        QCOMPARE(first.counts.records - first.counts.duplicates, 2 * day.orders);

        QVERIFY(QFile::remove(folder.filePath("business")));
        QVERIFY(QFile::copy(folder.filePath("channel"), folder.filePath("business")));
        QVERIFY(workbench.run(RunUntil::Idle).result());
        const Verification verified = valueOrThrow(workbench.verify({}, {}).result());
        QCOMPARE(verified.faults, QStringList());
        QCOMPARE(verified.keys, day.orders);
        QVERIFY(verified.records >= first.counts.records + day.orders);
    }

    /// So many wait that they are committed before the rest of what was read with them.
    void oneSideFarAheadOfTheOtherStillMatches()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("day.fenhao");
        const BusyDay day{.orders = 115'000};
        day.write(folder.path());
        QFile theirs(folder.filePath("channel"));
        QVERIFY(theirs.open(QIODevice::ReadWrite));
        appendTo(folder.filePath("business"), theirs.readAll().toStdString());
        QVERIFY(theirs.resize(0));

        QVERIFY(LocalWorkbench::create(path, BusyDay::configIn(folder.path())).result());
        LocalWorkbench workbench(path);
        QVERIFY(workbench.run(RunUntil::Idle).result());
        const Summary summary = valueOrThrow(workbench.status({}).result()).summary;
        QCOMPARE(summary.verdicts[Verdict::Matched], day.orders);
        QCOMPARE(summary.counts.records - summary.counts.duplicates, 2 * day.orders);
    }
};

QTEST_GUILESS_MAIN(TestBacklog)
#include "tst_backlog.moc"
