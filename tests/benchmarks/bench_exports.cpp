#include "tests/support/liveworkspace.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QProcess>

#include <sys/resource.h>

using namespace fenhao;
using namespace fenhao::test;

/// Exports FENHAO_ORDERS differences, a million unless it is set. The command line does it, so that the memory that is
/// measured is the export's alone.
class BenchExports : public QObject
{
    Q_OBJECT

private slots:
    void differences()
    {
        const int orders = amountFrom("FENHAO_ORDERS", 1'000'000);
        LiveWorkspace live(LiveWorkspace::withFeed({{"path", "day.jsonl"}}));
        for (int first = 0; first < orders; first += 10'000) {
            const QByteArray line =
                QByteArray::fromStdString(ours("order_no=OP1 amount=777", kStart + std::chrono::seconds(first / 100)));
            QByteArray lines;
            for (int order = first; order < std::min(orders, first + 10'000); ++order)
                lines +=
                    QByteArray(line)
                        .replace("777", QByteArray::number(order % 9973 + 1) + ".95")
                        .replace("P1", "20261111" + QByteArray::number(order * 7919LL % 100'000'007 + 100'000'000));
            appendTo(live.filePath("day.jsonl"), lines.toStdString());
        }
        live.runUntilIdle();

        for (const char *name : {"all.csv", "all.xlsx"}) {
            QElapsedTimer clock;
            clock.start();
            QProcess cli;
            cli.start(QCoreApplication::applicationDirPath() + "/../bin/fenhao-cli",
                      {"report", live.path(), "--out", live.filePath(name), "--json"});
            QVERIFY(cli.waitForFinished(-1));
            QCOMPARE(Json::parse(cli.readAll().toStdString())["rows"].get<int>(), orders);
            rusage usage{};
            getrusage(RUSAGE_CHILDREN, &usage);
            qInfo() << name << clock.elapsed() << "ms," << QFileInfo(live.filePath(name)).size() / 1024 / 1024
                    << "MiB on disk," << usage.ru_maxrss / 1024 << "MiB at the peak so far";
        }
    }
};

QTEST_GUILESS_MAIN(BenchExports)
#include "bench_exports.moc"
