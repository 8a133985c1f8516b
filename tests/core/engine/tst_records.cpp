#include "core/queries/dossier.h"
#include "core/queries/search.h"
#include "core/wording/story.h"
#include "tests/support/steppedworkspace.h"

#include <QTest>

using namespace fenhao;
using namespace std::chrono_literals;
using test::kStart;
using test::ours;
using test::SteppedWorkspace;
using test::theirs;

class TestRecords : public QObject
{
    Q_OBJECT

private slots:
    void eachRecordIsAcceptedRepeatedOrQuarantined()
    {
        SteppedWorkspace stepped;
        const std::string broken = "{\"payment_no\":\"P1\",\"amount\":\"\xFF\"}";
        stepped.writeOurs(ours() + "\n" + broken + "\n" + ours("amount=100.000 notify_id=2") + ours("amount=1.005"));
        stepped.writeTheirs(theirs());
        stepped.step();
        QVERIFY(stepped.summary().counts == (RecordCounts{5, 1, 2}));
        QCOMPARE(stepped.summary().verdicts[Verdict::Matched], 1);
        const QuarantineRow row = stepped.workspace().quarantine().find(2).value();
        QCOMPARE(row.raw, broken);
        QCOMPARE(row.line, 3);
        QCOMPARE(row.location, stepped.feedPath(Side::Business));
        QCOMPARE(stepped.faults(), QStringList());
    }

    void aFailedCommitMovesNoPosition()
    {
        SteppedWorkspace stepped;
        stepped.writeOurs(ours());
        stepped.step();
        Database &database = stepped.workspace().database();
        database.run("CREATE TRIGGER trip BEFORE UPDATE OF saved_ms ON state WHEN new.records > 1 BEGIN SELECT "
                     "raise(ABORT, 'no room'); END");
        stepped.writeTheirs(theirs());
        QVERIFY(!attempt([&] { stepped.step(); }));
        QCOMPARE(stepped.summary().counts.records, 1);

        database.run("DROP TRIGGER trip");
        stepped.close();
        stepped.step();
        QVERIFY(stepped.summary().counts == (RecordCounts{2, 0, 0}));
        QCOMPARE(stepped.summary().verdicts[Verdict::Matched], 1);
    }

    void aRevocationSixWeeksLaterReachesItsPayment()
    {
        SteppedWorkspace stepped("{}", 1);
        stepped.writeOurs(ours());
        stepped.writeTheirs(theirs());
        stepped.trade(10min);
        stepped.close();
        stepped.writeTheirs(theirs("status=revoked", kStart + 42 * 24h));
        stepped.step(42 * 24h);
        QCOMPARE(stepped.key().outcome.fields, FieldSet{Field::Status});
        QCOMPARE(stepped.key().stage, Stage::Waiting);
    }

    void aKeyWithThousandsOfEventsKnowsItsRepeats()
    {
        SteppedWorkspace stepped;
        std::string lines;
        for (int second = 0; second < 3000; ++second)
            lines += ours({}, kStart + std::chrono::seconds(second));
        for (int round = 0; round < 2; ++round) {
            stepped.writeOurs(lines + lines);
            stepped.step();
            stepped.close();
        }
        QCOMPARE(stepped.summary().counts.duplicates, 9000);
    }

    void theThousandAndFirstChannelIsQuarantined()
    {
        SteppedWorkspace stepped;
        std::string lines;
        for (int channel = 0; channel < 1000; ++channel)
            lines += ours(QStringLiteral("channel=c%1").arg(channel));
        stepped.writeOurs(lines);
        stepped.step();
        stepped.close();
        stepped.writeOurs(ours("channel=one-more") + ours("channel=c7 payment_no=P2"));
        stepped.step();
        QVERIFY(stepped.summary().counts == (RecordCounts{1002, 0, 1}));
        QCOMPARE(stepped.faults(), QStringList());
    }

    void newRulesJudgeOldKeysAgain()
    {
        SteppedWorkspace stepped(R"({"ttl_s": 30, "recheck": {"delays_s": []}})");
        stepped.writeOurs(ours("fee=0.60") + ours("payment_no=P2 time=2026-11-11T14:00:00"));
        stepped.writeTheirs(theirs("fee=0.65") + theirs("payment_no=P2", kStart + 60s));
        stepped.trade(3min);
        QCOMPARE(stepped.cases().at(0).state, CaseState::Open);

        const Config stricter =
            stepped.configWith(R"({"fee_tolerance": "0.05", "time_tolerance_s": 59, "time_zone": "America/Denver"})");
        stepped.workspace().write([&] { stepped.workspace().configs().add(stricter, {"li.na", stepped.now()}); });
        stepped.step();
        QCOMPARE(stepped.key().outcome.verdict, Verdict::Explained);
        QCOMPARE(stepped.cases().at(0).state, CaseState::Cleared);
        // A time with no offset keeps the zone that it was read in.
        QVERIFY(stepped.key("P2").time == kStart);
        QCOMPARE(stepped.key("P2").outcome.fields, FieldSet{Field::Time});
        QCOMPARE(stepped.faults(), QStringList());
    }

