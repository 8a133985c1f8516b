#include "tests/support/bills.h"
#include "tests/support/cli.h"
#include "tests/support/lines.h"
#include "tests/support/programs.h"
#include "tests/support/servers.h"

#include <QByteArray>
#include <QFile>
#include <QHostAddress>
#include <QIODevice>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QObject>
#include <QProcess>
#include <QStringList>
#include <QTcpSocket>
#include <QTest>
#include <Qt>

#include <sqlite3.h>

using namespace fenhao::test;
using Outcome = Cli::Outcome;

class TestCommandLine : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_cli.emplace(); }

    void reportsWhatItMatched()
    {
        write(ours() + theirs() + theirs() + ours("payment_no=P2 fee=0.60 order_no=O2") +
              theirs("payment_no=P2 amount=100.50 fee=0.61") + "oops\n");
        const Outcome run = cli({"run", "ws", "--until-idle"});
        QCOMPARE(run.status, 0);
        QVERIFY(run.out.isEmpty() && run.error.contains("events.jsonl, line 6"));

        QCOMPARE(
            cli({"summary", "ws", "--json"}).out,
            R"({"records":6,"duplicates":1,"quarantined":1,"verdicts":{"mismatch":1,"matched":1},"stages":{"settled":1,"waiting":1},)"
            R"("unconfirmed":0,"provisional":1,"unchecked":0,"findings":{},"totals":[{"channel":"wechat","currency":"CNY","business_total":"200.00",)"
            R"("channel_total":"200.50","unexplained":"0.00","long":"0.00","short":"0.00","fees_forgiven_over":"0.00",)"
            R"("fees_forgiven_under":"0.00"}]})"
            "\n");
        QCOMPARE(
            cli({"results", "ws", "--json"}).out,
            R"({"channel":"wechat","payment_no":"P2","refund_no":"","verdict":"mismatch","fields":["amount"],"delta":"0.50",)"
            R"("fee_delta":"0.01","paid_delta":null,"stage":"waiting","currency":"CNY","unconfirmed":false})"
            "\n");
        QVERIFY(cli({"summary", "ws"}).out.contains("¥200.50"));
        QVERIFY(cli({"results", "ws"}).out.contains("Mismatch: amount"));
        QVERIFY(cli({"show", "ws", "O2"}).out.contains(R"("amount":"100.50")"));
        QCOMPARE(cli({"show", "ws", "P1", "--json"}).json()["keys"][0]["views"]["channel"]["amount"].toString(),
                 "100.00");
        QCOMPARE(cli({"quarantine", "ws"}).out.count('\n'), 1);
        QCOMPARE(cli({"verify", "ws"}).status, 0);
    }

    void failsWithTwoAndSaysWhy_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *arguments, const char *message) {
            QTest::newRow(message) << arguments << message;
        };
        row("", "a command is needed");
        row("frobnicate ws", "is not a command");
        row("init ws", "already exists");
        row("init other --config none.json", "none.json");
        row("summary nowhere", "no such workspace");
        row("summary config.json", "not a Fenhao workspace");
        row("summary ws --jsn", "jsn");
        row("show ws", "ID is missing");
        row("show ws P404", "nothing is known");
        row("cases ws --resolve accepted", "name the cases");
        row("cases ws 7 --comment hello", "no case #7");
        row("cases ws --view sideways", "is not one of open, mine");
        row("read none.csv", "none.csv: there is no such file");
        row("read config.json --side left", "“left” is not one of business, channel");
        row("compare a b", "--channel is needed");
        row("compare config.json b --channel c --summary config.json", "the summary cannot go there");
        row("day ws wechat yesterday", "is not a day");
        row("day ws wechat 2026-11-11", "no channel named");
    }

    void failsWithTwoAndSaysWhy()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, message);
        const Outcome outcome = cli(arguments.split(' ', Qt::SkipEmptyParts));
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.error.contains(message), qPrintable(outcome.error));
        QVERIFY(!QFile::exists(m_cli->filePath("other")));
    }

    void casesAreListedCommentedOnResolvedAndApproved()
    {
        overwrite(
            m_cli->filePath("config.json"),
            R"({"cases": {"approval": true, "approval_above": 5}, "feeds": [{"name": "all", "path": "events.jsonl"}]})");
        QCOMPARE(cli({"config", "ws", "--set", "config.json"}).status, 0);
        write(ours() + theirs() + ours("refund_no=R1 amount=110") + theirs("refund_no=R1 amount=110"));
        QCOMPARE(cli({"run", "ws", "--until-idle"}).status, 0);
        QCOMPARE(cli({"summary", "ws", "--json"}).json()["findings"]["over_refunded"].toInt(), 1);
        QVERIFY(cli({"cases", "ws"}).out.contains("Refunds exceed the payment"));

        qputenv("FENHAO_PASSPHRASE", "the same words");
        qputenv("FENHAO_NEW_PASSPHRASE", "the same words");
        QCOMPARE(cli({"operators", "ws", "--set", "boss", "--role", "administrator"}).status, 0);
        QCOMPARE(cli({"operators", "ws", "--set", "ana", "--role", "analyst", "--operator", "boss"}).status, 0);
        QVERIFY(cli({"cases", "ws"}).error.contains("Sign in"));
        QCOMPARE(cli({"run", "ws", "--until-idle"}).status, 0);

        const auto as = [this](const char *name, const QStringList &arguments) {
            return cli(QStringList{"cases", "ws", "#1", "--operator", name} + arguments);
        };
        QCOMPARE(as("ana", {"--comment", "<b>&%1 \"x\""}).status, 0);
        QCOMPARE(as("ana", {"--resolve", "claimed", "--json"}).json()["state"].toString(), "proposed");
        QVERIFY(as("ana", {"--approve"}).error.contains("someone else"));
        QCOMPARE(as("boss", {"--approve"}).status, 0);
        QCOMPARE(as("ana", {"--json"}).json()["reason"].toString(), "claimed");
        QVERIFY(cli({"show", "ws", "#1", "--operator", "ana"}).out.contains("ana wrote: <b>&%1 \"x\""));
        QCOMPARE(cli({"ticket", "ws", "R1", "Where is it?", "--operator", "ana"}).out, "#2\n");
        QCOMPARE(cli({"verify", "ws", "--operator", "boss"}).status, 0);
    }

    void readsAndComparesFilesWithNoWorkspace()
    {
        const std::string bill =
            wechatBill({{"P1"}, {.paymentNo = "P2", .amount = 10'050}, {.fee = -60, .refundNo = "R1"}});
        overwrite(m_cli->filePath("bill"), gzipped(bill));
        QCOMPARE(
            cli({"read", "bill"}).out.section('\n', 2),
            R"({"side":"channel","channel":"wechat","kind":"refund","payment_no":"P1","refund_no":"R1","status":"success",)"
            R"("time":"2026-11-11T14:00:00+08:00","amount":"100.00","currency":"CNY","paid":"100.00","fee":"-0.60","channel_txn_id":"50R1"})"
            "\n");

        overwrite(m_cli->filePath("books"), businessExport({{"P1"}, {"P2"}, {.fee = -60, .refundNo = "R1"}}));
        QVERIFY(cli({"compare", "absent", "bill", "--channel", "wechat", "--summary", "new.json"})
                    .error.contains("no such file"));
        const Outcome compared =
            cli({"compare", "books", "bill", "--channel", "wechat", "--json", "--summary", "summary.json"});
        QCOMPARE(compared.status, 1);
        QCOMPARE(
            compared.out,
            R"({"channel":"wechat","payment_no":"P2","refund_no":"","verdict":"mismatch","fields":["amount"],"delta":"0.50",)"
            R"("fee_delta":"0.00","paid_delta":null,"currency":"CNY","near_cut_off":false})"
            "\n");
        QFile file(m_cli->filePath("summary.json"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QJsonDocument written = QJsonDocument::fromJson(file.readAll());
        QVERIFY(written["records"] == 6 && written["verdicts"]["matched"] == 2 &&
                written["totals"][0]["channel_total"] == "100.50");

        overwrite(m_cli->filePath("rules.json"), R"({"channels": {"wechat": {"ignore_fields": ["amount"]}}})");
        QCOMPARE(cli({"compare", "books", "bill", "--channel", "wechat", "--config", "rules.json"}).status, 0);
        QVERIFY(cli({"compare", "bill", "books", "--channel", "wechat"}).error.contains("not our books"));

        overwrite(m_cli->filePath("bill"), bill.substr(0, bill.rfind("总交易单数")));
        for (const Outcome &refused : {cli({"read", "bill"}), cli({"compare", "books", "bill", "--channel", "wechat"})})
            QVERIFY2(refused.status == 2 && refused.out.isEmpty() && refused.error.contains("cut off"),
                     qPrintable(refused.error));
    }

    void importsComparesAndClosesADay_data()
    {
        QTest::addColumn<bool>("whileRunning");
        QTest::newRow("alone") << false;
        QTest::newRow("while another process runs it") << true;
    }

    void importsComparesAndClosesADay()
    {
        QFETCH(bool, whileRunning);
        QProcess running;
        if (whileRunning) {
            start(running, {"run", "ws"});
            QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(m_cli->filePath("ws.lock")), 30'000);
        }
        overwrite(m_cli->filePath("bill"), wechatBill({{"P1"}, {"P2"}}));
        overwrite(m_cli->filePath("books"), businessExport({{"P1"}}) + "payment,P3,,success,never,1,0\n");
        QCOMPARE(
            cli({"import", "ws", "books", "--side", "business", "--channel", "wechat", "--json"}).json()["quarantined"],
            1);
        QCOMPARE(cli({"import", "ws", "bill", "--compare"}).status, 0);
        QVERIFY(cli({"import", "ws", "bill"}).out.contains("imported before"));
        QCOMPARE(cli({"days", "ws", "--json"}).json()["comparison"]["totals"][0]["long"], "100.00");
        QCOMPARE(cli({"day", "ws", "wechat", "2026-11-11", "--lines", "--json"}).json()["payment_no"], "P2");

        QVERIFY(cli({"day", "ws", "wechat", "2026-11-11", "--close"}).error.contains("in quarantine"));
        QCOMPARE(cli({"quarantine", "ws", "--dismiss", "a test order"}).status, 0);
        QVERIFY(cli({"day", "ws", "wechat", "2026-11-11", "--close"}).out.contains("open cases carried forward: 1"));
        const QString seal = cli({"day", "ws", "wechat", "2026-11-11", "--json"}).json()["seal"].toString();
        QVERIFY(cli({"verify", "ws", "--seal", seal}).out.contains("The seal holds"));
        QCOMPARE(cli({"verify", "ws", "--seal", '1' + seal}).status, 1);
        for (const char *name : {"r.csv", "r.XLSX", "r.pdf"})
            QCOMPARE(cli({"report", "ws", "--out", name, "--json"}).json()["rows"].toInt(), 1);
        QCOMPARE(cli({"report", "ws", "--out", "r.pdf", "--kind", "roll-forward", "--from", "2026-11-12", "--to",
                      "2026-11-11"})
                     .status,
                 2);
        QCOMPARE(cli({"backup", "ws", "--out", "copy"}).status, 0);
        QCOMPARE(cli({"archive", "ws", "2026-11-11", "--out", "day.zip"}).status, 0);
        interrupt(running);
        running.waitForFinished();
        QCOMPARE(cli({"restore", "copy", "again"}).status, 0);
        QCOMPARE(cli({"verify", "day.zip", "--json"}).json()["totals"],
                 cli({"summary", "again", "--json"}).json()["totals"]);
        appendTo(m_cli->filePath("day.zip"), "x");
        QCOMPARE(cli({"verify", "day.zip"}).status, 1);
    }

    void everyCommandHasHelp()
    {
        for (const QString command :
             {"init",   "run",     "summary", "results", "show",   "quarantine", "verify", "config",
              "read",   "compare", "import",  "days",    "day",    "test",       "secret", "alerts",
              "advice", "report",  "bundle",  "archive", "backup", "restore"}) {
            QVERIFY(cli({"--help"}).out.contains("  " + command + ' '));
            QVERIFY(cli({command, "--help"}).out.startsWith("Usage: fenhao-cli " + command + ' '));
        }
    }

    void verifyExitsWithOneOnAFault()
    {
        sqlite3 *database = nullptr;
        sqlite3_open(qPrintable(m_cli->filePath("ws")), &database);
        sqlite3_exec(database, "UPDATE audit SET actor = 'someone else'", nullptr, nullptr, nullptr);
        sqlite3_close(database);
        QCOMPARE(cli({"verify", "ws"}).status, 1);
    }

    void othersReadAndConfigureWhileOneRuns()
    {
        QProcess running;
        start(running, {"run", "ws"});
        write(ours("fee=0.60") + theirs("fee=0.70"));
        QTRY_COMPARE_WITH_TIMEOUT(summary()["verdicts"]["mismatch"].toInt(), 1, 30'000);
        QVERIFY(cli({"run", "ws"}).error.contains("already being run"));

        overwrite(m_cli->filePath("config.json"), R"({"channels": {"wechat": {"fee_tolerance": "0.10"}}})");
        QCOMPARE(cli({"config", "ws", "--set", "config.json"}).status, 0);
        QTRY_COMPARE_WITH_TIMEOUT(summary()["verdicts"]["explained"].toInt(), 1, 30'000);
        interrupt(running);
        QVERIFY(running.waitForFinished());
        QVERIFY(running.exitStatus() == QProcess::NormalExit && running.exitCode() == 0);
    }

    void servesMetricsAndHealthOnlyWhenAsked()
    {
        const quint16 port = freePort();
        const auto get = [port](const QByteArray &path) {
            QTcpSocket socket;
            socket.connectToHost(QHostAddress::LocalHost, port);
            socket.write("GET " + path + " HTTP/1.1\r\nConnection: close\r\n\r\n");
            socket.waitForDisconnected();
            return socket.readAll();
        };
        QProcess running;
        start(running, {"run", "ws", "--metrics", QString::number(port)});
        QTRY_VERIFY_WITH_TIMEOUT(get("/health").startsWith("HTTP/1.1 200"), 30'000);
        write(ours("channel=a\"b") + "torn\n");
        QTRY_VERIFY_WITH_TIMEOUT(get("/metrics").contains("\nfenhao_records_total 2\n"), 30'000);
        QVERIFY(get("/metrics").contains("\nfenhao_unexplained{channel=\"a\\\"b\",currency=\"CNY\"} 0.00\n"));
        QVERIFY(get("/").startsWith("HTTP/1.1 404"));
        QVERIFY(cli({"run", "ws", "--metrics", QString::number(port)}).error.contains("cannot listen"));

        const Outcome tested = cli({"test", "ws"});
        QVERIFY2(tested.status == 2 && tested.out.contains("1 of its first 2 records") &&
                     tested.out.contains("¥100.00"),
                 qPrintable(tested.out));
        QVERIFY(QFile::remove(m_cli->filePath("events.jsonl")));
        QTRY_VERIFY_WITH_TIMEOUT(get("/health").startsWith("HTTP/1.1 503"), 30'000);
        interrupt(running);
        QVERIFY(running.waitForFinished() && running.exitCode() == 0);
    }

    void anAlertAboutLostRecordsStandsUntilDismissed()
    {
        write(ours());
        cli({"run", "ws", "--until-idle"});
        overwrite(m_cli->filePath("events.jsonl"), theirs());
        cli({"run", "ws", "--until-idle"});
        const QString gap = cli({"alerts", "ws", "--json"}).out.split('\n').filter("feed_gap").value(0);
        const QString id = QString::number(Outcome{0, gap, {}}.json()["id"].toInt());
        QCOMPARE(cli({"alerts", "ws", "--dismiss", id}).status, 0);
        QVERIFY(!cli({"alerts", "ws", "--json"}).out.contains("feed_gap"));
        QCOMPARE(cli({"alerts", "ws", "--dismiss", id}).status, 2);
    }

private:
    void write(std::string_view lines) { m_cli->write(lines); }
    void start(QProcess &process, const QStringList &arguments) { m_cli->start(process, arguments); }
    Outcome cli(const QStringList &arguments) { return m_cli->run(arguments); }
    QJsonValue summary() { return cli({"summary", "ws", "--json"}).json(); }

    std::optional<Cli> m_cli;
};

QTEST_GUILESS_MAIN(TestCommandLine)
#include "tst_commandline.moc"
