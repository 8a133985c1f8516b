#include "core/api/facets/records.h"
#include "core/api/facets/status.h"
#include "core/base/clock.h"
#include "core/host/localworkbench.h"
#include "tests/support/bills.h"
#include "tests/support/busyday.h"
#include "tests/support/cli.h"
#include "tests/support/user.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTimer>

#include <ctime>
#include <thread>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

constexpr int kPending = 1'000'000;

/// Keeps the event loop going, and looks every few milliseconds.
void waitFor(const std::function<bool()> &done)
{
    QEventLoop loop;
    QTimer looker;
    QObject::connect(&looker, &QTimer::timeout, &loop, [&] {
        if (done())
            loop.quit();
    });
    looker.start(5);
    loop.exec();
}

qint64 millisecondsOf(const std::function<void()> &job)
{
    QElapsedTimer timer;
    timer.start();
    job();
    return timer.elapsed();
}

qint64 slowestOf(int tries, const std::function<void(int)> &job)
{
    qint64 slowest = 0;
    for (int i = 0; i < tries; ++i)
        slowest = std::max(slowest, millisecondsOf([&] { job(i); }));
    return slowest;
}

qint64 longestStallUntil(const std::function<bool()> &done)
{
    qint64 longest = 0;
    QElapsedTimer sinceLook;
    sinceLook.start();
    waitFor([&] {
        longest = std::max(longest, sinceLook.restart());
        return done();
    });
    return longest;
}

std::int64_t figureIn(QString text)
{
    return text.remove(QRegularExpression("\\D")).toLongLong();
}

} // namespace

