#include "core/closing/daycomparison.h"
#include "core/closing/days.h"
#include "core/evidence/backup.h"
#include "core/feeds/link.h"
#include "core/imports/withdrawaldesk.h"
#include "core/routine/comparing.h"
#include "core/routine/fetching.h"
#include "core/routine/housekeeping.h"
#include "core/routine/outbox.h"
#include "core/wording/alerttext.h"
#include "tests/support/closedday.h"
#include "tests/support/fundfiles.h"
#include "tests/support/liveworkspace.h"
#include "tests/support/wechatstandin.h"

#include <QDir>
#include <QMessageAuthenticationCode>
#include <QTest>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

/// This is ten o'clock on the morning after kStart.
constexpr Instant kMorning = kStart + 20h;

void patch(SteppedCaseDesk &desk, const Json &change)
{
    desk.configure([&change](Config &config) {
        Json json = Json::parse(formatConfig(config));
        json.merge_patch(change);
        config = valueOrThrow(parseConfig(dump(json), "/"));
    });
}

void fetchFrom(SteppedCaseDesk &desk, const Json &sources)
{
    patch(desk, {{"channels", {{"wechat", {{"fetch", sources}}}}}});
}

/// Gives a chore one round at this time, in another thread so that the stand-ins can answer, and then lets the engine
/// follow.
void runAt(SteppedCaseDesk &desk, Instant now, auto &chore)
{
    desk.setClock(now);
    Workspace &workspace = desk.workspace();
    const Config config = workspace.configs().latest();
    valueOrThrow(await(runIn(*QThreadPool::globalInstance(), [&] {
        chore.step({workspace, config, workspace.configs().latestVersion(), now});
    })));
    desk.step();
}

QString alertOf(SteppedCaseDesk &desk, AlertKind kind)
{
    const std::vector<Alert> all = desk.workspace().alerts().standing();
    const auto found = std::ranges::find(all, kind, &Alert::kind);
    return found == all.end() ? QString() : AlertText::of(*found, {}, desk.now());
}

DayRow dayOf(SteppedCaseDesk &desk)
{
    return readDay(desk.workspace(), {"wechat", kDay}, desk.now());
}

QStringList digestsOf(SteppedCaseDesk &desk)
{
    QStringList texts;
    for (const Digest &digest : desk.workspace().chores().digestsAfter(0, {}))
        texts << digest.text;
    return texts;
}

QStringList summaryOf(const Json &messages)
{
    QStringList lines;
    for (const Json &own : messages)
        lines << toQString(own.value("type", "") + ' ' + own.value("payment_no", "") + ' ' + own.value("delta", "") +
                           ' ' + own.value("reason", ""))
                     .simplified();
    return lines;
}

} // namespace

class TestRoutine : public QObject
{
    Q_OBJECT

private slots:
    void wechatsBillIsAskedForUntilItIsWholeAndThenNeverAgain()
    {
        WechatStandIn wechat;
        SteppedCaseDesk desk;
        fetchFrom(desk, {{"channel", wechat.billSettings()}});
        Fetching fetching("wechat", Side::Channel);
        runAt(desk, kMorning - 1min, fetching);
        QCOMPARE(wechat.stub.requests.size(), 0U);
        for (const Duration later : {0min, 29min, 30min})
            runAt(desk, kMorning + later, fetching);
        QCOMPARE(wechat.stub.requests.size(), 2U);
        QCOMPARE(alertOf(desk, AlertKind::FetchFailed), "");
        runAt(desk, kMorning + 2h, fetching);
        QCOMPARE(alertOf(desk, AlertKind::FetchFailed),
                 "WeChat Pay’s bill could not be fetched: 2026-11-11: it is late, and the channel is still making it");

        wechat.bills["2026-11-11"] = wechatBill({{}});
        wechat.damagesBills = true;
        runAt(desk, kMorning + 3h, fetching);
        QVERIFY(alertOf(desk, AlertKind::FetchFailed).contains("does not have the hash") && !dayOf(desk).hasBill);
        wechat.damagesBills = false;
        runAt(desk, kMorning + 4h, fetching);
        QCOMPARE(alertOf(desk, AlertKind::FetchFailed), "");
        QCOMPARE(dayOf(desk).files[Side::Channel].at(0).path, wechat.stub.base() + "/wechat-2026-11-11.csv");

        WithdrawalDesk(desk.workspace()).request({WithdrawalKind::File, 1}, "why", desk.act());
        desk.step();
        Fetching restarted("wechat", Side::Channel);
        runAt(desk, kMorning + 5h, restarted);
        QVERIFY(!dayOf(desk).hasBill);
        QCOMPARE(desk.faults(), QStringList());
    }

