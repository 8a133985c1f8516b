#include "core/api/facets/status.h"
#include "core/base/clock.h"
#include "core/engine/steppedengine.h"
#include "core/host/localworkbench.h"
#include "tests/support/busyday.h"
#include "tests/support/cli.h"
#include "tests/support/lines.h"

#include <QElapsedTimer>
#include <QFile>
#include <QFileInfo>
#include <QIODevice>
#include <QTest>

#include <sys/resource.h>
#include <unistd.h>

using namespace fenhao;
using namespace fenhao::test;

class BenchCatchUp : public QObject
{
    Q_OBJECT

private slots:
    /// On each of FENHAO_DAYS days in one workspace. A shared machine's speed drifts, so each of the last few days
    /// also goes into a new workspace, just before and just after by turns: whichever goes first is slower.
    void catchUp()
    {
        constexpr int kComparedDays = 6;
        const int days = amountFrom("FENHAO_DAYS", 1);
        for (BusyDay day = BusyDay::asked(1'000'000); day.day < days; ++day.day) {
            QFile::remove(m_cli.filePath("new.fenhao"));
            day.write(m_cli.filePath("."));
            const bool isCompared = day.day > 0 && day.day >= days - kComparedDays;
            if (isCompared && day.day % 2 == 0)
                readInto("new.fenhao", day.orders, 1);
            readInto("days.fenhao", day.orders, day.day + 1);
            if (isCompared && day.day % 2 == 1)
                readInto("new.fenhao", day.orders, 1);
            if (amountFrom("FENHAO_LIVE", 0) != 0)
                goLive("days.fenhao");
        }
    }

private:
    void readInto(const QString &name, std::int64_t orders, int dayNumber) const
    {
        const QString path = m_cli.filePath(name);
        if (dayNumber == 1)
            QVERIFY(LocalWorkspaces().create(path, BusyDay::configIn(m_cli.filePath("."))).result());
        settleFeeds();
        QElapsedTimer timer;
        timer.start();
        QCOMPARE(m_cli.run({"run", name, "--until-idle"}).status, 0);
        const qint64 reading = timer.elapsed();

        rusage usage{};
        getrusage(RUSAGE_CHILDREN, &usage);
        const Summary summary = valueOrThrow(LocalWorkbench(path).ask(call::GetStatus{}).result()).summary;
        QCOMPARE(summary.verdicts[Verdict::Matched], dayNumber * orders);
        qInfo() << "Day" << dayNumber << "of" << name << "took" << reading << "ms;"
                << QFileInfo(path).size() / summary.counts.records << "bytes a record on disk;"
                << usage.ru_maxrss / 1024 << "MiB is the highest peak so far";
    }

    /// Or the first run after they are written would pay for flushing them, and for reading back what was evicted.
    void settleFeeds() const
    {
        ::sync();
        for (const FeedConfig &feed : BusyDay::configIn(m_cli.filePath(".")).feeds) {
            QFile file(feed.path);
            QVERIFY(file.open(QIODevice::ReadOnly));
            while (!file.atEnd())
                QVERIFY(!file.read(1'000'000).isEmpty());
        }
    }

    void goLive(const QString &name) const
    {
        QElapsedTimer timer;
        timer.start();
        SteppedEngine(m_cli.filePath(name), wallClock()).step(wallClock());
        qInfo() << "Its checks and merges took" << timer.elapsed() << "ms";
    }

    Cli m_cli;
};

QTEST_GUILESS_MAIN(BenchCatchUp)
#include "bench_catchup.moc"
