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
    /// On each of FENHAO_DAYS days in one workspace.
    void catchUp()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("days.fenhao");
        QVERIFY(LocalWorkbench::create(path, BusyDay::configIn(folder.path())).result());
        std::int64_t before = 0;
        for (BusyDay day = BusyDay::asked(1'000'000); day.day < amountFrom("FENHAO_DAYS", 1); ++day.day) {
            day.write(folder.path());
            LocalWorkbench workbench(path);
            QElapsedTimer timer;
            timer.start();
            QVERIFY(workbench.run(RunUntil::Idle).result());
            const qint64 elapsed = timer.elapsed();

            rusage usage{};
            getrusage(RUSAGE_SELF, &usage);
            const Summary summary = valueOrThrow(workbench.status({}).result()).summary;
            QCOMPARE(summary.verdicts[Verdict::Matched], (day.day + 1) * day.orders);
            const std::int64_t records = summary.counts.records - std::exchange(before, summary.counts.records);
            qInfo() << "Day" << day.day + 1 << "took" << elapsed << "ms:" << records * 1000 / elapsed
                    << "records a second," << QFileInfo(path).size() / summary.counts.records << "bytes each on disk,"
                    << usage.ru_maxrss / 1024 << "MiB at the peak";
        }
    }
};

QTEST_GUILESS_MAIN(BenchCatchUp)
#include "bench_catchup.moc"