    void theFundBillIsFetchedOnceForAChannelWithFunds()
    {
        WechatStandIn wechat;
        SteppedCaseDesk desk;
        fetchFrom(desk, {{"channel", wechat.billSettings()}});
        patch(desk, {{"channels", {{"wechat", {{"funds", Json::object()}}}}}});
        wechat.bills["2026-11-11"] = wechatBill({{}});
        Fetching fetching("wechat", Side::Channel);
        runAt(desk, kMorning, fetching);
        QVERIFY(dayOf(desk).hasBill);

        wechat.bills["funds-2026-11-11"] = wechatFundBill({{FundMove::Kind::Payment, -10, 60, "P1", 10'000, -60}}, 0);
        runAt(desk, kMorning + 1h, fetching);
        QCOMPARE(desk.workspace().imports().read(2).statements.at(0).closing, 9940);
        const std::size_t asked = wechat.stub.requests.size();
        runAt(desk, kMorning + 2h, fetching);
        QCOMPARE(wechat.stub.requests.size(), asked);
        QCOMPARE(alertOf(desk, AlertKind::FetchFailed), "");
    }

    void noBillIsAQuietDayOnlyWhereWechatMeansThat()
    {
        WechatStandIn wechat;
        wechat.missing = "NO_STATEMENT_EXIST";
        SteppedCaseDesk desk;
        fetchFrom(desk, {{"channel", merged(wechat.billSettings(), {{"after_min", 5}})}});
        Fetching fetching("wechat", Side::Channel);
        runAt(desk, kMorning - 5h, fetching);
        wechat.signsReplies = false;
        runAt(desk, kMorning, fetching);
        QVERIFY(wechat.stub.requests.size() == 2 && !dayOf(desk).hasBill);
        wechat.signsReplies = true;
        runAt(desk, kMorning + 1h, fetching);
        QVERIFY(dayOf(desk).hasBill);
    }

    void alipaysAnswers_data()
    {
        QTest::addColumn<QString>("node");
        QTest::addColumn<int>("records");
        QTest::addColumn<QString>("alert");
        QTest::newRow("a bill") << R"({"code":"10000","bill_download_url":"%1/file"})" << 1 << "";
        QTest::newRow("no trades") << R"({"code":"40004","sub_code":"NO_BILL_DATA","at":"%1"})" << 0 << "";
        QTest::newRow("too early, or no trades")
            << R"({"code":"40004","sub_code":"isp.bill_not_exist","at":"%1"})" << -1 << "declare that";
        QTest::newRow("a refusal") << R"({"code":"40006","sub_code":"isv.denied","at":"%1"})" << -1
                                   << "40006 isv.denied";
        QTest::newRow("an address that has lapsed")
            << R"({"code":"10000","bill_download_url":"%1/gone"})" << -1 << "HTTP 403";
    }

    void alipaysAnswers()
    {
        QFETCH(const QString, node);
        QFETCH(const int, records);
        QFETCH(const QString, alert);
        const test::Credentials keys;
        HttpStub alipay;
        alipay.handler = [&](const HttpStub::Request &request) -> HttpStub::Response {
            if (!request.target.startsWith("/gateway.do"))
                return {request.target == "/file" ? 200 : 403, zipped({{"a.csv", inGb18030(alipayBill({{}}))}})};
            const QByteArray text = node.arg(alipay.base()).toUtf8();
            return {200,
                    dump({{"alipay_data_dataservice_bill_downloadurl_query_response", Json::parse(text.toStdString())},
                          {"sign", keys.sign(text).toStdString()}})};
        };
        SteppedCaseDesk desk;
        fetchFrom(desk, {{"channel",
                          {{"type", "alipay"},
                           {"app_id", "1"},
                           {"url", alipay.base().toStdString()},
                           {"private_key", "file:" + keys.privateKey().toStdString()},
                           {"public_key_file", keys.publicKey().toStdString()}}}});
        Fetching fetching("wechat", Side::Channel);
        runAt(desk, kMorning + 2h, fetching);
        QVERIFY(QByteArray::fromPercentEncoding(alipay.requests.at(0).body).contains(R"("bill_date":"2026-11-11")"));
        const QString raised = alertOf(desk, AlertKind::FetchFailed);
        QVERIFY2(raised.contains(alert) && raised.isEmpty() == alert.isEmpty(), qPrintable(raised));
        QCOMPARE(dayOf(desk).hasBill ? dayOf(desk).files[Side::Channel].at(0).records : -1, records);
    }

    void anSftpFoldersNewFilesAreImportedOnceTheyHaveSettled()
    {
        const SftpServer server;
        SteppedCaseDesk desk;
        Fetching fetching("wechat", Side::Channel);
        Instant now = kMorning;
        const auto look = [&] {
            runAt(desk, now += 5min, fetching);
            return alertOf(desk, AlertKind::FetchFailed);
        };
        fetchFrom(desk, {{"channel", merged(server.settings(), {{"host_key", "SHA256:" + std::string(43, 'A')}})}});
        QVERIFY(look().contains("fingerprint"));

        fetchFrom(desk, {{"channel", merged(server.settings(), {{"pattern", "*.csv"}})}});
        const std::string bill = wechatBill({{"P1"}, {"P2"}});
        server.put("last year.csv", wechatBill({{"OLD", kStart - 9000h}}), kStart - 9000h);
        server.put("readme.txt", "Hello", kMorning);
        server.put("账单 #11%.csv", bill.substr(0, bill.size() / 2), kMorning);
        QCOMPARE(look(), "");
        server.put("账单 #11%.csv", bill, kMorning);
        QCOMPARE(look(), "");
        QCOMPARE(desk.summary().counts.records, 0);
        QCOMPARE(look(), "");
        QCOMPARE(desk.summary().counts.records, 2);

        server.put("notes.csv", "Hello", kMorning);
        look();
        QVERIFY(look().contains("notes.csv"));
        server.put("notes.csv", wechatBill({{"P3"}}), kMorning);
        look();
        QCOMPARE(look(), "");
        QCOMPARE(desk.summary().counts.records, 3);
    }

    void theExportComesFromAQuery_data()
    {
        QTest::addColumn<QString>("driver");
        QTest::addColumn<QString>("timeType");
        QTest::newRow("sqlite") << "sqlite"
                                << "TEXT";
        QTest::newRow("mysql") << "mysql"
                               << "DATETIME";
        QTest::newRow("postgresql") << "postgresql"
                                    << "TIMESTAMP";
    }

    void theExportComesFromAQuery()
    {
        QFETCH(const QString, driver);
        QFETCH(const QString, timeType);
        const SqlServer database(driver);
        database.run(
            QString(
                "CREATE TABLE orders (payment_no VARCHAR(9), status VARCHAR(9), amount DECIMAL(12, 2), time %1); "
                "INSERT INTO orders VALUES "
                "('EARLY', 'success', 1, '2026-11-10 23:59:59'), ('FIRST', 'success', 2257.99, '2026-11-11 00:00:00'), "
                "('NOON', 'success', 1, '2026-11-11 12:00:00'), ('LAST', 'success', 1, '2026-11-11 23:59:59'), "
                "('NEXT', 'success', 1, '2026-11-12 00:00:00');")
                .arg(timeType));
        SteppedCaseDesk desk;
        fetchFrom(desk,
                  {{"business", merged(database.settings(),
                                       {{"type", "sql"},
                                        {"query", "SELECT * FROM orders WHERE time >= :from AND time < :before;"}})}});
        Fetching fetching("wechat", Side::Business);
        runAt(desk, kMorning, fetching);
        QCOMPARE(alertOf(desk, AlertKind::FetchFailed), "");
        QCOMPARE(dayOf(desk).files[Side::Business].at(0).records, 3);
        QCOMPARE(formatDecimal(desk.summary().bridges.at(0).totals[Side::Business], 2), "2259.99");
    }

    void aDayIsComparedOnceItsFilesAreInAndIsLeftOpen()
    {
        SteppedCaseDesk desk;
        fetchFrom(
            desk,
            {{"business",
              {{"type", "sql"}, {"driver", "sqlite"}, {"database", "/none"}, {"query", "SELECT :from, :before"}}}});
        Comparing comparing("wechat");
        desk.setClock(kMorning);
        QVERIFY(desk.import(wechatBill({{"P1"}})));
        runAt(desk, kMorning, comparing);
        QVERIFY(dayOf(desk).state == DayState::Received && alertOf(desk, AlertKind::CompareFailed).isEmpty());
        runAt(desk, kMorning + 2h, comparing);
        QVERIFY(alertOf(desk, AlertKind::CompareFailed).contains("our export has not come"));

        QVERIFY(desk.import(businessExport({{"P1"}, {"P2", kStart, 31'000}}), Side::Business));
        for (int round = 0; round < 2; ++round)
            runAt(desk, kMorning + 3h, comparing);
        QCOMPARE(digestsOf(desk),
                 QStringList{"WeChat Pay, yesterday: 1 matched, 1 case, short ¥310.00, ready to close"});
        QVERIFY(dayOf(desk).state == DayState::Compared && dayOf(desk).versions.size() == 1);
        QCOMPARE(alertOf(desk, AlertKind::CompareFailed), "");

        QVERIFY(desk.import(wechatBill({{"P2", kStart, 31'000}})));
        runAt(desk, kMorning + 24h, comparing);
        QCOMPARE(digestsOf(desk).at(1), "WeChat Pay, 2026-11-11: 2 matched, 0 cases, ready to close");
    }

    void aBillFromTheChannelNeedsNoSecondPerson()
    {
        for (const Provenance provenance : {Provenance::Given, Provenance::FromChannel}) {
            SteppedCaseDesk desk;
            desk.configure([](Config &config) { config.cases.approval = true; });
            desk.arrive(both() + ours("payment_no=BIG amount=50000"));
            desk.step(20h);
            QVERIFY(desk.import(wechatBill({{}})));
            compareDay(desk.workspace(), {"wechat", kDay}, desk.act());
            overwrite(desk.filePath("rest.csv"), wechatBill({{"BIG", kStart, 5'000'000}}));
            const auto results =
                importFiles(desk.workspace(), {{desk.filePath("rest.csv")}}, desk.act(), {}, provenance);
            QCOMPARE(valueOrThrow(results.at(0)).file.held, provenance == Provenance::Given);
        }
    }

    void aWebhookHearsOfCasesInOrderAndSigned()
    {
        qputenv("FENHAO_TEST_HOOK", "hush");
        HttpStub shop;
        shop.response.status = 500;
        SteppedCaseDesk desk;
        desk.settle(theirs("payment_no=BEFORE"));
        patch(
            desk,
            {{"outbox",
              {{"type", "webhook"}, {"url", shop.base().toStdString()}, {"signing_secret", "env:FENHAO_TEST_HOOK"}}}});
        desk.settle(theirs("payment_no=DROPPED"));
        desk.arrive(ours("payment_no=DROPPED"));
        desk.resolve({desk.stamps({"BEFORE"}), Reason::TestTraffic, "the customer’s phone number"});
        Outbox outbox;
        for (int round = 0; round < 3; ++round)
            runAt(desk, desk.now() + 1min, outbox);
        QVERIFY(alertOf(desk, AlertKind::OutboxDown).contains("HTTP 500"));

        shop.response.status = 204;
        Outbox restarted;
        for (int round = 0; round < 2; ++round)
            runAt(desk, desk.now(), restarted);
        QCOMPARE(shop.requests.size(), 4U);
        QCOMPARE(alertOf(desk, AlertKind::OutboxDown), "");
        const HttpStub::Request &request = shop.requests.back();
        QCOMPARE(request.body, shop.requests.front().body);
        QCOMPARE(summaryOf(Json::parse(request.body.toStdString())),
                 (QStringList{"case_opened DROPPED 100.00", "case_cleared DROPPED 100.00",
                              "case_resolved BEFORE 100.00 test_traffic"}));
        QVERIFY(!request.body.contains("phone"));
        const QByteArrayList signature = request.headers["fenhao-signature"].split(',');
        QCOMPARE(signature.at(1), "v1=" + QMessageAuthenticationCode::hash(signature.at(0).mid(2) + '.' + request.body,
                                                                           "hush", QCryptographicHash::Sha256)
                                              .toHex());
    }

    void aTopicHearsOfEveryCaseAfterItsBrokerWasDown()
    {
        KafkaCluster cluster(1);
        SteppedCaseDesk desk;
        patch(desk, {{"outbox", merged(cluster.settings(), {{"timeout_s", 3}})}});
        std::string lines;
        for (int number = 0; number < 700; ++number)
            lines += theirs(QString("payment_no=L%1").arg(number));
        desk.settle(lines);
        Outbox outbox;
        cluster.setUp(1, false);
        runAt(desk, desk.now(), outbox);
        QCOMPARE(desk.workspace().chores().position("outbox"), "");
        cluster.setUp(1, true);
        runAt(desk, desk.now() + 1min, outbox);

        Connection topic = desk.workspace().configs().latest().outbox.value();
        topic.connector = Connector::Kafka;
        const std::unique_ptr<Link> link = Link::open(topic, {});
        std::vector<std::int64_t> sequence;
        for (Delivery delivery; !delivery.atEnd;) {
            delivery = link->next();
            for (const Delivery::Message &message : delivery.messages["events/0"])
                sequence.push_back(Json::parse(message.bytes)["sequence"].get<std::int64_t>());
        }
        QCOMPARE(sequence.size(), 700U);
        QVERIFY(std::ranges::is_sorted(sequence));
    }

    void aBackupIsMadeAndVerifiedEachDayAndOnlyOurOwnAreRemoved()
    {
        ClosedDay desk;
        const QDir folder(desk.filePath("backups"));
        patch(desk, {{"backups", {{"folder", folder.path().toStdString()}, {"keep", 2}}}});
        Housekeeping housekeeping;
        runAt(desk, kMorning + 1h, housekeeping);
        QVERIFY(alertOf(desk, AlertKind::BackupFailed).contains("there is no such folder"));
        QVERIFY(folder.mkpath("."));
        overwrite(folder.filePath("mine.fenhao-backup"), "");
        for (const Duration later : {2h, 16h, 17h, 41h})
            runAt(desk, kMorning + later, housekeeping);
        const QStringList kept{"mine.fenhao-backup", "test-2026-11-13-030000.fenhao-backup",
                               "test-2026-11-14-030000.fenhao-backup"};
        QCOMPARE(folder.entryList(QDir::Files), kept);
        QCOMPARE(alertOf(desk, AlertKind::BackupFailed), "");
        QCOMPARE(Backup::restore(folder.filePath(kept.last()), desk.filePath("restored"), desk.act()).faultCount, 0);

        desk.workspace().database().run("UPDATE totals SET payments = 7");
        runAt(desk, kMorning + 65h, housekeeping);
        QVERIFY(alertOf(desk, AlertKind::BackupFailed).contains("does not verify"));
        QCOMPARE(folder.entryList(QDir::Files), kept);
    }

    void aClosedDayIsArchivedOnceItIsOldEnough()
    {
        ClosedDay desk;
        const QDir folder(desk.filePath("archives"));
        desk.arrive(both("payment_no=OPEN", kStart - 24h));
        patch(desk, {{"archives", {{"folder", folder.path().toStdString()}, {"after_days", 2}}}});
        Housekeeping housekeeping;
        runAt(desk, kMorning + 24h, housekeeping);
        QCOMPARE(alertOf(desk, AlertKind::ArchiveFailed), "");
        runAt(desk, kMorning + 48h, housekeeping);
        QVERIFY(alertOf(desk, AlertKind::ArchiveFailed).contains("there is no such folder"));
        QVERIFY(folder.mkpath("."));
        for (int round = 0; round < 2; ++round)
            runAt(desk, kMorning + 49h, housekeeping);
        QCOMPARE(folder.entryList(QDir::Files), QStringList{"test-2026-11-11.zip"});
        QCOMPARE(alertOf(desk, AlertKind::ArchiveFailed), "");
        QCOMPARE(desk.faults(), QStringList());
    }
};

QTEST_MAIN(TestRoutine)
#include "tst_routine.moc"
