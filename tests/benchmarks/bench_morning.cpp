#include "core/api/facets/admin.h"
#include "core/api/facets/cases.h"
#include "core/api/facets/days.h"
#include "core/api/facets/funds.h"
#include "core/api/facets/imports.h"
#include "core/api/facets/status.h"
#include "core/host/localworkbench.h"
#include "tests/support/bills.h"
#include "tests/support/busyday.h"
#include "tests/support/childusage.h"
#include "tests/support/cli.h"
#include "tests/support/fundfiles.h"
#include "tests/support/liveworkspace.h"

#include <QElapsedTimer>
#include <QFile>
#include <QFileInfo>
#include <QTest>
#include <QThread>

#include <random>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

constexpr std::int64_t kRowsOfAShard = 500'000;

} // namespace

/// What a team does each morning, and on a bad day, through the command line. FENHAO_ORDERS sets the day's size.
class BenchMorning : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        for (std::int64_t first = 0; first < m_orders; first += kRowsOfAShard) {
            std::vector<BillRow> rows;
            for (std::int64_t order = first; order < std::min(m_orders, first + kRowsOfAShard); ++order)
                rows.push_back({BusyDay{m_orders}.paymentNo(order), kStart - 14h + Duration(24h) * order / m_orders,
                                1000 + order % 50'000});
            m_bills << m_cli.filePath(QString("bill%1.csv").arg(first));
            overwrite(m_bills.back(), wechatBill(rows));
            const std::string table = businessExport(rows);
            appendTo(m_cli.filePath("books.csv"), table.substr(first == 0 ? 0 : table.find('\n') + 1));
        }
        writeFeed({"books.csv"}, "business");
        writeFeed(m_bills, "channel");
    }

    void aStreamedDay()
    {
        create("streamed", BusyDay::configIn(m_cli.filePath(".")));
        measure("both feeds", {"run", "streamed", "--until-idle"});
        measure("verify", {"verify", "streamed"});
        measure("the bill, and the comparison", QStringList{"import", "streamed", "--compare"} + m_bills);
        QCOMPARE(statusOf("streamed").summary.verdicts[Verdict::Matched], m_orders);
        measure("withdrawing one of the bill's shards",
                {"withdraw", "streamed", m_bills.front(), "--note", "a mistake"});
    }

    void filesOnly()
    {
        create("files", {});
        measure("the export", {"import", "files", "books.csv", "--side", "business", "--channel", "wechat"});
        measure("the bill, and the comparison", QStringList{"import", "files", "--compare"} + m_bills);
        const Summary summary = statusOf("files").summary;
        QCOMPARE(summary.verdicts[Verdict::Matched], m_orders);
        qInfo() << QFileInfo(m_cli.filePath("files")).size() / summary.counts.records << "bytes a record";
        measure("the fund bill, and the tie", {"import", "files", writeFundBill()});
        const Funds funds = valueOrThrow(LocalWorkbench(m_cli.filePath("files")).ask(call::GetFunds{}).result());
        QVERIFY(funds.differences.empty() && funds.balances.at(0)[FundLine::Unsettled].minor == 0);
    }

    void oneSideMissingAndThenItsBacklog()
    {
        const Config config = BusyDay::configIn(m_cli.filePath("."));
        const QString feed = config.feeds.back().path;
        create("outage", config);
        QVERIFY(QFile::rename(feed, feed + ".away"));
        overwrite(feed, {});
        measure("one feed", {"run", "outage", "--until-idle"});
        QVERIFY(QFile::remove(feed) && QFile::rename(feed + ".away", feed));
        measure("the other's backlog", {"run", "outage", "--until-idle"});
        QCOMPARE(statusOf("outage").summary.verdicts[Verdict::Matched], m_orders);
    }

    /// The comparison has only the first shard of the bill, so it opens a case for every other order.
    void howLongAFeedWaitsForAJob()
    {
        LiveWorkspace live(LiveWorkspace::withFeed({{"path", m_cli.filePath("live.jsonl").toStdString()}}));
        overwrite(m_cli.filePath("live.jsonl"), {});
        live.start();
        Workbench &workbench = live.workbench();
        watch("the export", live,
              workbench.ask(call::ImportFiles{{{m_cli.filePath("books.csv"), {Side::Business, "wechat"}}}}));
        watch("a shard of the bill", live, workbench.ask(call::ImportFiles{{{m_bills.front()}}}));
        const DayKey day{"wechat", Day(std::chrono::year(2026) / 11 / 11)};
        watch("a comparison that opens a flood of cases", live, workbench.ask(call::CompareDay{day, true}));

        Resolution all{
            valueOrThrow(workbench.ask(call::SelectCases{{.verdicts = {Verdict::MissingChannel}}}).result()).cases,
            Reason::Claimed, "why"};
        qInfo() << all.cases.size() << "cases are open";
        if (!all.cases.empty()) {
            watch("a decision on them all", live, workbench.ask(call::Resolve{all}));
            watch("its reversal", live, workbench.ask(call::Reverse{1, "why"}));
        }
        const auto changeRules = [&](const char *name, const CompareRules &rules) {
            Config config = live.status().config;
            config.channels["wechat"].compare = rules;
            QVERIFY(replaceConfig(workbench, config));
            watch(name, workbench, live.path(), [&live] { return !live.status().configPending; });
        };
        changeRules("a change of the fee tolerance", {.feeTolerance = 500});
        changeRules("a change that reaches every key", {.timeTolerance = 1min});
        watch("the withdrawal of the shard", live, workbench.ask(call::Withdraw{{WithdrawalKind::File, 2}, "why"}));
    }

