#include "core/base/result.h"
#include "core/base/timetext.h"
#include "tests/support/bills.h"
#include "tests/support/cli.h"

#include <QElapsedTimer>
#include <QJsonObject>
#include <QObject>
#include <QStringList>
#include <QTest>

#include <functional>
#include <random>
#include <thread>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

constexpr int kOrders = 6000;
constexpr int kKillsOfAJob = 3;

/// The command that does what is left of a job, or nothing once it is done.
using Job = std::function<QStringList(const Cli &)>;

/// One order in fifty is missing from our books.
void writeDay(const Cli &cli, int day, Instant start)
{
    std::string lines;
    std::vector<BillRow> bill;
    for (int order = 0; order < kOrders; ++order) {
        const BillRow &row =
            bill.emplace_back(BillRow{'P' + std::to_string(day * kOrders + order), start + order * 1s});
        const QString number = "payment_no=" + toQString(row.paymentNo);
        lines += theirs(number, row.time) + (order % 50 == 0 ? "" : ours(number, row.time));
    }
    cli.write(lines);
    overwrite(cli.filePath("bill.csv"), wechatBill(bill));
}

std::vector<std::pair<const char *, Job>> jobsOf(const QString &date)
{
    const auto always = [](const QStringList &command) { return [command](const Cli &) { return command; }; };
    const QStringList day{"day", "ws", "wechat", date};
    return {{"feeding", always({"run", "ws", "--until-idle"})},
            {"importing", always({"import", "ws", "bill.csv"})},
            {"comparing", always(day + QStringList{"--compare"})},
            {"resolving",
             [](const Cli &cli) {
                 QStringList cases;
                 for (const QJsonValue &row : cli.run({"cases", "ws", "--json"}).jsonLines())
                     cases << QString::number(row["id"].toInt());
                 // A decision is whole or not there.
                 if (!cases.isEmpty() && cases.size() != kOrders / 50)
                     throw Failure(QStringLiteral("%1 cases are open").arg(cases.size()));
                 return cases.isEmpty() ? cases : QStringList{"cases", "ws", "--resolve", "test_traffic"} + cases;
             }},
            {"closing", [day](const Cli &cli) {
                 const bool closed = cli.run(day + QStringList{"--json"}).json()["state"] == "closed";
                 return closed ? QStringList() : day + QStringList{"--close"};
             }}};
}

void finish(const Cli &cli, const QStringList &command)
{
    if (const Cli::Outcome outcome = command.isEmpty() ? Cli::Outcome{0, {}, {}} : cli.run(command);
        outcome.status != 0)
        throw Failure(command.first(2).join(' ') + ": " + outcome.error);
}

QStringList answerOf(const Cli &cli)
{
    QStringList answer = cli.run({"results", "ws", "--json"}).out.split('\n');
    answer.sort();
    return answer << cli.run({"summary", "ws", "--json"}).out;
}

} // namespace

class TestKills : public QObject
{
    Q_OBJECT

private slots:
    /// Two workspaces do the same days' work. One is left in peace, which also shows how long each job takes.
    void endsWithExactlyTheRightAnswer()
    {
        const Cli spared;
        const Cli killed;
        std::mt19937 random(11);
        std::map<std::string, int> killsByJob;
        int days = 0;
        for (int kills = 0; kills < amountFrom("FENHAO_KILLS", 20); ++days) {
            const Instant start = kStart + days * 24h - 24h * 60;
            writeDay(spared, days, start);
            writeDay(killed, days, start);
            for (const auto &[name, job] : jobsOf(toQString(formatDay(Zone("Asia/Shanghai").dayOf(start))))) {
                const QStringList whole = job(spared);
                QElapsedTimer timer;
                timer.start();
                finish(spared, whole);
                const auto length = static_cast<int>(timer.nsecsElapsed() / 1000);
                for (int tries = 0; tries < kKillsOfAJob; ++tries) {
                    const int hits =
                        kill(killed, job(killed), std::uniform_int_distribution(length / 4, length)(random));
                    kills += hits;
                    killsByJob[name] += hits;
                }
                finish(killed, job(killed));
            }
        }
        for (const auto &[name, kills] : killsByJob)
            qInfo() << kills << "kills while" << name.c_str();

        QCOMPARE(answerOf(killed), answerOf(spared));
        const QJsonValue summary = killed.run({"summary", "ws", "--json"}).json();
        QCOMPARE(summary["records"].toInt(), days * (3 * kOrders - kOrders / 50));
        QCOMPARE(summary["verdicts"]["matched"].toInt(), days * (kOrders - kOrders / 50));
        QCOMPARE(summary["stages"]["resolved"].toInt(), days * kOrders / 50);
        QCOMPARE(killed.run({"days", "ws", "--json"}).out.count(R"("state":"closed")"), days);
        QCOMPARE(killed.run({"verify", "ws"}).status, 0);
    }

private:
    /// Returns 1 if it was still running.
    static int kill(const Cli &cli, const QStringList &command, int afterMicroseconds)
    {
        if (command.isEmpty())
            return 0;
        QProcess process;
        cli.start(process, command);
        std::this_thread::sleep_for(std::chrono::microseconds(afterMicroseconds));
        process.kill();
        process.waitForFinished();
        return process.exitStatus() == QProcess::CrashExit ? 1 : 0;
    }
};

QTEST_GUILESS_MAIN(TestKills)
#include "tst_kills.moc"
