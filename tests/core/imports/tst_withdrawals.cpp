#include "core/closing/daycomparison.h"
#include "core/closing/days.h"
#include "core/imports/withdrawaldesk.h"
#include "core/queries/dossier.h"
#include "core/queries/search.h"
#include "tests/support/bills.h"
#include "tests/support/closedday.h"

#include <QTest>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

Withdrawn withdraw(SteppedWorkspace &stepped, const WithdrawalSource &source, const QString &actor = "maker")
{
    Withdrawn withdrawn = WithdrawalDesk(stepped.workspace()).request(source, "a mistake", stepped.act(actor));
    stepped.step();
    withdrawn.withdrawal = stepped.workspace().withdrawals().read(withdrawn.withdrawal.id);
    return withdrawn;
}

WithdrawalSource fileOf(const Result<Imported> &imported)
{
    return {WithdrawalKind::File, valueOrThrow(imported).file.id};
}

QString refusalOf(SteppedWorkspace &stepped, const WithdrawalSource &source)
{
    const Result<Withdrawn> result = attempt([&] { return withdraw(stepped, source); });
    return result ? QString() : result.error().text;
}

QString totalOf(SteppedWorkspace &stepped, Side side)
{
    const Bridge bridge = stepped.summary().bridges.at(0);
    return toQString(bridge.money(bridge.totals[side]).toString());
}

} // namespace