    void anyIdFindsItsKeys()
    {
        SteppedWorkspace stepped;
        stepped.writeOurs(ours("order_no=O1") + ours("order_no=O1 payment_no=P2 channel=alipay") +
                          ours("refund_no=R1 amount=30"));
        stepped.writeTheirs(theirs("channel_txn_id=42") + theirs("payment_no=P9 amount=x"));
        stepped.step();
        const auto found = [&stepped](const QString &id) { return findById(stepped.workspace(), id).keys.size(); };
        QCOMPARE(found("P1"), 2U);
        QCOMPARE(found("O1"), 2U);
        QCOMPARE(found("R1"), 1U);
        QCOMPARE(found(" `42 "), 1U);
        QCOMPARE(found("P"), 0U);
        QCOMPARE(findById(stepped.workspace(), "P9").quarantined.size(), 1U);

        const Dossier dossier = readDossier(stepped.workspace(), {"wechat", "P1", ""});
        QCOMPARE(dossier.related().size(), 2U);
        QCOMPARE(dossier.evidence.at(1).raw + '\n', theirs("channel_txn_id=42"));
    }

    void aDossierOpensWithAPlainSentence()
    {
        SteppedWorkspace stepped(SteppedWorkspace::withSources());
        stepped.writeOurs(ours("status=pending amount=128"));
        stepped.writeTheirs(theirs("amount=128", kStart + 3s));
        stepped.trade(50min);
        QCOMPARE(Story(readCaseDossier(stepped.workspace(), 1), stepped.now()).headline(),
                 "WeChat Pay took ¥128.00 at 14:00:03. Our books still show this order unpaid. Asked 3 times, last at "
                 "14:47:30.");
    }

    void verifyNamesWhatWasTamperedWith_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<QString>("fault");
        const auto row = [](const char *sql, const char *fault) { QTest::newRow(sql) << sql << fault; };
        row("UPDATE journal SET data = data || 'x' WHERE first_record = 1", "block with records 1 to");
        row("DELETE FROM journal WHERE first_record = 1", "record 1 is missing");
        row("UPDATE keys SET delta = '-99.00'", "wechat P1: the stored verdict or figures");
        row("UPDATE keys SET stage = 'resolved'", "stage resolved does not fit");
        row("DELETE FROM keys", "is not listed");
        row("UPDATE totals SET payment_sum = '0.01'", "the totals are off by");
        row("UPDATE tallies SET keys = keys + 1", "stored tally");
        row("UPDATE state SET duplicates = 5", "repeats: the workspace says 5");
        row("DELETE FROM quarantine", "not in quarantine");
        row("UPDATE index_pages SET entries = x''", "key index does not match");
        row("UPDATE index_filters SET bits = zeroblob(32)", "is damaged");
        row("UPDATE index_runs SET filter_bytes = -77", "-77");
        row("UPDATE index_runs SET filter_bytes = 9223372036854775807", "9223372036854775807");
        row("UPDATE audit SET actor = 'x' WHERE id = 1", "audit entry 1 does not match");
        row("UPDATE audit SET channel = 'x' WHERE id = 1", "audit entry 1 does not match");
        row("DELETE FROM audit WHERE id = 1", "audit entry 1 is missing");
        row("DELETE FROM audit WHERE id = 2", "cut off after entry 1");
        row("UPDATE cases SET state = 'resolved'", "case #1 is not as the audit log left it");
        row("DELETE FROM cases", "a case that the audit log opened is missing");
        row("UPDATE configs SET json = replace(json, '900', '901')", "configuration 1 is not the one");
    }

    void verifyNamesWhatWasTamperedWith()
    {
        QFETCH(QString, sql);
        QFETCH(QString, fault);
        SteppedWorkspace stepped(R"({"ttl_s": 30, "recheck": {"delays_s": []}})");
        stepped.writeOurs(ours() + "broken\n");
        stepped.trade(3min);
        QCOMPARE(stepped.faults(), QStringList());
        stepped.workspace().database().run(sql.toStdString());
        const QString faults = stepped.faults().join('\n');
        QVERIFY2(faults.contains(fault), qPrintable(faults));
    }
};

QTEST_GUILESS_MAIN(TestRecords)
#include "tst_records.moc"