/// The real window on a day of FENHAO_ORDERS orders. Each function goes on from the one before it.
class BenchWindow : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        keepPreferencesIn(m_folder.filePath("settings"));
        m_day.write(m_folder.path());
        Config config = BusyDay::configIn(m_folder.path());
        config.poolListedKeys = 1'000'000'000; // The lists are to be as long as they can get.
        QVERIFY(LocalWorkspaces().create(path(), config).result());
        m_workbench.emplace(path());
    }

    void catchingUp()
    {
        open();
        qInfo() << "Longest stall:" << longestStallUntil([this] { return isIdleWith(m_day.orders, 0); }) << "ms";
    }

    void opening()
    {
        m_user.reset();
        qInfo() << "To a filled Overview:" << millisecondsOf([this] { open(); }) << "ms";
    }

    void idling()
    {
        QTest::qWait(3000);
        QEventLoop loop;
        QTimer::singleShot(20s, &loop, &QEventLoop::quit);
        const std::clock_t before = std::clock();
        loop.exec();
        qInfo() << "Of a core:" << static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / 20 * 100 << "%";
    }

    void searching()
    {
        const auto numberOf = [this](int i) { return m_day.paymentNo(m_day.orders / 200 * i); };
        qInfo() << "Slowest search:"
                << slowestOf(200,
                             [&](int i) {
                                 QCOMPARE(
                                     m_workbench->ask(call::Find{{toQString('O' + numberOf(i))}}).result()->keys.size(),
                                     1U);
                             })
                << "ms; drill-down:"
                << slowestOf(
                       200,
                       [&](int i) {
                           QVERIFY(m_workbench->ask(call::GetDossier{{"wechat", numberOf(199 - i), {}}}).result());
                       })
                << "ms";
    }

    /// Fifty lines every 10 ms for 20 s, each of which adds a row to Pending.
    void following()
    {
        constexpr std::int64_t kLines = 50;
        constexpr int kWrites = 2000;
        m_user->click("pendingEntry");
        const auto start = std::chrono::steady_clock::now();
        const std::jthread shop([&] {
            for (int write = 0; write < kWrites; ++write) {
                std::this_thread::sleep_until(start + write * 10ms);
                writePending(write * kLines, kLines);
            }
        });
        std::vector<std::chrono::nanoseconds> delays;
        waitFor([&] {
            while (std::ssize(delays) < figureIn(m_user->text("count")) / kLines)
                delays.push_back(std::chrono::steady_clock::now() - start - std::ssize(delays) * 10ms);
            return delays.size() == kWrites;
        });
        std::ranges::sort(delays);
        qInfo() << "From the line to the window: median" << delays[kWrites / 2] / 1ms << "ms, P99"
                << delays[kWrites * 99 / 100] / 1ms << "ms";
    }

    /// The command line is killed in a backlog, and nothing else has the workspace open.
    void openingAfterACrash()
    {
        m_user.reset();
        m_workbench.reset();
        for (std::int64_t first = 100'000; first < kPending; first += 10'000)
            writePending(first, 10'000);
        const Cli cli;
        QProcess engine;
        cli.start(engine, {"run", path()});
        waitFor([this] { return QFileInfo(path() + "-wal").size() > 10'000'000; });
        engine.kill();
        QVERIFY(engine.waitForFinished());
        qInfo() << "To a filled Overview:" << millisecondsOf([this] { open(); }) << "ms";
        m_workbench.emplace(path());
    }

    void paging()
    {
        waitFor([this] { return isIdleWith(m_day.orders, kPending); });
        m_user->click("feedsEntry");
        const KeyFilter waiting{.stages = {Stage::Waiting}};
        for (const SortKey key : {SortKey::Time, SortKey::AtRisk}) {
            for (const int offset : {0, kPending / 2}) {
                qInfo() << "By" << (key == SortKey::Time ? "time" : "amount") << "at row" << offset << ':'
                        << slowestOf(5,
                                     [&](int) {
                                         QCOMPARE(m_workbench
                                                      ->ask(call::ListKeys{
                                                          waiting, {.sort = {key}, .offset = offset, .after = 180}})
                                                      .result()
                                                      ->total,
                                                  kPending);
                                     })
                        << "ms";
            }
        }
    }

    /// The first page of each list of keys, with as many settled rows as a day of ten million orders leaves.
    void listing()
    {
        constexpr std::int64_t kClosed = 400'000;
        writeOurs("payment_no=C@ status=closed", 0, kClosed);
        const KeyFilter closed{.verdicts = {Verdict::NoMoney}};
        waitFor([&] { return m_workbench->ask(call::ListKeys{closed}).result()->total == kClosed; });
        waitFor([this] { return isIdleWith(m_day.orders, kPending); });
        const std::map<QString, KeyFilter> lists{
            {"everything", {}},
            {"no money moved", closed},
            {"late", {.onlyLate = true}},
            {"unconfirmed", {.stages = {Stage::Settled}, .onlyUnconfirmed = true}},
            {"overdue", {.stages = {Stage::Rechecking, Stage::Suspected, Stage::Resolved}}}};
        for (const auto &list : lists) {
            const auto firstPageBy = [&](SortKey key) {
                return slowestOf(5, [&](int) {
                    QVERIFY(
                        m_workbench->ask(call::ListKeys{list.second, {.sort = {key, true}, .after = 180}}).result());
                });
            };
            qInfo() << "The first page of" << list.first << "by time:" << firstPageBy(SortKey::Time)
                    << "ms; by amount:" << firstPageBy(SortKey::AtRisk) << "ms";
        }
    }

    void exporting()
    {
        m_user->click("pendingEntry");
        SEE(m_user->text("count"), "1,000,000");
        m_user->click("exportList");
        m_user->type("path", m_folder.filePath("pending.xlsx"));
        m_user->click("confirm");
        qInfo() << "Longest stall:" << longestStallUntil([this] { return m_user->find("confirm") == nullptr; }) << "ms";
        QVERIFY(QFile::exists(m_folder.filePath("pending.xlsx")));
    }

    void importing()
    {
        std::vector<BillRow> rows(kPending);
        for (std::size_t row = 0; row < rows.size(); ++row)
            rows[row] = {'W' + std::to_string(row), m_now};
        overwrite(m_folder.filePath("bill.csv"), wechatBill(rows));
        m_user->drop({m_folder.filePath("bill.csv")});
        m_user->click("confirm");
        qInfo() << "Longest stall:" << longestStallUntil([this] { return isIdleWith(m_day.orders + kPending, 0); })
                << "ms";
    }

    void cleanupTestCase() { m_user.reset(); }

private:
    QString path() const { return m_folder.filePath("day.fenhao"); }

    void open()
    {
        m_user.emplace().open(path());
        waitFor([this] { return m_user->text("matchRate").contains('%'); });
    }

    /// It asks without waiting, which would count as a stall.
    bool isIdleWith(std::int64_t matched, std::int64_t waiting)
    {
        if (!m_nextAsking.hasExpired() || (m_status && !m_status->isFinished()))
            return false;
        const std::optional<Job<WorkspaceStatus>> last = std::exchange(m_status, m_workbench->ask(call::GetStatus{}));
        m_nextAsking.setRemainingTime(200ms);
        const Summary summary = last ? valueOrThrow(last->result()).summary : Summary();
        return summary.verdicts[Verdict::Matched] == matched && summary.stages[Stage::Waiting] == waiting &&
               summary.unchecked == 0;
    }

    void writePending(std::int64_t first, std::int64_t count) const { writeOurs("payment_no=W@", first, count); }

    /// The @ in `changes` counts up.
    void writeOurs(const QString &changes, std::int64_t first, std::int64_t count) const
    {
        const std::string sample = ours(changes, m_now);
        std::string lines;
        for (std::int64_t number = first; number < first + count; ++number)
            lines += replaced(sample, "@", std::to_string(number));
        appendTo(m_folder.filePath("business"), lines);
    }

    QTemporaryDir m_folder;
    BusyDay m_day = BusyDay::asked(1'000'000);
    Instant m_now = wallClock();
    std::optional<LocalWorkbench> m_workbench;
    std::optional<Job<WorkspaceStatus>> m_status;
    QDeadlineTimer m_nextAsking;
    std::optional<User> m_user;
};

QTEST_MAIN(BenchWindow)
#include "bench_window.moc"