class TestWithdrawals : public QObject
{
    Q_OBJECT

private slots:
    void aWithdrawnFileLeavesNothingButEvidence()
    {
        SteppedWorkspace stepped;
        const std::string books = businessExport({{"P1"}, {"P2"}}) + "oops,,,,,\n";
        const WithdrawalSource file = fileOf(stepped.import(books, Side::Business));
        QCOMPARE(stepped.summary().counts.quarantined, 1);

        const Effect effect = WithdrawalDesk(stepped.workspace()).preview(file);
        QCOMPARE(effect.records, 3);
        QVERIFY(effect.totals.begin()->second[Side::Business] == -20'000);
        QCOMPARE(stepped.summary().verdicts[Verdict::MissingChannel], 2);

        QCOMPARE(withdraw(stepped, file).withdrawal.state, WithdrawalState::Done);
        QVERIFY(stepped.summary().bridges.empty());
        QCOMPARE(stepped.summary().counts, RecordCounts({3, 0, 0}));
        QCOMPARE(readDays(stepped.workspace(), {}, DayList::Known, {.after = 9}, stepped.now()).total, 0);
        QCOMPARE(findById(stepped.workspace(), "P1").withdrawn.size(), 1U);
        QVERIFY(readDossier(stepped.workspace(), {"wechat", "P1", ""}).withdrawn.at(0).raw.find("P1") !=
                std::string::npos);
        QCOMPARE(stepped.faults(), QStringList());
        QVERIFY(refusalOf(stepped, file).contains("nothing to withdraw"));

        QVERIFY(!stepped.import(books, Side::Business).value().repeated);
        QCOMPARE(totalOf(stepped, Side::Business), "200.00");
        QCOMPARE(stepped.faults(), QStringList());
    }

    void aFeedsRepeatOfAWithdrawnRowCounts()
    {
        SteppedWorkspace stepped;
        const WithdrawalSource file = fileOf(stepped.import(ours("order_no=O1"), Side::Business));
        stepped.writeOurs(ours("order_no=O1") + ours("order_no=O1"));
        stepped.step();
        QCOMPARE(stepped.summary().counts.duplicates, 2);

        withdraw(stepped, file);
        QCOMPARE(stepped.summary().counts.duplicates, 1);
        QCOMPARE(findById(stepped.workspace(), "O1").keys.size(), 1U);
        stepped.writeTheirs(theirs());
        stepped.step();
        QCOMPARE(stepped.summary().verdicts[Verdict::Matched], 1);
        QCOMPARE(stepped.faults(), QStringList());
    }

    void aLossThatAFileHidIsACaseAgain()
    {
        SteppedCaseDesk desk;
        desk.settle(ours());
        const WithdrawalSource file = fileOf(desk.import(businessExport({{"P1"}})));
        QCOMPARE(desk.caseOf().state, CaseState::Cleared);

        withdraw(desk, file);
        QCOMPARE(desk.caseOf().state, CaseState::Open);
        QCOMPARE(desk.key().stage, Stage::Suspected);
        QCOMPARE(desk.faults(), QStringList());
    }

    void casesThatOnlyTheFileCausedCloseAndDecisionsAreFlagged()
    {
        SteppedCaseDesk desk;
        desk.settle(both("payment_no=WRONG") + ours("payment_no=OLD"));
        desk.arrive(ours("payment_no=LACKING", desk.now()));
        const WithdrawalSource file =
            fileOf(desk.import(wechatBill({{"WRONG", kStart, 9000}, {"STRANGER"}, {"DECIDED"}})));
        compareDay(desk.workspace(), {"wechat", kDay}, desk.act());
        QCOMPARE(desk.resolve(Reason::Suspense, {"DECIDED"}), "");
        QCOMPARE(desk.caseOf("T1", CaseKind::AbsentFromBill).state, CaseState::Open);

        const Effect effect = withdraw(desk, file).effect;
        QCOMPARE(effect.casesFlagged.cases, 1);
        for (const char *number : {"WRONG", "STRANGER", "LACKING"}) {
            QCOMPARE(desk.caseOf(number).state, CaseState::Cleared);
            QCOMPARE(desk.lastCause(desk.caseOf(number)), "withdrawn");
        }
        QCOMPARE(desk.caseOf("T1", CaseKind::AbsentFromBill).state, CaseState::Cleared);
        QCOMPARE(desk.key("LACKING").stage, Stage::Waiting);
        QCOMPARE(desk.caseOf("OLD").state, CaseState::Open);
        QCOMPARE(desk.caseOf("DECIDED").state, CaseState::Open);
        QCOMPARE(desk.lastCause(desk.caseOf("DECIDED")), "withdrawn");
        QCOMPARE(readCaseDossier(desk.workspace(), desk.caseOf("DECIDED").id).withdrawn.size(), 1U);
        QCOMPARE(desk.resolve(Reason::Reversed, {"DECIDED"}), "");

        const DayRow day = readDay(desk.workspace(), {"wechat", kDay}, desk.now());
        QCOMPARE(day.state, DayState::Expected);
        QVERIFY(day.versions.empty());
        QCOMPARE(day.withdrawn.size(), 1U);
        QCOMPARE(desk.faults(), QStringList());
    }

    void aClosedDayHasToBeReopenedFirst()
    {
        ClosedDay day;
        const WithdrawalSource bill{WithdrawalKind::File, day.workspace().imports().wholeIds().at(0)};
        QVERIFY(refusalOf(day, bill).contains("Reopen that first: WeChat Pay 2026-11-11"));

        const auto reopen = [&day] {
            day.workspace().write([&] { reopenDay(day.workspace(), {"wechat", kDay}, "why", day.act()); });
        };
        reopen();
        const Withdrawal due = WithdrawalDesk(day.workspace()).request(bill, "why", day.act()).withdrawal;
        QVERIFY(attempt([&] { return day.closeDay(); }).error().text.contains("still being applied"));
        day.step();
        QCOMPARE(day.workspace().withdrawals().read(due.id).state, WithdrawalState::Done);
        QCOMPARE(day.caseOf("SHORT").state, CaseState::Resolved);
        QCOMPARE(day.faults(), QStringList());
    }

    void theFeedsGoOnBetweenTheStepsOfAWithdrawal()
    {
        constexpr int kOrders = 120;
        SteppedCaseDesk desk;
        std::vector<BillRow> rows;
        std::string lines;
        for (int order = 0; order < kOrders; ++order) {
            const BillRow &row = rows.emplace_back(BillRow{'P' + std::to_string(order), kStart - order * 1s, 9000});
            lines += ours("payment_no=" + toQString(row.paymentNo), row.time);
        }
        desk.arrive(lines);
        const WithdrawalSource file = fileOf(desk.import(wechatBill(rows)));
        const Withdrawal asked = WithdrawalDesk(desk.workspace()).request(file, "why", desk.act()).withdrawal;

        // The channel's own records come for keys on both sides of the withdrawal's position, across restarts.
        int sent = 0;
        for (; desk.workspace().withdrawals().read(asked.id).state == WithdrawalState::Due; ++sent) {
            const int order = sent * 37 % kOrders;
            desk.writeTheirs(theirs(QString("payment_no=P%1").arg(order), kStart - order * 1s));
            desk.commitOnce();
            QCOMPARE(desk.summary().counts.records, 2 * kOrders + sent + 1);
            QCOMPARE(desk.faults(), QStringList());
            if (sent % 3 == 0)
                desk.close();
        }
        QCOMPARE_GT(sent, 5);
        QCOMPARE(desk.summary().verdicts[Verdict::Matched], sent);
        QCOMPARE(desk.summary().verdicts[Verdict::MissingChannel], kOrders - sent);
        const std::vector<AuditEntry> entries = desk.workspace().audit().about(asked.subject());
        QCOMPARE(entries.size(), 1U);
        QCOMPARE(entries.front().text("records"), "120");
        QVERIFY(entries.front().text("gross").contains("10800.00"));
    }

    void aLargeWithdrawalNeedsASecondPerson()
    {
        SteppedCaseDesk desk;
        desk.configure([](Config &config) { config.cases.approval = true; });
        const WithdrawalSource file = fileOf(desk.import(wechatBill({{"P1", kStart, 100'001}})));
        WithdrawalDesk withdrawals(desk.workspace());
        const Withdrawal first = withdraw(desk, file).withdrawal;
        QCOMPARE(first.state, WithdrawalState::Proposed);
        QVERIFY(refusalOf(desk, file).contains("already"));
        QVERIFY(!attempt([&] { withdrawals.approve(first.id, desk.act("Maker")); }));
        withdrawals.reject(first.id, "no", desk.act("checker"));
        desk.step();
        QCOMPARE(totalOf(desk, Side::Channel), "1000.01");

        withdrawals.approve(withdraw(desk, file).withdrawal.id, desk.act("checker"));
        desk.step();
        QVERIFY(desk.summary().bridges.empty());
        QCOMPARE(desk.faults(), QStringList());
    }

    void aSecondPaymentsFindingGoesWithTheFirstPayment()
    {
        SteppedCaseDesk desk;
        const WithdrawalSource file = fileOf(desk.import(theirs("payment_no=FIRST order_no=O1")));
        desk.settle(both("payment_no=SECOND order_no=O1", kStart + 1s));
        QCOMPARE(desk.caseOf("SECOND", CaseKind::PaidTwice).state, CaseState::Open);
        withdraw(desk, file);
        QCOMPARE(desk.caseOf("SECOND", CaseKind::PaidTwice).state, CaseState::Cleared);
    }

    void aStretchOfAFeedIsReadAgain()
    {
        SteppedCaseDesk desk;
        const auto map = [&desk](bool inFen) {
            desk.configure([inFen](Config &config) {
                (config.mappings["shop"] = Mapping::plain()).minorUnits = inFen;
                config.feeds.front().mapping = "shop";
            });
        };
        map(false);
        desk.writeOurs(ours("payment_no=EARLY"));
        desk.arrive(theirs("payment_no=EARLY"));
        const Instant from = desk.now() + 1s;
        desk.writeOurs(ours("amount=10000") + ours("amount=10000") + ours("payment_no=FREE amount=0"));
        desk.arrive(theirs());
        const WithdrawalSource stretch{WithdrawalKind::Reread, 0, "ours", from, desk.now()};
        desk.trade(4min);
        QCOMPARE(desk.caseOf().atRisk.toString(), "9900.00");
        QVERIFY(refusalOf(desk, stretch).contains("reads as it did"));

        map(true);
        QCOMPARE(withdraw(desk, stretch).effect.records, 2);
        for (const char *number : {"P1", "EARLY"})
            QCOMPARE(readDossier(desk.workspace(), {"wechat", number, ""}).key->outcome.verdict, Verdict::Matched);
        QCOMPARE(desk.caseOf().state, CaseState::Cleared);
        QCOMPARE(desk.summary().counts.duplicates, 1);
        QCOMPARE(desk.faults(), QStringList());
    }

    void aFeedThatWasOnTheWrongSideIsNoStreamOfIt()
    {
        SteppedCaseDesk desk;
        desk.configure([](Config &config) { config.feeds.back().side = Side::Business; });
        desk.arrive(line({}));
        desk.configure([](Config &config) { config.feeds.back().side = Side::Channel; });
        withdraw(desk, {WithdrawalKind::Reread, 0, "theirs"});
        QCOMPARE(desk.key().outcome.verdict, Verdict::MissingBusiness);
        for (const Watermark &watermark : desk.workspace().watermarks().all())
            QCOMPARE(watermark.feeds.contains("theirs"), watermark.side == Side::Channel);
    }

    void verifyingFindsAWithdrawalThatWasTamperedWith_data()
    {
        QTest::addColumn<QString>("change");
        for (const char *change :
             {"UPDATE withdrawn_records SET last_record = first_record", "DELETE FROM withdrawals",
              "UPDATE imports SET withdrawal = 1", "INSERT INTO withdrawn_records VALUES (3, 3, 7)"})
            QTest::newRow(change) << change;
    }

    void verifyingFindsAWithdrawalThatWasTamperedWith()
    {
        QFETCH(const QString, change);
        SteppedWorkspace stepped;
        withdraw(stepped, fileOf(stepped.import(wechatBill({{"P1"}, {"P2"}}))));
        stepped.import(wechatBill({{"P3"}})).value();
        stepped.workspace().database().run(change.toStdString());
        QVERIFY(!stepped.faults().isEmpty());
    }
};

QTEST_GUILESS_MAIN(TestWithdrawals)
#include "tst_withdrawals.moc"
