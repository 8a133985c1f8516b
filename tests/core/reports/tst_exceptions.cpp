#include "core/closing/days.h"
#include "core/reports/scrutiny.h"
#include "tests/support/bills.h"
#include "tests/support/closedday.h"
#include "tests/support/printouts.h"

#include <QTest>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

class TestExceptions : public QObject
{
    Q_OBJECT

private slots:
    void takingWideRulesBackToAClosedDayIsAWidening()
    {
        ClosedDay day;
        day.configure([](Config &config) { config.channels["wechat"].compare.feeTolerance = 500; });
        day.configure([](Config &) {}, kDay);
        QCOMPARE(listed(day, {ReportKind::Exceptions}, {"Exception"}).count("Widened tolerance"), 2);
    }

    void eachKindOfExceptionIsFound()
    {
        ClosedDay day;
        const auto write = [&day](const auto &job) { day.workspace().write(job); };
        day.settle(ours("payment_no=S1 amount=600", day.now()) + ours("payment_no=S2 amount=700", day.now()) +
                   ours("payment_no=ALONE amount=900", day.now()) + ours("payment_no=L amount=41", day.now()));
        QCOMPARE(day.resolve({day.stamps({"S1"}), Reason::WrittenOff, "a"}, "eve"), "");
        QCOMPARE(day.resolve({day.stamps({"S2"}), Reason::TestTraffic, "b"}, "eve"), "");
        QCOMPARE(day.resolve({day.stamps({"ALONE"}), Reason::WrittenOff, "c"}, "bob"), "");
        day.configure([](Config &config) { config.cases.approval = true; });
        QCOMPARE(day.resolve({day.stamps({"L", "LONG"}), Reason::Linked, "near enough"}, "bob"), "");
        QCOMPARE(
            day.decide([&](DecisionDesk &desk) { desk.approve(day.caseOf("L").decision.value(), day.act("boss")); }),
            "");
        day.configure([](Config &config) { config.channels["wechat"].compare.feeTolerance = 500; }, kDay);
        day.configure([](Config &config) { config.channels["wechat"].compare.feeTolerance = 100; }, kDay);
        day.arrive(theirs("payment_no=OK3 status=revoked", day.now()));
        write([&] { reopenDay(day.workspace(), {"wechat", kDay}, "again", day.act("closer")); });

        QCOMPARE(
            listed(day, {ReportKind::Exceptions}, {"Exception", "Who", "Amount"}),
            QStringList({"Split under a limit|eve|600.00", "Split under a limit|eve|700.00", "Forced link|bob|-1.00",
                         "Widened tolerance|test|", "Setting changed|test|", "Setting changed|test|",
                         "Post-close change|closer|", "Post-close change||-100.00", "No second person|maker|25.00",
                         "No second person|eve|600.00", "No second person|eve|700.00", "No second person|bob|900.00",
                         "Approved decision|bob|41.00"}));
    }

    void everyKindOfEntryIsClassified()
    {
        // Whoever adds a kind of entry has to say here whether it can make money or a case go away.
        const QStringList harmless =
            QString(
                "case_opened case_reopened case_assigned case_commented file_attached recheck_requested feed_resumed "
                "day_compared resolution_proposed proposal_rejected proposal_lapsed withdrawal_proposed "
                "withdrawal_rejected approval_requested exported backed_up day_archived archive_moved "
                "vouchers_exported")
                .split(' ');
        const QStringList judged = QString("config_set case_cleared case_revised case_resolved resolution_borne_out "
                                           "file_imported day_closed month_closed")
                                       .split(' ');
        const QStringList always =
            QString("feed_paused alert_dismissed day_reopened quarantine_retried quarantine_dismissed operator_set "
                    "operator_removed operator_confirmed approval_refused records_withdrawn restored "
                    "workspace_migrated payout_tied payout_untied month_reopened")
                .split(' ');
        SteppedWorkspace stepped;
        for (const AuditAction action : allOf<AuditAction>()) {
            const QString name = toQString(nameOf(action));
            QVERIFY2((harmless + judged + always).count(name) == 1, qPrintable(name + " is not classified"));
            QCOMPARE(scrutinyOf(action) == Scrutiny::Judged, judged.contains(name));
            if (judged.contains(name))
                continue;
            stepped.workspace().write([&] {
                stepped.workspace().audit().append({stepped.act(name), action, "something"});
            });
            QCOMPARE(listed(stepped, {ReportKind::Exceptions}, {"Who"}).contains(name), always.contains(name));
        }
    }