    void refundsOfAnArchivedDay()
    {
        const QString feed = m_cli.filePath("live.jsonl");
        overwrite(feed, {});
        m_lines = 0;
        create("archived",
               valueOrThrow(parseConfig(dump(LiveWorkspace::withFeed({{"path", feed.toStdString()}})), {})));
        measure("the export", {"import", "archived", "books.csv", "--side", "business", "--channel", "wechat"});
        measure("the bill", QStringList{"import", "archived", "--compare"} + m_bills);
        measure("closing", {"day", "archived", "wechat", "2026-11-11", "--close"});
        measure("archiving", {"archive", "archived", "2026-11-11", "--out", "day.zip"});

        QProcess engine;
        m_cli.start(engine, {"run", "archived"});
        LocalWorkbench workbench(m_cli.filePath("archived"));
        std::mt19937_64 random(1);
        std::string refunds;
        for (; m_lines < 1000; ++m_lines) {
            const std::string number =
                BusyDay{m_orders}.paymentNo(static_cast<std::int64_t>(random() >> 1U) % m_orders);
            refunds += theirs(
                QString("kind=refund amount=0.01 refund_no=R%1 payment_no=%2").arg(m_lines).arg(toQString(number)),
                kStart + 96h);
        }
        appendTo(feed, refunds);
        watch("the checks of 1,000 refunds", workbench, m_cli.filePath("archived"), [&] {
            const WorkspaceStatus status = valueOrThrow(workbench.ask(call::GetStatus{}).result());
            return status.feeds.front().counts.records == m_lines && status.summary.unchecked == 0;
        });
        engine.terminate();
        QVERIFY(engine.waitForFinished());
    }

    /// Each record has some 3 KB besides its fields, a third of which is random, as a signature and a ciphertext are.
    void longRecords()
    {
        const Config config = BusyDay::configIn(m_cli.filePath("."));
        const std::int64_t orders = m_orders / 10;
        std::mt19937_64 random(1);
        for (const Side side : allOf<Side>()) {
            const QString &feed = config.feeds.at(side == Side::Business ? 0 : 1).path;
            overwrite(feed, {});
            for (std::int64_t order = 0; order < orders; ++order) {
                QByteArray noise(750, '\0');
                std::ranges::generate(noise, [&random] { return static_cast<char>(random()); });
                const QString fields =
                    QString("payment_no=P%1 signature=%2 detail=%3")
                        .arg(QString::number(order), noise.toBase64(), QString("goods_and_address,").repeated(110));
                appendTo(feed, line(toQString(nameOf(side)), fields, kStart + Duration(order)));
            }
        }
        create("long", config);
        measure("feeds with records of 3 KB", {"run", "long", "--until-idle"});
        qInfo() << QFileInfo(m_cli.filePath("long")).size() / (2 * orders) << "bytes a record";
    }

    void onePaymentsRefunds()
    {
        for (const int count : {10'000, 100'000}) {
            std::string lines = theirs("amount=100000");
            for (int refund = 0; refund < count; ++refund)
                lines += theirs(QString("kind=refund amount=0.01 refund_no=R%1").arg(refund));
            const QString name = QString("%1 refunds").arg(count);
            overwrite(m_cli.filePath("refunds.jsonl"), lines);
            create(name, {});
            measure(qPrintable(name), {"import", name, "refunds.jsonl"});
        }
    }

