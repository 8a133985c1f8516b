#include "core/api/facets/all.h"
#include "core/base/filedigest.h"
#include "core/base/timetext.h"
#include "tests/support/closedday.h"
#include "tests/support/liveworkspace.h"
#include "tests/support/programs.h"
#include "tests/support/readback.h"
#include "tests/support/relay.h"
#include "tests/support/serverprocess.h"
#include "tests/support/wechatstandin.h"
#include "tests/support/wired.h"

#include <QTest>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

std::vector<BillRow> manyRows()
{
    std::vector<BillRow> rows(3000);
    for (std::size_t row = 0; row < rows.size(); ++row)
        rows[row] = {'N' + std::to_string(row), kStart + 24h};
    return rows;
}

} // namespace

class TestServe : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        for (const char *name :
             {"FENHAO_OPERATOR", "FENHAO_PASSPHRASE", "FENHAO_TOKEN", "FENHAO_CA_FILE", "FENHAO_FINGERPRINT"})
            qunsetenv(name);
    }

    void aWorkspaceWithNoOperatorsIsNotServed()
    {
        const Cli::Outcome outcome = Cli().run({"serve", "ws", "--listen", QString::number(freePort())});
        QVERIFY2(outcome.status == 2 && outcome.error.contains("lists no operators"), qPrintable(outcome.error));
    }

    void theCommandLinePrintsTheSameForAServer()
    {
        const Cli cli;
        ClosedDay day;
        day.closeAll();
        addTeam(day.path());
        ServerProcess server(cli, day.path());
        QVERIFY(cli.run({"summary", server.address()}).error.contains("needs a sign-in"));
        qputenv("FENHAO_OPERATOR", "administrator");
        qputenv("FENHAO_PASSPHRASE", "words of administrator");
        const Cli::Outcome untrusted = cli.run({"summary", server.address()});
        QVERIFY2(untrusted.status == 2 && untrusted.error.contains(server.trust().fingerprint),
                 qPrintable(untrusted.error));

        qputenv("FENHAO_CA_FILE", (day.path() + ".crt").toUtf8());
        overwrite(cli.filePath("bill.csv"), wechatBill({{"NEW", kStart + 24h}}));
        QCOMPARE(cli.run({"import", server.address(), "bill.csv"}).status, 0);
        for (const QStringList &command : QList<QStringList>{
                 {"summary", "--json"}, {"results", "--json"}, {"show", "OK1", "--json"}, {"verify"}, {"config"}}) {
            const Cli::Outcome remote = cli.run(QStringList{command.first(), server.address()} + command.mid(1));
            QVERIFY2(remote.status == 0 && !remote.out.isEmpty(), qPrintable(remote.error));
            QCOMPARE(remote.out, cli.run(QStringList{command.first(), day.path()} + command.mid(1)).out);
        }
        QCOMPARE(cli.run({"report", server.address(), "--out", "report.pdf"}).status, 0);
        QVERIFY(contentsOf(cli.filePath("report.pdf")).startsWith("%PDF"));

        // This is the manual's example for a help desk.
        const QString token =
            cli.run({"operators", server.address(), "--token", "helpdesk", "--role", "support"}).out.trimmed();
        const Json hits =
            Json::parse(runProgram("curl", {"--silent", "--noproxy", "*", "--cacert", day.path() + ".crt", "--header",
                                            "Authorization: Bearer " + token, "--data",
                                            R"({"search": {"text": "LONG"}})", server.address() + "/v1/calls/Find"})
                            .toStdString());
        QCOMPARE(hits["keys"][0]["outcome"]["verdict"].get<std::string>(), "missing_business");
        QCOMPARE(hits["keys"][0]["outcome"]["amount"]["amount"].get<std::string>(), "40.00");
        init();
        qputenv("FENHAO_TOKEN", token.toUtf8());
        qputenv("FENHAO_FINGERPRINT", server.trust().fingerprint.toLower().toUtf8());
        QCOMPARE(cli.run({"show", server.address(), "LONG"}).status, 0);
        QCOMPARE(cli.run({"verify", server.address()}).status, 2);

        interrupt(server.process());
        QVERIFY(server.process().waitForFinished() && server.process().exitCode() == 0);
    }

    void aBreakLosesAndDoublesNothing_data()
    {
        QTest::addColumn<bool>("killsServer");
        QTest::newRow("the client is cut off") << false;
        QTest::newRow("the server is killed") << true;
    }

    void aBreakLosesAndDoublesNothing()
    {
        QFETCH(const bool, killsServer);
        const Cli cli;
        ClosedDay day;
        day.closeAll();
        addTeam(day.path());
        ServerProcess server(cli, day.path());
        Relay relay(server.port());
        const auto analyst = signedIn(relay.address(), server.trust(), "analyst");
        const auto broken = [&](Relay::Way way, std::int64_t bytes, auto call) {
            // Once the stream of events and a further connection are open, it is the call itself that is broken.
            QTest::qWait(1500);
            answer(*analyst, call::GetStatus{});
            relay.stallAfter(way, bytes);
            const auto job = analyst->ask(std::move(call));
            if (!QTest::qWaitFor([&relay] { return relay.isStalled(); }, 60'000) || job.isFinished())
                throw Failure("the call was not broken");
            if (killsServer)
                server.kill();
            // This comes before the restart because on Windows the new server would inherit the relay's connections.
            relay.cut();
            if (killsServer)
                server.start();
            return valueOrThrow(job.result());
        };

        const std::int64_t records = day.summary().counts.records;
        overwrite(cli.filePath("bill.csv"), wechatBill(manyRows()));
        const Imported imported =
            valueOrThrow(broken(Relay::Way::Up, 200'000, call::ImportFiles{{{cli.filePath("bill.csv")}}}).at(0));
        QVERIFY(!imported.repeated && imported.file.records == 3000);
        QCOMPARE(day.summary().counts.records, records + 3000);

        const Decision decision =
            broken(Relay::Way::Down, 100, call::Resolve{{day.stamps({"LONG"}), Reason::TestTraffic}});
        QCOMPARE(day.caseOf("LONG").decision, decision.id);
        broken(Relay::Way::Down, 100, call::Comment{day.caseOf("LONG").id, "once"});
        QCOMPARE(day.workspace().audit().count(AuditAction::CaseCommented), 1);

        const Exported exported = broken(Relay::Way::Down, 50'000, call::ExportReport{{}, cli.filePath("report.csv")});
        QCOMPARE(digestOfFile(cli.filePath("report.csv")), exported.sha256);
        QCOMPARE_GE(exported.rows, 3000);
        QCOMPARE(answer(*analyst, call::Verify{}).faults, QStringList());
    }

    /// WeChat Pay, the shop's database, its chat and its repair service are all stand-ins on loopback.
    void aDayGoesFromCallbacksToItsDigestWithNobodyTouchingIt()
    {
        const Zone zone("Asia/Shanghai");
        QTRY_VERIFY_WITH_TIMEOUT(zone.dayOf(wallClock() - 1min) == zone.dayOf(wallClock() + 2min), 200'000);
        const Day yesterday = zone.dayOf(wallClock()) - std::chrono::days(1);
        const Instant noon = zone.toInstant(LocalTime(yesterday.time_since_epoch() + 12h));
        const std::vector<BillRow> paid{
            {"P1", noon}, {"P2", noon}, {"P1", noon + 1h, 3000, 18, "R1"}, {"DROPPED", noon, 4000, 24}};
        WechatStandIn wechat;
        HttpStub chat;
        HttpStub shop;
        chat.response.status = shop.response.status = 200;
        const SqlServer database("sqlite");
        database.run(QString("CREATE TABLE orders (payment_no, kind, refund_no, amount, status DEFAULT 'success', time "
                             "DEFAULT '%1');"
                             "INSERT INTO orders (payment_no, kind, refund_no, amount) VALUES ('P1', 'payment', NULL, "
                             "'100'), ('P2', 'payment', NULL, '100'),"
                             "('P1', 'refund', 'R1', '30'), ('UNPAID', 'payment', NULL, '310');")
                         .arg(toQString(formatReading(noon, zone))));
        qputenv("FENHAO_TEST_HOOK", "hush");
        const quint16 port = freePort();
        const Json soon{{"after_min", 1}, {"interval_s", 1}};
        const Json query{{"type", "sql"}, {"query", "SELECT * FROM orders WHERE time >= :from AND time < :before"}};
        const Cli cli;
        overwrite(cli.filePath("shop.json"),
                  dump({{"feeds",
                         {{{"name", "callbacks"},
                           {"type", "webhook"},
                           {"listen", port},
                           {"callbacks", wechat.callbackSettings()}}}},
                        {"channels",
                         {{"wechat",
                           {{"fetch",
                             {{"channel", merged(wechat.billSettings(), soon)},
                              {"business", merged(merged(database.settings(), query), soon)}}}}}}},
                        {"alerts", {{"webhooks", {{{"url", chat.base().toStdString()}}}}}},
                        {"outbox",
                         {{"type", "webhook"},
                          {"url", shop.base().toStdString()},
                          {"signing_secret", "env:FENHAO_TEST_HOOK"}}}}));
        QCOMPARE(cli.run({"init", "shop.fenhao", "--config", "shop.json"}).status, 0);
        addTeam(cli.filePath("shop.fenhao"));
        const ServerProcess server(cli, "shop.fenhao");

        for (const BillRow &row : paid)
            EVENTUALLY(
                postCallback(port, wechat.callback(row.refundNo.empty() ? "TRANSACTION.SUCCESS" : "REFUND.SUCCESS",
                                                   WechatStandIn::resourceOf(row))),
                "200");
        QTRY_VERIFY_WITH_TIMEOUT(!wechat.stub.requests.empty(), 90'000);
        wechat.bills[QByteArray::fromStdString(formatDay(yesterday))] = wechatBill(paid);
        const auto heard = [](const HttpStub &stub, const char *text) {
            return std::ranges::count_if(stub.requests,
                                         [text](const HttpStub::Request &own) { return own.body.contains(text); });
        };
        EVENTUALLY(heard(chat, R"("state":"digest")"), 1);
        QCOMPARE(heard(chat, "WeChat Pay, yesterday: 3 matched, 2 cases, short ¥310.00, long ¥40.00, ready to close"),
                 1);
        EVENTUALLY(heard(shop, R"("payment_no":"DROPPED")"), 1);
        const auto auditor = signedIn(server.address(), server.trust(), "auditor");
        QCOMPARE(answer(*auditor, call::GetDay{{"wechat", yesterday}}).state, DayState::Compared);
        QCOMPARE(answer(*auditor, call::Verify{}).faults, QStringList());
    }
};

QTEST_GUILESS_MAIN(TestServe)
#include "tst_serve.moc"
