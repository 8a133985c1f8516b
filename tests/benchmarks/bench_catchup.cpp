#include "core/engine/clock.h"
#include "core/engine/steppedengine.h"
#include "core/workbench/localworkbench.h"
#include "tests/support/busyday.h"
#include "tests/support/lines.h"

#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QTest>

#include <sys/resource.h>

using namespace fenhao;
using namespace fenhao::test;

class BenchCatchUp : public QObject
{
    Q_OBJECT

private slots:
    /// On each of FENHAO_DAYS days in one workspace. A shared machine's speed drifts, so the last day also goes into
    /// a new workspace just before and just after.
    void catchUp()
    {
        const int days = amountFrom("FENHAO_DAYS", 1);
        for (BusyDay day = BusyDay::asked(1'000'000); day.day < days; ++day.day) {
            day.write(m_folder.path());
            const bool isCompared = days > 1 && day.day == days - 1;
            if (isCompared)
                readInto("before.fenhao", day.orders, 1);
            readInto("days.fenhao", day.orders, day.day + 1);
            if (isCompared)
                readInto("after.fenhao", day.orders, 1);
        }
    }

private:
    void readInto(const QString &name, std::int64_t orders, int dayNumber) const
    {
        const QString path = m_folder.filePath(name);
        if (dayNumber == 1)
            QVERIFY(LocalWorkbench::create(path, BusyDay::configIn(m_folder.path())).result());
        LocalWorkbench workbench(path);
        QElapsedTimer timer;
        timer.start();
        QVERIFY(workbench.run(RunUntil::Idle).result());
        const qint64 reading = timer.restart();
        SteppedEngine(path, wallClock()).step(wallClock());
        const qint64 trailing = timer.elapsed();

        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        const Summary summary = valueOrThrow(workbench.status({}).result()).summary;
        QCOMPARE(summary.verdicts[Verdict::Matched], dayNumber * orders);
        qInfo() << "Day" << dayNumber << "of" << name << "took" << reading << "ms, and its checks and merges"
                << trailing << "ms;" << QFileInfo(path).size() / summary.counts.records << "bytes a record on disk,"
                << usage.ru_maxrss / 1024 << "MiB at the peak";
    }

    QTemporaryDir m_folder;
};

QTEST_GUILESS_MAIN(BenchCatchUp)
#include "bench_catchup.moc"