    void aBacklogShuffledOverManyDays()
    {
        for (const int days : {1, 300}) {
            const Config config = BusyDay::configIn(m_cli.filePath("."));
            PerSide<std::string> feeds;
            std::mt19937_64 random(1);
            for (std::int64_t order = 0; order < m_orders / 2; ++order) {
                const Instant time = kStart - 24h * static_cast<int>(random() % static_cast<unsigned>(days));
                feeds[Side::Business] += ours(QString("payment_no=P%1").arg(order), time);
                feeds[Side::Channel] += theirs(QString("payment_no=P%1").arg(order), time);
            }
            overwrite(config.feeds.front().path, feeds[Side::Business]);
            overwrite(config.feeds.back().path, feeds[Side::Channel]);
            const QString name = QString("%1 days").arg(days);
            create(name, config);
            measure(qPrintable(name), {"run", name, "--until-idle"});
        }
    }

private:
    void writeFeed(const QStringList &files, const QString &side) const
    {
        for (const QString &file : files) {
            QProcess process;
            process.setStandardOutputFile(
                BusyDay::configIn(m_cli.filePath(".")).feeds.at(side == u"business" ? 0 : 1).path, QIODevice::Append);
            m_cli.start(process, {"read", file, "--side", side, "--channel", "wechat"});
            QVERIFY(process.waitForFinished(-1) && process.exitCode() == 0);
        }
    }

    void create(const QString &name, const Config &config) const
    {
        valueOrThrow(LocalWorkspaces().create(m_cli.filePath(name), config).result());
    }
    WorkspaceStatus statusOf(const QString &name) const
    {
        return valueOrThrow(LocalWorkbench(m_cli.filePath(name)).ask(call::GetStatus{}).result());
    }

    /// The bill has two rows for each order, and is written in pieces so that it need not fit in memory.
    QString writeFundBill() const
    {
        const QString path = m_cli.filePath("funds.csv");
        std::int64_t balance = 0;
        for (std::int64_t first = 0; first < m_orders; first += kRowsOfAShard) {
            std::vector<FundMove> moves;
            const std::int64_t opening = balance;
            for (std::int64_t order = first; order < std::min(m_orders, first + kRowsOfAShard); ++order) {
                moves.push_back({FundMove::Kind::Payment, -10, static_cast<int>(86'400 * order / m_orders),
                                 BusyDay{m_orders}.paymentNo(order), 1000 + order % 50'000, -60});
                balance += moves.back().net();
            }
            const std::string bill = wechatFundBill(moves, opening);
            const std::size_t start = first == 0 ? 0 : bill.find('\n') + 1;
            appendTo(path, bill.substr(start, bill.rfind("资金流水总笔数") - start));
        }
        appendTo(path, QString("资金流水总笔数,收入笔数,收入金额,支出笔数,支出金额\r\n`%1,`%2,`%3,`%2,`%4\r\n")
                           .arg(2 * m_orders)
                           .arg(m_orders)
                           .arg(toQString(yuanText(balance + 60 * m_orders)), toQString(yuanText(60 * m_orders)))
                           .toStdString());
        return path;
    }

    void measure(const char *job, const QStringList &arguments) const
    {
        const Duration before = ChildUsage::now().cpu;
        QElapsedTimer timer;
        timer.start();
        QProcess process;
        m_cli.start(process, arguments);
        QVERIFY(process.waitForFinished(-1));
        QVERIFY2(process.exitCode() == 0, process.readAllStandardError().constData());
        qInfo() << job << "took" << timer.elapsed() << "ms, and" << (ChildUsage::now().cpu - before).count()
                << "ms of CPU";
    }

    /// Writes one line after another to the feed until the work is over, and times each until it is committed.
    void watch(const char *name, Workbench &workbench, const QString &path, const std::function<bool()> &isOver)
    {
        qint64 longestWait = 0;
        qint64 largestLog = 0;
        QElapsedTimer whole;
        whole.start();
        while (!isOver()) {
            QElapsedTimer timer;
            timer.start();
            appendTo(m_cli.filePath("live.jsonl"), ours(QString("channel=alipay payment_no=L%1").arg(++m_lines)));
            while (valueOrThrow(workbench.ask(call::GetStatus{}).result()).feeds.front().counts.records < m_lines)
                QThread::msleep(10);
            longestWait = std::max(longestWait, timer.elapsed());
            largestLog = std::max(largestLog, QFileInfo(path + "-wal").size());
        }
        qInfo() << "During" << name << "of" << whole.elapsed() << "ms, a line waited at most" << longestWait
                << "ms, and the log reached" << largestLog / 1024 / 1024 << "MiB";
    }

    template <typename T>
    void watch(const char *name, LiveWorkspace &live, const Job<T> &job)
    {
        watch(name, live.workbench(), live.path(), [&job] { return job.isFinished(); });
        QVERIFY(job.result());
    }

    std::int64_t m_orders = BusyDay::asked(1'000'000).orders;
    std::int64_t m_lines = 0;
    Cli m_cli;
    QStringList m_bills;
};

QTEST_GUILESS_MAIN(BenchMorning)
#include "bench_morning.moc"
