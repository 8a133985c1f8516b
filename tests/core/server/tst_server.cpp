#include "core/api/facets/all.h"
#include "core/base/json.h"
#include "core/server/apiservice.h"
#include "core/wording/notificationtext.h"
#include "tests/support/bills.h"
#include "tests/support/closedday.h"
#include "tests/support/relay.h"
#include "tests/support/wired.h"

#include <QFile>
#include <QRegularExpression>
#include <QTcpSocket>
#include <QTest>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

const QString kToken(40, 't');

} // namespace

class TestServer : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QCoreApplication::setApplicationVersion("2.0");
        m_day.configure([](Config &config) {
            config.cases.approval = true;
            config.cases.approvalAbove = 0;
            config.alerts.webhooks = {{Connector::AlertHook, {{Option::Url, "env:ROBOT"}}}};
            config.outbox = Connection{
                Connector::OutboxHook,
                {{Option::Url, "http://127.0.0.1:1/hook?key=env:HOOK_KEY"}, {Option::SigningSecret, "env:HOOK"}}};
        });
        m_day.closeAll();
        addTeam(m_day.path());
    }

    void init()
    {
        m_served.emplace(m_day.path());
        m_boss = m_served->signIn("administrator");
    }

    void cleanup() { m_boss.reset(); }

    void aCertificateThatNobodyVouchesForIsRefusedAndNamed()
    {
        for (const QString &fingerprint : {QString(), QString(64, '0')}) {
            const Error error = RemoteWorkbench(m_served->address(), {fingerprint})
                                    .ask(call::SignIn{"analyst", "words of analyst"})
                                    .result()
                                    .error();
            QVERIFY2(error.code == ErrorCode::NeedsConsent && error.text.contains(serversFingerprint()),
                     qPrintable(error.text));
        }
        QCOMPARE(answer(*m_boss, call::ListSessions{}).size(), 1U);
    }

    void thereIsNoPlainText()
    {
        QTcpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, m_served->port());
        socket.write("GET /v1/openapi.json HTTP/1.1\r\nHost: a\r\n\r\n");
        QTRY_COMPARE(socket.state(), QAbstractSocket::UnconnectedState);
        QVERIFY(!socket.readAll().contains("HTTP"));
        QVERIFY(serverAddressFrom("http://host:8443").error().text.contains("only HTTPS"));
        QCOMPARE(serverAddressFrom(" Host：8443/ ").value(), "https://host:8443");
    }

    void aClientOfAnotherVersionIsToldWhatToDo()
    {
        const HttpResponse response = send({"POST", "/v1/calls/SignIn", {{"fenhao-version", "1.0"}}, "{}"});
        QVERIFY(toQString(response.body).contains("Install 2.0 here"));
    }

    void aChangeOfRoleTakesEffectAtOnce()
    {
        const Operator before{"helpdesk", OperatorRole::Support, true};
        answer(*m_boss, call::SetOperator{before, kToken});
        RemoteWorkbench script(m_served->address(), {serversFingerprint()}, kToken);
        QCOMPARE(outcomeOf(script.ask(call::Comment{1, "from a script"})), "done");
        QCOMPARE(answer(script, call::GetCaseDossier{1}).caseHistory.back().act.actor, "helpdesk");
        answer(*m_boss, call::SetOperator{{"helpdesk", OperatorRole::Auditor, true}, {}, before});
        QCOMPARE(outcomeOf(script.ask(call::Comment{1, "again"})), "forbidden");
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("a sign-in failed from"));
        QCOMPARE(outcomeOf(script.ask(call::SignIn{"helpdesk", kToken})), "sign_in_needed");
        answer(*m_boss, call::RemoveOperator{"helpdesk"});
        QCOMPARE(outcomeOf(script.ask(call::GetStatus{})), "sign_in_needed");
    }

    void aSessionEnds_data()
    {
        QTest::addColumn<QString>("how");
        for (const char *how : {"revoked", "expired", "new passphrase"})
            QTest::newRow(how) << how;
    }

    void aSessionEnds()
    {
        QFETCH(const QString, how);
        const auto auditor = m_served->signIn("auditor");
        m_served->stop();
        m_served->start();
        QCOMPARE(outcomeOf(auditor->ask(call::ListCases{})), "done");
        const Operator person{"auditor", OperatorRole::Auditor};
        if (how == "revoked")
            answer(*m_boss, call::EndSessions{"Auditor"});
        else if (how == "expired")
            m_day.workspace().database().run(
                "UPDATE sessions SET until_ms = until_ms - 12 * 3600000 WHERE name = 'auditor'");
        else
            answer(*m_boss, call::SetOperator{person, "words of auditor", person});
        QCOMPARE(outcomeOf(auditor->ask(call::ListCases{})), "sign_in_needed");
    }

    void failedSignInsAreLoggedAndSlowed()
    {
        const auto tryWith = [this](const char *passphrase) {
            return send({"POST", "/v1/calls/SignIn", {}, dump({{"name", "analyst"}, {"passphrase", passphrase}})});
        };
        for (int round = 0; round < 3; ++round) {
            QTest::ignoreMessage(QtWarningMsg, QRegularExpression("a sign-in failed from .*127.0.0.1"));
            QCOMPARE(tryWith("a guess").status, 401);
        }
        QCOMPARE(outcomeOf(m_boss->ask(call::ListCases{})), "done");
        QTRY_COMPARE(tryWith("words of analyst").status, 200);

        SignInThrottle throttle;
        Instant now = kStart;
        QList<qint64> waits;
        for (int round = 0; round < 10; ++round) {
            QVERIFY(!throttle.begin("a", now));
            throttle.end("a", false, now);
            const Duration wait = round < 2 ? Duration() : throttle.begin("a", now).value();
            waits << wait / 1s;
            now += wait;
        }
        QCOMPARE(waits, (QList<qint64>{0, 0, 1, 2, 4, 8, 16, 32, 60, 60}));
        QVERIFY(!throttle.begin("b", now));
    }

    void tooMuchIsRefused()
    {
        QCOMPARE(send({"POST", "/v1/calls/SignIn", {}, std::string(5000, ' ')}).status, 413);
        const Error error = m_boss->ask(call::Comment{1, QString(ApiService::kMostCallBytes, 'x')}).result().error();
        QCOMPARE(error.text, "That is more than the server takes at once.");

        for (const int rows : {-1, 10'001})
            QCOMPARE(outcomeOf(m_boss->ask(call::ListKeys{{}, {.after = rows}})), "invalid");
        QCOMPARE_LT(answer(*m_boss, call::GetTrends{{}, 1'000'000h}).points.size(), 10'000U);
        QCOMPARE(outcomeOf(m_boss->ask(call::DeclareQuietDay{{"wechat", Day(std::chrono::days(-100'000'000))}})),
                 "invalid");

        RequestThrottle throttle;
        const auto admitted = [&throttle](Instant now) {
            int count = 0;
            while (throttle.admit("token", now))
                ++count;
            return count;
        };
        QCOMPARE(admitted(kStart), 1000);
        QVERIFY(throttle.admit("another", kStart));
        QCOMPARE(admitted(kStart + 1s), 250);
    }

    void supportGetsNoRawRecordAndNoSecretsPlace()
    {
        const auto support = m_served->signIn("support");
        const call::GetDossier dossier{{"wechat", "LONG", {}}};
        QVERIFY(!answer(*m_boss, dossier).evidence.at(0).raw.empty());
        QVERIFY(answer(*support, dossier).evidence.at(0).raw.empty());
        QVERIFY(toQString(formatConfig(answer(*m_boss, call::GetStatus{}).config)).contains("env:HOOK"));
        QVERIFY(!toQString(formatConfig(answer(*support, call::GetStatus{}).config)).contains("env:"));
    }

    void noCallReachesBeyondWhatTheOwnerAllowed_data()
    {
        QTest::addColumn<QString>("change");
        QTest::newRow("a file") << R"({"feeds": [{"path": "/srv/private"}]})";
        QTest::newRow("a secret to a new host") << R"({"outbox": {"url": "http://127.0.0.1:2/"}})";
        QTest::newRow("a folder for backups") << R"({"backups": {"folder": "/srv/public"}})";
        QTest::newRow("a recheck")
            << R"({"channels": {"wechat": {"recheck": {"channel": {"url": "http://127.0.0.1:2/{payment_no}"}}}}})";
        QTest::newRow("a query")
            << R"({"channels": {"wechat": {"fetch": {"business": {"type": "sql", "driver": "sqlite",)"
               R"( "database": "/srv/private", "query": "SELECT :from, :before"}}}}})";
    }

    void noCallReachesBeyondWhatTheOwnerAllowed()
    {
        QFETCH(const QString, change);
        const WorkspaceStatus status = answer(*m_boss, call::GetStatus{});
        Json json = Json::parse(formatConfig(status.config));
        json.merge_patch(Json::parse(change.toStdString()));
        QCOMPARE(
            outcomeOf(m_boss->ask(call::SetConfig{valueOrThrow(parseConfig(dump(json), "/")), status.configVersion})),
            "forbidden");
        Config harmless = status.config;
        harmless.company = QTest::currentDataTag();
        QCOMPARE(outcomeOf(m_boss->ask(call::SetConfig{harmless, status.configVersion})), "done");
    }

    void anAllowedConnectionCannotBeGivenSettingsOfAnotherKind()
    {
        Connection allowed = answer(*m_boss, call::GetStatus{}).config.outbox.value();
        allowed.values[Option::Listen] = "1";
        QCOMPARE(outcomeOf(m_boss->ask(call::TryFeed{{.name = "a",
                                                      .path = {},
                                                      .side = {},
                                                      .channel = {},
                                                      .required = {},
                                                      .type = FeedType::Webhook,
                                                      .connection = allowed}})),
                 "forbidden");
    }

    void aTokenIsNoSecondPersonForItsMaker()
    {
        answer(*m_boss, call::SetOperator{{"robot", OperatorRole::Analyst, true}, kToken});
        RemoteWorkbench robot(m_served->address(), {serversFingerprint()}, kToken);
        const auto propose = [this](Workbench &maker) {
            return answer(maker, call::Resolve{{m_day.stamps({"LONG"}), Reason::Suspense, "why"}}).id;
        };
        std::int64_t decision = propose(*m_boss);
        QVERIFY(robot.ask(call::Approve{decision}).result().error().text.contains("A token is no second person"));
        answer(*m_boss, call::Reject{decision, "why"});
        decision = propose(robot);
        answer(*m_boss, call::RemoveOperator{"robot"});
        QVERIFY(m_boss->ask(call::Approve{decision}).result().error().text.contains("A token is no second person"));
        answer(*m_boss, call::Reject{decision, "why"});
    }

    void noTrialOrArchiveDoesEither()
    {
        QCOMPARE(outcomeOf(m_boss->ask(call::TryFeed{{"peek", m_day.path(), {}, {}, {}}})), "forbidden");
        QCOMPARE(outcomeOf(m_boss->ask(call::TrySource{Connection::httpQuery("http://127.0.0.1:2/{payment_no}")})),
                 "forbidden");
        QCOMPARE(outcomeOf(m_boss->ask(call::KeepSecret{"name", "secret"})), "forbidden");
        QCOMPARE(outcomeOf(m_boss->ask(call::ArchiveDay{kDay, {m_day.filePath("day.zip")}})), "forbidden");

        ClosedDay other;
        other.closeAll();
        addTeam(other.path());
        const QTemporaryDir folder;
        const ServedWorkspace served(other.path(), {.archiveFolder = folder.path()});
        answer(*served.signIn("administrator"), call::ArchiveDay{kDay, {other.filePath("../day.zip")}});
        QVERIFY(QFile::exists(folder.filePath("day.zip")));
    }

    void theStepsOfAnImportSendALargeFileOnce()
    {
        std::vector<BillRow> rows(8000);
        for (std::size_t row = 0; row < rows.size(); ++row)
            rows[row] = {'N' + std::to_string(row), kStart + 24h};
        const QString path = m_day.filePath("bill.csv");
        overwrite(path, wechatBill(rows));
        const Relay relay(m_served->port());
        const auto analyst = signedIn(relay.address(), {serversFingerprint()}, "analyst");
        const auto recordsTried = [&] {
            return valueOrThrow(answer(*analyst, call::TryImport{{{path}}}).files.at(0)).file.records;
        };
        answer(*analyst, call::PreviewFile{{path}});
        QCOMPARE(recordsTried(), 8000);
        QCOMPARE_LT(relay.bytes(Relay::Way::Up), QFile(path).size() * 11 / 10);

        rows.pop_back();
        overwrite(path, wechatBill(rows));
        QCOMPARE(recordsTried(), 7999);
    }

    void peopleHearOfWhatCallsForThem()
    {
        const auto analyst = m_served->signIn("analyst");
        const auto approver = m_served->signIn("approver");
        const std::int64_t before = m_day.workspace().audit().size();
        const std::int64_t id = m_day.caseOf("LONG").id;
        answer(*m_boss, call::Assign{{m_day.stamps({"LONG"}), "analyst"}});
        answer(*m_boss, call::Comment{id, "请@Analyst看看, not approver@shop.example"});
        answer(*analyst, call::Resolve{{m_day.stamps({"LONG"}), Reason::Suspense, "why"}});
        const auto newsOf = [before](Workbench &person) {
            QStringList sentences;
            for (const Notification &own : answer(person, call::ListNotifications{before}).all)
                sentences << NotificationText::of(own).replace(QString::number(own.caseId), "N");
            return sentences;
        };
        QCOMPARE(newsOf(*analyst), (QStringList{"administrator has assigned you case #N.",
                                                "administrator has mentioned you in case #N."}));
        QCOMPARE(newsOf(*approver), QStringList{"analyst needs a second person for case #N."});

        answer(*analyst, call::GetCaseDossier{id});
        QCOMPARE(answer(*approver, call::GetCaseDossier{id}).alsoOpenBy, QStringList{"analyst"});
    }

private:
    HttpResponse send(const ServerLink::Message &message)
    {
        return ServerLink(m_served->address(), {serversFingerprint()}).send(message);
    }

    ClosedDay m_day;
    std::optional<ServedWorkspace> m_served;
    std::unique_ptr<Workbench> m_boss;
};

QTEST_MAIN(TestServer)
#include "tst_server.moc"
