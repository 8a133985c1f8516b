#include "core/api/facets/all.h"
#include "core/base/clock.h"
#include "tests/support/bills.h"
#include "tests/support/busyday.h"
#include "tests/support/relay.h"
#include "tests/support/serverprocess.h"
#include "tests/support/user.h"
#include "tests/support/wired.h"
#include "ui/window/workspaceview.h"

#include <QFile>
#include <QRegularExpression>
#include <QTest>

#include <random>
#include <thread>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

using Clock = std::chrono::steady_clock;

/// Counts how many answers in a row a window has waited for. A call that is made once another has been answered is one
/// deeper.
class DepthGauge final : public Workbench
{
public:
    explicit DepthGauge(std::unique_ptr<Workbench> client)
        : m_client(std::move(client))
    {
        connect(m_client.get(), &Workbench::changed, this, &Workbench::changed, Qt::DirectConnection);
    }

    QString location() const override { return m_client->location(); }

    void submit(Request request) override
    {
        request.succeed = [this, depth = m_answered + 1, succeed = request.succeed](const std::any &response) {
            m_answered = std::max(m_answered.load(), depth);
            m_lastAnswer = Clock::now();
            succeed(response);
        };
        m_client->submit(std::move(request));
    }

    int takeDepth() { return m_answered.exchange(0); }
    Clock::time_point lastAnswer() const { return m_lastAnswer; }

private:
    std::atomic_int m_answered = 0;
    std::atomic<Clock::time_point> m_lastAnswer;
    std::unique_ptr<Workbench> m_client;
};

class Timings
{
public:
    void time(const QString &name, const std::function<void()> &call)
    {
        const Clock::time_point start = Clock::now();
        call();
        const std::scoped_lock lock(m_mutex);
        m_all[name].push_back((Clock::now() - start) / 1ms);
    }

    void report()
    {
        for (auto &[name, times] : m_all) {
            std::ranges::sort(times);
            qInfo() << name << times.size() << "calls; median" << times[times.size() / 2] << "ms, P95"
                    << times[times.size() * 95 / 100] << "ms";
        }
    }

private:
    std::mutex m_mutex;
    std::map<QString, std::vector<std::int64_t>> m_all;
};

} // namespace