    void aSettingShowsItsOldAndNewValue_data()
    {
        QTest::addColumn<QByteArray>("wechat");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *wechat, const char *expected) {
            QTest::newRow(wechat) << QByteArray(wechat) << expected;
        };
        row(R"({"bill": {"fee_rate": "0.9%"}})", "Setting changed|bill.fee_rate: from nothing to 0.90%.");
        row(R"({"ttl_s": 86400})", "Setting changed|ttl_s: from 600 to 86400.");
        row(R"({"bill": {"cut_off": "23:00"}})", "Setting changed|bill.cut_off: from 00:00 to 23:00.");
        row(R"({"bill": {"only": true}})", "Setting changed|bill.only: from false to true.");
        row(R"({"retired": "2026-11-01"})", "Setting changed|retired: from nothing to 2026-11-01.");
        row(R"({"ignore_fields": ["amount"]})", R"(Widened tolerance|ignore_fields: from [] to ["amount"].)");
    }

    void aSettingShowsItsOldAndNewValue()
    {
        QFETCH(QByteArray, wechat);
        QFETCH(QString, expected);
        SteppedWorkspace stepped;
        stepped.workspace().write(
            [&] { stepped.workspace().configs().add(stepped.configWith(wechat.toStdString()), stepped.act()); });
        QCOMPARE(listed(stepped, {ReportKind::Exceptions}, {"Exception", "Details"}), QStringList{expected});
    }

    void aReplacedFeedIsListedAndAnAlertIsNot()
    {
        SteppedCaseDesk desk;
        desk.configure([](Config &config) { config.alerts.thresholds[Threshold::Window] += AlertRules::kOne; });
        desk.configure([](Config &config) { config.feeds.back().path = "/forged.jsonl"; });
        QCOMPARE(listed(desk, {ReportKind::Exceptions}, {"About", "Details"}),
                 QStringList{"feeds.theirs|path: from " + desk.feedPath(Side::Channel) + " to /forged.jsonl."});
    }

    void onlyTheFileThatClearedACaseIsNamed()
    {
        SteppedCaseDesk desk;
        desk.settle(ours("amount=5000") + ours("payment_no=PART amount=9000") + ours("payment_no=SMALL") +
                    theirs("payment_no=FEED amount=7000"));
        QVERIFY(desk.import(
            wechatBill({{"P1", kStart, 500'000}, {"PART", kStart, 600'000}, {"SMALL"}, {"FEED", kStart, 700'000}})));
        desk.arrive(ours("payment_no=FEED amount=7000"));
        QCOMPARE(desk.caseOf("FEED").state, CaseState::Cleared);
        QStringList rows = listed(desk, {ReportKind::Exceptions}, {"Exception", "Who", "Details"});
        rows.sort();
        QCOMPARE(rows, QStringList({"Cleared by a file|test|At risk from ¥5,000.00 to ¥0.00, by file.csv.",
                                    "Cleared by a file|test|At risk from ¥9,000.00 to ¥3,000.00, by file.csv."}));
    }

    void aPostCloseChangeIsFiledUnderTheDayThatItCame()
    {
        ClosedDay day;
        day.step(34 * 24h);
        day.arrive(ours("payment_no=OK3 status=revoked"));
        const auto changes = [&day](Day first, Day last) {
            return listed(day, {ReportKind::Exceptions, {{}, first, last}}, {"Exception", "About"})
                .filter("Post-close");
        };
        QCOMPARE(changes(kDay, kDay + std::chrono::days(19)), QStringList());
        QCOMPARE(changes(kDay + std::chrono::days(20), kDay + std::chrono::days(50)),
                 QStringList{"Post-close change|OK3"});
    }
};

QTEST_GUILESS_MAIN(TestExceptions)
#include "tst_exceptions.moc"
