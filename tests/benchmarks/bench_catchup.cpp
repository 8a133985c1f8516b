#include "core/formats/timetext.h"
#include "core/workbench/localworkbench.h"
#include "tests/support/lines.h"

#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QTest>

#include <random>

#include <sys/resource.h>

using namespace fenhao;
using namespace std::chrono_literals;

namespace {

/// One side's day, with random payment numbers. Records trail their events by `meanDelay` seconds, and one in a
/// hundred comes again an hour later.
void writeDay(const QString &path, const char *side, std::int64_t orders, double meanDelay)
{
    const Zone zone("Asia/Shanghai");
    std::mt19937_64 sameOnBothSides(1);
    std::mt19937_64 own(qHash(path));
    std::multimap<Instant, std::string> inFlight;
    std::string due;
    for (std::int64_t order = 0; order <= orders; ++order) {
        const Instant time = order < orders ? test::kStart + Duration(24h) * order / orders : Instant::max();
        for (; !inFlight.empty() && inFlight.begin()->first <= time; inFlight.erase(inFlight.begin()))
            due += inFlight.begin()->second;
        if (order == orders || due.size() > 1'000'000)
            test::appendTo(path, std::exchange(due, {}));
        if (order == orders)
            break;
        const auto number = static_cast<unsigned long long>(sameOnBothSides());
        const auto fen = static_cast<Minor>(1000 + number % 50'000);
        const std::string line =
            QString::asprintf(
                R"({"side":"%s","channel":"wechat","payment_no":"P%020llu","order_no":"O%020llu","channel_txn_id":"42%026lld",)"
                R"("status":"success","time":"%s","currency":"CNY","amount":"%s","paid":"%s","discount":"0.00","fee":"%s"})"
                "\n",
                side, number, number, static_cast<long long>(order), formatTime(time, zone).c_str(),
                formatDecimal(fen, 2).c_str(), formatDecimal(fen, 2).c_str(), formatDecimal(fen * 6 / 1000, 2).c_str())
                .toStdString();
        inFlight.emplace(time + Duration(std::lround(1000 * std::exponential_distribution(1 / meanDelay)(own))), line);
        if (own() % 100 == 0)
            inFlight.emplace(time + 1h, line);
    }
}

} // namespace

/// Catches up on a day of FENHAO_ORDERS orders, a million unless it is set.
class BenchCatchUp : public QObject
{
    Q_OBJECT

private slots:
    void catchUp()
    {
        const int orders =
            qEnvironmentVariableIsSet("FENHAO_ORDERS") ? qEnvironmentVariableIntValue("FENHAO_ORDERS") : 1'000'000;
        const QTemporaryDir folder;
        Config config;
        for (const auto &[side, meanDelay] : {std::pair("business", 1), {"channel", 40}}) {
            writeDay(folder.filePath(side), side, orders, meanDelay);
            config.feeds.push_back({side, folder.filePath(side), {}, {}, {}});
        }
        const QString path = folder.filePath("day.fenhao");
        QVERIFY(LocalWorkbench::create(path, config).result());

        LocalWorkbench workbench(path);
        QElapsedTimer timer;
        timer.start();
        QVERIFY(workbench.run(RunUntil::Idle).result());
        const qint64 elapsed = timer.elapsed();
        QTest::setBenchmarkResult(static_cast<qreal>(elapsed), QTest::WalltimeMilliseconds);

        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        const qint64 fileBytes = QFileInfo(path).size();
        const Summary summary = valueOrThrow(workbench.status({}).result()).summary;
        QCOMPARE(summary.verdicts[Verdict::Matched], orders);
        qInfo() << summary.counts.records << "records," << summary.counts.records * 1000 / elapsed << "a second,"
                << fileBytes / summary.counts.records << "bytes each on disk," << usage.ru_maxrss / 1024
                << "MiB at the peak";
    }
};

QTEST_GUILESS_MAIN(BenchCatchUp)
#include "bench_catchup.moc"