class BenchServer : public QObject
{
    Q_OBJECT

private slots:
    /// A server on a day of FENHAO_ORDERS orders and 20,000 cases, into whose feeds 5,000 records a second then go.
    void initTestCase()
    {
        keepPreferencesIn(m_cli.filePath("settings"));
        m_day.write(m_cli.filePath({}));
        std::string lost;
        for (int number = 0; number < 20'000; ++number)
            lost += theirs(QString("payment_no=L%1 amount=%2").arg(number).arg(number % 900 + 1), kStart + number * 1s);
        appendTo(m_cli.filePath("channel"), lost);
        Config config = BusyDay::configIn(m_cli.filePath({}));
        config.channels["wechat"].recheck.delays = {1s};
        QVERIFY(LocalWorkspaces().create(path(), config).result());
        addTeam(path());
        m_server.emplace(m_cli, path());
        const auto watcher = signedIn(m_server->address(), m_server->trust(), "auditor");
        for (WorkspaceStatus status; status.openCases() < 20'000 || status.summary.unchecked > 0; QTest::qWait(1000))
            status = answer(*watcher, call::GetStatus{});
        m_shop = std::jthread([this](const std::stop_token &stop) { trade(stop); });
    }

    /// Each client refreshes as a window does, and searches and opens a page every three seconds.
    void manyClients()
    {
        const int count = amountFrom("FENHAO_CLIENTS", 50);
        std::vector<std::unique_ptr<Workbench>> clients(static_cast<std::size_t>(count));
        std::ranges::generate(clients, [this] { return signedIn(m_server->address(), m_server->trust(), "analyst"); });
        Timings timings;
        const Clock::time_point start = Clock::now();
        std::vector<std::jthread> people;
        people.reserve(clients.size());
        for (int person = 0; person < count; ++person)
            people.emplace_back([&, person] {
                work(*clients.at(static_cast<std::size_t>(person)), person, start + 3000ms * person / count, timings);
            });
        people.clear();
        timings.report();
        const WorkspaceStatus status = answer(*clients.front(), call::GetStatus{});
        qInfo() << "Unread:" << status.feeds.at(0).status.unreadBytes + status.feeds.at(1).status.unreadBytes
                << "bytes";
        QFile file(QString("/proc/%1/status").arg(m_server->process().processId()));
        QVERIFY(file.open(QIODevice::ReadOnly));
        qInfo() << "The server's peak:"
                << QRegularExpression(R"(VmHWM:\s*(\d+))").match(file.readAll()).captured(1).toInt() / 1024 << "MiB";
    }

    /// The real window, behind a network that adds 50 ms to each round trip.
    void aWindow()
    {
        const Relay relay(m_server->port(), 25ms);
        DepthGauge gauge(signedIn(relay.address(), m_server->trust(), "administrator"));
        WorkspaceView view(gauge, answer(gauge, call::GetStatus{}), nullptr);
        view.resize(1366, 768);
        view.show();
        QTest::qWait(4000);
        for (const char *page : {"today", "overview", "pending", "rechecks", "cases", "incidents", "trends", "results",
                                 "quarantine", "days", "reports", "audit", "feeds", "settings"}) {
            // The page is opened between two of the window's own refreshes.
            QTRY_VERIFY_WITH_TIMEOUT(Clock::now() - gauge.lastAnswer() < 100ms, 10'000);
            QTRY_VERIFY_WITH_TIMEOUT(Clock::now() - gauge.lastAnswer() > 500ms, 10'000);
            gauge.takeDepth();
            const Clock::time_point start = Clock::now();
            QTest::mouseClick(view.findChild<QWidget *>(QString(page) + "Entry"), Qt::LeftButton);
            QTest::qWait(1200);
            const int depth = gauge.takeDepth();
            const qint64 filled = std::max<qint64>(0, (gauge.lastAnswer() - start) / 1ms);
            const std::int64_t before = relay.bytes(Relay::Way::Up) + relay.bytes(Relay::Way::Down);
            QTest::qWait(8000);
            qInfo() << page << "round trips:" << depth << "in" << filled
                    << "ms; idle:" << (relay.bytes(Relay::Way::Up) + relay.bytes(Relay::Way::Down) - before) / 8
                    << "bytes a second";
        }
    }

    void cleanupTestCase() { m_shop = {}; }

private:
    QString path() const { return m_cli.filePath("day.fenhao"); }

    void work(Workbench &client, int person, Clock::time_point start, Timings &timings) const
    {
        std::mt19937_64 random(static_cast<std::uint64_t>(person));
        const PageRequest firstPage{.sort = {SortKey::AtRisk, true}, .after = 180};
        for (int round = 0; round < 12; ++round) {
            std::this_thread::sleep_until(start + round * 3s);
            const std::string number =
                m_day.paymentNo(std::uniform_int_distribution<std::int64_t>(0, m_day.orders - 1)(random));
            timings.time("status", [&] { answer(client, call::GetStatus{}); });
            timings.time("search",
                         [&] { QCOMPARE(answer(client, call::Find{{toQString('O' + number)}}).keys.size(), 1U); });
            timings.time("drill-down", [&] { answer(client, call::GetDossier{{"wechat", number, {}}}); });
            if ((person + round) % 3 == 0)
                timings.time("first page of cases", [&] {
                    answer(client, call::ListCases{{.states = {CaseState::Open}}, firstPage});
                });
            else if ((person + round) % 3 == 1)
                timings.time("first page of pending", [&] {
                    answer(client, call::ListKeys{{.stages = {Stage::Waiting}}, firstPage});
                });
            else
                timings.time("first page of the audit log", [&] {
                    answer(client, call::ListAuditEntries{{}, {.after = 180}});
                });
        }
    }

    /// Each side gets 250 records every tenth of a second, and the channel's trail ours by two seconds.
    void trade(const std::stop_token &stop) const
    {
        constexpr int kAtOnce = 250;
        constexpr int kTrailing = 20;
        const Clock::time_point start = Clock::now();
        const Instant first = wallClock();
        for (int tick = 0; !stop.stop_requested(); std::this_thread::sleep_until(start + ++tick * 100ms)) {
            for (const auto &[side, own] : {std::pair("business", tick), std::pair("channel", tick - kTrailing)}) {
                const std::string sample = line(side, "payment_no=W@", first + own * 100ms);
                std::string lines;
                for (int number = own * kAtOnce; own >= 0 && number < (own + 1) * kAtOnce; ++number)
                    lines += replaced(sample, "@", std::to_string(number));
                appendTo(m_cli.filePath(side), lines);
            }
        }
    }

    Cli m_cli;
    BusyDay m_day = BusyDay::asked(1'000'000);
    std::optional<ServerProcess> m_server;
    std::jthread m_shop;
};

QTEST_MAIN(BenchServer)
#include "bench_server.moc"
