#include "core/base/timetext.h"
#include "core/host/localworkbench.h"
#include "tests/support/bills.h"
#include "tests/support/busyday.h"
#include "tests/support/childusage.h"
#include "tests/support/cli.h"

#include <QFileInfo>
#include <QTest>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

constexpr int kDaysUnarchived = 3;
// Merges and the index files come in lumps, so each figure is the mean of this many days.
constexpr int kDaysAveraged = 10;

} // namespace

/// Many small days in one workspace, each with the jobs of a morning. FENHAO_DAYS and FENHAO_ORDERS set the sizes.
class BenchYear : public QObject
{
    Q_OBJECT

private slots:
    void theCostOfADay()
    {
        const Config config = BusyDay::configIn(m_cli.filePath("."));
        valueOrThrow(LocalWorkspaces().create(m_cli.filePath("year"), config).result());
        for (int day = 0; day < m_days; ++day) {
            writeDay(day, config);
            run("feeds", {"run", "year", "--until-idle"});
            run("bill and comparison", {"import", "year", "bill.csv", "--compare"});
            run("closing", {"day", "year", "wechat", dateOf(day), "--close"});
            if (const int old = day - kDaysUnarchived; old >= 0)
                run("archiving", {"archive", "year", dateOf(old), "--out", dateOf(old) + ".zip"});

            const int age = day + 1;
            const auto isNear = [age](int end) { return age > end - kDaysAveraged && age <= end; };
            if (!isNear(m_days / 10) && !isNear(m_days)) {
                m_sums.clear();
                continue;
            }
            run("summary", {"summary", "year"});
            run("verifying the day", {"verify", "year", "--from", dateOf(day), "--to", dateOf(day)});
            run("backup", {"backup", "year", "--out", "backup"});
            run("restore", {"restore", "backup", "restored"});
            QVERIFY(QFile::remove(m_cli.filePath("backup")) && QFile::remove(m_cli.filePath("restored")));
            if (age == m_days / 10 || age == m_days)
                report(age);
        }
        run("verifying everything", {"verify", "year"});
    }

private:
    Instant noonOf(int day) const { return kStart - 2h - 24h * (m_days - day); }
    QString dateOf(int day) const { return toQString(formatDay(Zone("Asia/Shanghai").dayOf(noonOf(day)))); }
    std::string paymentNo(int day, int order) const { return BusyDay{m_orders, true, day}.paymentNo(order); }

    /// One fee in a hundred is a fen off. So many of yesterday's payments are refunded, and one from two months ago.
    void writeDay(int day, const Config &config) const
    {
        std::vector<BillRow> rows;
        for (int order = 0; order < m_orders; ++order) {
            const Instant time = noonOf(day) + 1s * order;
            rows.push_back({paymentNo(day, order), time});
            if (const int paidOn = day - (order == 1 ? 60 : 1); paidOn >= 0 && (order == 1 || order % 100 == 0))
                rows.push_back({paymentNo(paidOn, order), time, 1000, 6, 'R' + paymentNo(day, order)});
        }
        PerSide<std::string> lines;
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const BillRow &row = rows[i];
            const QString key = "payment_no=" + toQString(row.paymentNo) +
                                (row.refundNo.empty() ? QString() : " amount=10 refund_no=" + toQString(row.refundNo));
            lines[Side::Business] += ours(key + (row.refundNo.empty() && i % 100 == 0 ? " fee=0.59" : ""), row.time);
            lines[Side::Channel] += theirs(key, row.time);
        }
        appendTo(config.feeds.front().path, lines[Side::Business]);
        appendTo(config.feeds.back().path, lines[Side::Channel]);
        overwrite(m_cli.filePath("bill.csv"), wechatBill(rows));
    }

    void run(const QString &job, const QStringList &arguments)
    {
        const ChildUsage before = ChildUsage::now();
        const Cli::Outcome outcome = m_cli.run(arguments);
        if (outcome.status != 0)
            qFatal("%s: %s%s", qPrintable(arguments.join(' ')), qPrintable(outcome.out), qPrintable(outcome.error));
        const ChildUsage after = ChildUsage::now();
        m_sums[job].cpu += after.cpu - before.cpu;
        m_sums[job].bytesRead += after.bytesRead - before.bytesRead;
    }

    void report(int age)
    {
        qInfo() << "On day" << age << "the workspace has" << QFileInfo(m_cli.filePath("year")).size() / 1024 << "KiB";
        for (const auto &[job, sum] : std::exchange(m_sums, {}))
            qInfo() << job << "took" << sum.cpu.count() / kDaysAveraged << "ms of CPU, and read"
                    << sum.bytesRead / kDaysAveraged / 1024 << "KiB";
    }

    int m_days = amountFrom("FENHAO_DAYS", 400);
    int m_orders = amountFrom("FENHAO_ORDERS", 2000);
    Cli m_cli;
    std::map<QString, ChildUsage> m_sums;
};

QTEST_GUILESS_MAIN(BenchYear)
#include "bench_year.moc"
