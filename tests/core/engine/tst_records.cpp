#include "tst_records.moc"
#include "core/queries/dossier.h"
#include "core/queries/search.h"
#include "core/wording/story.h"
#include "tests/support/steppedworkspace.h"

#include <QTest>

using namespace fenhao;
using namespace std::chrono_literals;
using test::Bench;
using test::kStart;
using test::ours;
using test::theirs;

class TestRecords : public QObject
{
    Q_OBJECT

private slots:
    void eachRecordIsAcceptedRepeatedOrQuarantined()
    {
        Bench bench;
        const std::string broken = "{\"payment_no\":\"P1\",\"amount\":\"\xFF\"}";
        bench.writeOurs(ours() + "\n" + broken + "\n" + ours("amount=100.000 notify_id=2") + ours("amount=1.005"));
        bench.writeTheirs(theirs());
        bench.step();
        QVERIFY(bench.summary().counts == (RecordCounts{5, 1, 2}));
        QCOMPARE(bench.summary().verdicts[Verdict::Matched], 1);
        const QuarantineRow row = bench.workspace().quarantine().find(2).value();
        QCOMPARE(row.raw, broken);
        QCOMPARE(row.line, 3);
        QCOMPARE(row.location, bench.feedPath(Side::Business));
        QCOMPARE(bench.faults(), QStringList());
    }

    void aFailedCommitMovesNoPosition()
    {
        Bench bench;
        bench.writeOurs(ours());
        bench.step();
        Database &database = bench.workspace().database();
        database.run("CREATE TRIGGER trip BEFORE UPDATE OF saved_ms ON state WHEN new.records > 1 BEGIN SELECT "
                     "raise(ABORT, 'no room'); END");
        bench.writeTheirs(theirs());
        QVERIFY(!attempt([&] { bench.step(); }));
        QCOMPARE(bench.summary().counts.records, 1);

        database.run("DROP TRIGGER trip");
        bench.close();
        bench.step();
        QVERIFY(bench.summary().counts == (RecordCounts{2, 0, 0}));
        QCOMPARE(bench.summary().verdicts[Verdict::Matched], 1);
    }

    void aRevocationSixWeeksLaterReachesItsPayment()
    {
        Bench bench("{}", 1);
        bench.writeOurs(ours());
        bench.writeTheirs(theirs());
        bench.trade(10min);
        bench.close();
        bench.writeTheirs(theirs("status=revoked", kStart + 42 * 24h));
        bench.step(42 * 24h);
        QCOMPARE(bench.key().outcome.fields, FieldSet{Field::Status});
        QCOMPARE(bench.key().stage, Stage::Waiting);
    }

    void aKeyWithThousandsOfEventsKnowsItsRepeats()
    {
        Bench bench;
        std::string lines;
        for (int second = 0; second < 3000; ++second)
            lines += ours({}, kStart + std::chrono::seconds(second));
        for (int round = 0; round < 2; ++round) {
            bench.writeOurs(lines + lines);
            bench.step();
            bench.close();
        }
        QCOMPARE(bench.summary().counts.duplicates, 9000);
    }

    void theThousandAndFirstChannelIsQuarantined()
    {
        Bench bench;
        std::string lines;
        for (int channel = 0; channel < 1000; ++channel)
            lines += ours(QStringLiteral("channel=c%1").arg(channel));
        bench.writeOurs(lines);
        bench.step();
        bench.close();
        bench.writeOurs(ours("channel=one-more") + ours("channel=c7 payment_no=P2"));
        bench.step();
        QVERIFY(bench.summary().counts == (RecordCounts{1002, 0, 1}));
        QCOMPARE(bench.faults(), QStringList());
    }

    void newRulesJudgeOldKeysAgain()
    {
        Bench bench(R"({"ttl_s": 30, "recheck": {"delays_s": []}})");
        bench.writeOurs(ours("fee=0.60") + ours("payment_no=P2 time=2026-11-11T14:00:00"));
        bench.writeTheirs(theirs("fee=0.65") + theirs("payment_no=P2", kStart + 60s));
        bench.trade(3min);
        QCOMPARE(bench.cases().at(0).state, CaseState::Open);

        const Config stricter =
            bench.configWith(R"({"fee_tolerance": "0.05", "time_tolerance_s": 59, "time_zone": "America/Denver"})");
        bench.workspace().write([&] { bench.workspace().configs().add(stricter, {"li.na", bench.now()}); });
        bench.step();
        QCOMPARE(bench.key().outcome.verdict, Verdict::Explained);
        QCOMPARE(bench.cases().at(0).state, CaseState::Cleared);
        // A time with no offset keeps the zone that it was read in.
        QVERIFY(bench.key("P2").time == kStart);
        QCOMPARE(bench.key("P2").outcome.fields, FieldSet{Field::Time});
        QCOMPARE(bench.faults(), QStringList());
    }

    void anyIdFindsItsKeys()
    {
        Bench bench;
        bench.writeOurs(ours("order_no=O1") + ours("order_no=O1 payment_no=P2 channel=alipay") +
                        ours("refund_no=R1 amount=30"));
        bench.writeTheirs(theirs("channel_txn_id=42") + theirs("payment_no=P9 amount=x"));
        bench.step();
        const auto found = [&bench](const QString &id) { return findById(bench.workspace(), id).keys.size(); };
        QCOMPARE(found("P1"), 2U);
        QCOMPARE(found("O1"), 2U);
        QCOMPARE(found("R1"), 1U);
        QCOMPARE(found(" `42 "), 1U);
        QCOMPARE(found("P"), 0U);
        QCOMPARE(findById(bench.workspace(), "P9").quarantined.size(), 1U);

        const Dossier dossier = readDossier(bench.workspace(), {"wechat", "P1", ""});
        QCOMPARE(dossier.related().size(), 2U);
        QCOMPARE(dossier.evidence.at(1).raw + '\n', theirs("channel_txn_id=42"));
    }

    void aDossierOpensWithAPlainSentence()
    {
        Bench bench(Bench::withSources());
        bench.writeOurs(ours("status=pending amount=128"));
        bench.writeTheirs(theirs("amount=128", kStart + 3s));
        bench.trade(50min);
        QCOMPARE(Story(readCaseDossier(bench.workspace(), 1), bench.now()).headline(),
                 "wechat took ¥128.00 at 14:00:03. Our books still show this order unpaid. Asked 3 times, last at "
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
        Bench bench(R"({"ttl_s": 30, "recheck": {"delays_s": []}})");
        bench.writeOurs(ours() + "broken\n");
        bench.trade(3min);
        QCOMPARE(bench.faults(), QStringList());
        bench.workspace().database().run(sql.toStdString());
        const QString faults = bench.faults().join('\n');
        QVERIFY2(faults.contains(fault), qPrintable(faults));
    }
};

QTEST_GUILESS_MAIN(TestRecords)
