#include "core/api/values/caseview.h"
#include "core/cases/casedesk.h"
#include "core/cases/counterparts.h"
#include "core/cases/ticketdesk.h"
#include "core/closing/daycomparison.h"
#include "core/closing/days.h"
#include "core/closing/rehearsal.h"
#include "core/host/localworkbench.h"
#include "tests/support/bills.h"
#include "tests/support/liveworkspace.h"
#include "tests/support/steppedcasedesk.h"

#include <QFile>
#include <QIODevice>
#include <QTest>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

void requireApproval(SteppedCaseDesk &desk)
{
    desk.configure([](Config &config) {
        config.cases.approval = true;
        config.cases.approvalAbove = Money{25'000, {}}.scaled();
    });
}

QString approve(SteppedCaseDesk &desk, const QString &actor, std::int64_t decision = 1)
{
    return desk.decide([&](DecisionDesk &own) { own.approve(decision, desk.act(actor)); });
}

std::string lost(const QString &number, const QString &more = {})
{
    return ours("payment_no=" + number + ' ' + more);
}

const AutoRule kTestOrders{
    "test orders", Verdict::MissingChannel, Reason::TestTraffic, {100, {}}, {250, {}}, "wechat", {}, "TEST"};

} // namespace

class TestDecisions : public QObject
{
    Q_OBJECT

private slots:
    void aBulkResolutionIsWholeOrNothingAndOneStepToReverse()
    {
        SteppedCaseDesk desk;
        desk.settle(lost("A") + lost("B") + lost("C") + theirs("payment_no=D amount=40"));
        const CaseSelection all = DecisionDesk(desk.workspace()).select({});
        QCOMPARE(all.totals.shortSum.begin()->toString() + all.totals.longSum.begin()->toString(), "-300.0040.00");
        QCOMPARE(all.reasons.size(), 4U);
        QVERIFY(desk.resolve({all.cases, Reason::Claimed}).contains("does not fit case #"));
        QCOMPARE(desk.summary().stages[Stage::Resolved], 0);

        QCOMPARE(desk.resolve({all.cases, Reason::Suspense, "to 2241"}), "");
        QCOMPARE(desk.summary().stages[Stage::Resolved], 4);
        const Instant due = desk.caseOf("A").due;
        desk.step(1h);
        QCOMPARE(desk.decide([&](DecisionDesk &own) { own.reverse(1, "wrong list", desk.act()); }), "");
        QCOMPARE(desk.caseOf("A").due, due);
        QCOMPARE(desk.summary().stages[Stage::Suspected], 4);
        QVERIFY(desk.decide([&](DecisionDesk &own) { own.reverse(1, {}, desk.act()); }).contains("not in force"));

        // Nothing of the reversed decision is left to keep the case open.
        desk.arrive(theirs("payment_no=A"));
        QCOMPARE(desk.caseOf("A").state, CaseState::Cleared);
        QCOMPARE(desk.faults(), QStringList());
    }

    void theSecondOfTwoPeopleIsToldAndOverwritesNothing()
    {
        SteppedCaseDesk desk;
        desk.settle(lost("P1"));
        const std::vector<CaseStamp> seen = desk.stamps({"P1"});
        QCOMPARE(desk.resolve({seen, Reason::Claimed, "first"}, "ana"), "");
        QVERIFY(desk.resolve({seen, Reason::WrittenOff, "second"}, "bo").startsWith("ana has acted on case #1"));
        QVERIFY(!attempt([&] {
            desk.workspace().write([&] { TicketDesk(desk.workspace()).assign({seen, "bo"}, desk.act("bo")); });
        }));
        QCOMPARE(desk.caseOf().note + desk.caseOf().owner, "first");
    }

    void whatNeedsASecondPerson_data()
    {
        QTest::addColumn<Reason>("reason");
        QTest::addColumn<QStringList>("numbers");
        QTest::addColumn<bool>("proposed");
        QTest::newRow("a small claim") << Reason::Claimed << QStringList{"A"} << false;
        QTest::newRow("any write-off") << Reason::WrittenOff << QStringList{"A"} << true;
        QTest::newRow("a bulk at the limit") << Reason::Claimed << QStringList{"A", "B", "HALF"} << false;
        QTest::newRow("a bulk above it") << Reason::Claimed << QStringList{"A", "B", "C"} << true;
        QTest::newRow("an even link") << Reason::Linked << QStringList{"A", "LONG"} << false;
        QTest::newRow("a forced link") << Reason::Linked << QStringList{"HALF", "LONG"} << true;
    }

    void whatNeedsASecondPerson()
    {
        QFETCH(Reason, reason);
        QFETCH(QStringList, numbers);
        QFETCH(bool, proposed);
        SteppedCaseDesk desk;
        requireApproval(desk);
        desk.settle(lost("A") + lost("B") + lost("C") + lost("HALF", "amount=50") + theirs("payment_no=LONG"));
        std::vector<std::string> names;
        std::ranges::transform(numbers, std::back_inserter(names), &QString::toStdString);
        QCOMPARE(desk.resolve(reason, names), "");
        QCOMPARE(desk.summary().stages[Stage::Resolved], proposed ? 0 : numbers.size());
        QCOMPARE(desk.caseOf(names[0]).awaitsApproval(), proposed);
        QVERIFY(approve(desk, "Maker").contains(proposed ? "someone else" : "does not await"));
        QCOMPARE(approve(desk, "checker").isEmpty(), proposed);
        QCOMPARE(desk.summary().stages[Stage::Resolved], numbers.size());
        QCOMPARE(desk.faults(), QStringList());
    }

    void anApprovalLapsesWhenAnyOfItsFactsChange()
    {
        SteppedCaseDesk desk;
        requireApproval(desk);
        desk.settle(lost("A") + lost("B"));
        QCOMPARE(desk.resolve(Reason::WrittenOff, {"A", "B"}), "");
        QVERIFY(desk.resolve(Reason::Claimed, {"A"}).contains("awaits approval"));
        desk.arrive(theirs("payment_no=B amount=99"));
        QVERIFY(approve(desk, "checker").contains("has lapsed"));
        QVERIFY(!desk.caseOf("A").decision && !desk.caseOf("B").decision);

        QCOMPARE(desk.resolve(Reason::WrittenOff, {"A"}), "");
        QCOMPARE(desk.decide([&](DecisionDesk &own) { own.reject(2, "ask them", desk.act("checker")); }), "");
        QVERIFY(approve(desk, "third", 2).startsWith("checker has decided"));
        QCOMPARE(desk.faults(), QStringList());
    }

    void aPromisedRefundThatNeverComesReopensItsCase()
    {
        SteppedCaseDesk desk;
        desk.settle(theirs());
        QCOMPARE(desk.resolve({desk.stamps({"P1"}), Reason::Refunded, "done", 1h}), "");
        desk.arrive(both("refund_no=R1 amount=99"));
        desk.step(59min);
        QCOMPARE(desk.caseOf().state, CaseState::Resolved);
        desk.close();
        desk.step(2min);
        QCOMPARE(desk.key().stage, Stage::Suspected);
        QCOMPARE(desk.lastCause(desk.caseOf()), "record_never_came");
        QCOMPARE(desk.faults(), QStringList());
    }

    void aPromiseIsHeldAgainstWhatComes_data()
    {
        QTest::addColumn<Reason>("reason");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *name, Reason reason, const std::string &before, const std::string &after,
                            const char *cause) {
            QTest::newRow(name) << reason << QByteArray::fromStdString(before) << QByteArray::fromStdString(after)
                                << cause;
        };
        const std::string refund = both("refund_no=R1");
        row("the refund", Reason::Refunded, "", refund, "");
        row("the refund, earlier", Reason::Refunded, refund, "", "");
        row("the refund, in parts", Reason::Refunded, both("refund_no=R1 amount=60"), both("refund_no=R2 amount=40"),
            "");
        row("only our word for it", Reason::Refunded, "", ours("refund_no=R1"), "record_never_came");
        row("a refund that then fails", Reason::Refunded, refund, theirs("refund_no=R1 status=revoked"),
            "contrary_record");
        row("refunded and restored", Reason::Refunded, "", ours(), "facts_changed");
        row("the repair", Reason::OrderRepaired, "", ours(), "");
        row("the repair, stamped late", Reason::OrderRepaired, "", ours({}, kStart + 30min), "");
        row("no repair", Reason::OrderRepaired, "", "", "record_never_came");
        row("closed instead", Reason::OrderRepaired, "", ours("status=closed"), "contrary_record");
        row("revoked meanwhile", Reason::OrderRepaired, "", theirs("status=revoked"), "contrary_record");
        row("carried over, and found", Reason::CarriedOver, "", ours(), "");
    }

    void aPromiseIsHeldAgainstWhatComes()
    {
        QFETCH(Reason, reason);
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QFETCH(QString, cause);
        SteppedCaseDesk desk;
        desk.settle(theirs() + before.toStdString());
        QCOMPARE(desk.resolve(reason), "");
        desk.step(1h);
        desk.arrive(after.toStdString());
        desk.step(48h);
        QCOMPARE(desk.lastCause(desk.caseOf()), cause);
        QCOMPARE(desk.caseOf().borneOut, cause.isEmpty());
        QCOMPARE(desk.caseOf().state, cause.isEmpty() ? CaseState::Resolved : CaseState::Open);
        QCOMPARE(desk.faults(), QStringList());
    }

    void anEarlierRefundCountsOnlyIfItFitsOrIsNamed_data()
    {
        QTest::addColumn<QString>("amount");
        QTest::addColumn<QString>("named");
        QTest::addColumn<bool>("borneOut");
        QTest::newRow("an ordinary refund") << "30"
                                            << "" << false;
        QTest::newRow("the difference") << "20"
                                        << "" << true;
        QTest::newRow("named") << "30"
                               << "R1" << true;
        QTest::newRow("another is named") << "20"
                                          << "R2" << false;
    }

    void anEarlierRefundCountsOnlyIfItFitsOrIsNamed()
    {
        QFETCH(QString, amount);
        QFETCH(QString, named);
        SteppedCaseDesk desk;
        desk.settle(ours() + theirs("amount=120") + both("refund_no=R1 amount=" + amount));
        QCOMPARE(desk.resolve({desk.stamps({"P1"}), Reason::Refunded, "done", 1h, named.toStdString()}), "");
        desk.step(1s);
        QTEST(desk.caseOf().borneOut, "borneOut");
    }

    void aShortPaymentCannotBeRefunded()
    {
        SteppedCaseDesk desk;
        desk.settle(ours("amount=65") + theirs("amount=5"));
        QVERIFY(desk.resolve(Reason::Refunded).contains("does not fit"));
    }

    void undoingAReversalLeavesTheWriteOffToBeReversed()
    {
        SteppedCaseDesk desk;
        desk.settle(ours());
        QCOMPARE(desk.resolve(Reason::WrittenOff), "");
        desk.arrive(theirs());
        QCOMPARE(desk.resolve(Reason::Reversed), "");
        QCOMPARE(desk.decide([&](DecisionDesk &own) { own.reverse(2, {}, desk.act()); }), "");
        QCOMPARE(desk.caseOf().state, CaseState::Open);
        QCOMPARE(desk.caseOf().reason, Reason::WrittenOff);
        QCOMPARE(desk.faults(), QStringList());
    }

    void aPausedFeedHoldsAPromiseOpen()
    {
        SteppedCaseDesk desk;
        desk.settle(theirs());
        QCOMPARE(desk.resolve(Reason::OrderRepaired), "");
        desk.workspace().write([&] { desk.workspace().feeds().setPaused("ours", true); });
        desk.writeOurs(ours());
        desk.step(72h);
        desk.workspace().write([&] { desk.workspace().feeds().setPaused("ours", false); });
        desk.step(1s);
        QVERIFY(desk.caseOf().borneOut);
    }

    void counterpartsAreSuggestedWithReasonsAndNeverApplied()
    {
        SteppedCaseDesk desk;
        desk.settle(lost("P1001", "channel_txn_id=42") +
                    theirs("payment_no=SAMEID channel_txn_id=42 amount=7", kStart - 72h) +
                    theirs("payment_no=P1010 amount=8") + theirs("payment_no=AMOUNT", kStart - 2min) +
                    theirs("payment_no=LONGAGO", kStart - 2h) + lost("P1002"));
        QStringList said;
        for (const Counterpart &other : suggestCounterparts(desk.workspace(), desk.caseOf("P1001").id))
            said << toQString(other.row.key.paymentNo) + ' ' + toQString(nameOf(other.likeness.values().at(0)));
        QCOMPARE(said, QStringList({"SAMEID same_channel_id", "P1010 one_character_off", "AMOUNT same_amount"}));
        QCOMPARE(desk.summary().stages[Stage::Suspected], 6);
        QVERIFY(isOneCharacterOff("P100", "P10") && !isOneCharacterOff("P1", "P1") &&
                !isOneCharacterOff("P123", "P321"));
    }

    void aLinkOfManyToManyBreaksWhole()
    {
        SteppedCaseDesk desk;
        desk.settle(lost("A", "amount=70") + lost("B", "amount=30") + theirs("payment_no=C amount=50") +
                    theirs("payment_no=D amount=50"));
        QVERIFY(desk.resolve(Reason::Linked, {"A", "B"}).contains("A link needs"));
        QVERIFY(desk.resolve({desk.stamps({"A", "C"}), Reason::Linked}).contains("remainder needs a note"));
        QCOMPARE(desk.resolve({desk.stamps({"A", "B", "C", "D"}), Reason::Linked}), "");
        QCOMPARE(desk.summary().verdicts[Verdict::MissingChannel], 2);

        desk.arrive(theirs("payment_no=A amount=70"));
        QCOMPARE(desk.caseOf("A").state, CaseState::Cleared);
        QCOMPARE(desk.lastCause(desk.caseOf("D")), "link_broken");
        QCOMPARE(desk.summary().stages[Stage::Suspected], 3);
        QCOMPARE(desk.faults(), QStringList());
    }

    void aRuleKeepsToItsLimitsAndIsNamed()
    {
        SteppedCaseDesk desk;
        desk.settle(lost("TESTOLD", "amount=1"));
        desk.configure([](Config &config) { config.cases.rules = {kTestOrders}; });
        QCOMPARE(desk.workspace().configs().latest().cases.rules, std::vector{kTestOrders});
        desk.settle(lost("TEST1", "amount=1") + lost("TEST2", "amount=1") + lost("TEST3", "amount=1") +
                    lost("TESTBIG", "amount=1.01") + lost("REAL", "amount=0.10") +
                    theirs("payment_no=TEST9 amount=0.10") + ours("payment_no=TESTDAY amount=1", kStart - 24h));
        const std::vector<CaseRow> resolved = desk.workspace().cases().all({.states = {CaseState::Resolved}});
        QCOMPARE(resolved.size(), 3U);
        for (const char *left : {"TESTOLD", "TESTBIG", "REAL", "TEST9"})
            QCOMPARE(desk.caseOf(left).state, CaseState::Open);
        QCOMPARE(desk.workspace().audit().about(auditSubject("case", desk.caseOf("TESTDAY").id)).back().text("rule"),
                 "test orders");
        QCOMPARE(desk.faults(), QStringList());
    }

    void aNewRuleLeavesCasesThatNoRuleHasSeen()
    {
        SteppedCaseDesk desk;
        desk.arrive(lost("TEST1", "amount=1"));
        desk.workspace().write([&] {
            CaseDesk(desk.workspace()).escalate({"wechat", "TEST1", {}}, desk.now());
            desk.workspace().totalsTable().flush();
        });
        Config config = desk.workspace().configs().latest();
        config.cases.rules = {kTestOrders};
        desk.close();
        QVERIFY(replaceConfig(*LocalWorkspaces().open(desk.path(), {}), config));
        desk.step(1s);
        QCOMPARE(desk.caseOf("TEST1").state, CaseState::Open);
    }

    void aRehearsalCountsWhatWouldChangeDay()
    {
        SteppedCaseDesk desk;
        desk.arrive(both() + both("payment_no=EARLY amount=7", kStart - 13h - 30min));
        Config draft = desk.workspace().configs().latest();
        draft.channels["wechat"].timeZone = "Asia/Bangkok";
        const Rehearsal rehearsal = rehearse(desk.workspace(), draft, Day(2026y / 11 / 11));
        QCOMPARE(rehearsal.moved.keys, 1);
        QCOMPARE(rehearsal.moved.atRisk.begin()->toString(), "7.00");
    }

    void aRehearsalSaysWhatWouldChangeAndChangesNothing()
    {
        SteppedCaseDesk desk;
        desk.settle(ours("fee=0.60") + theirs("fee=0.64") + lost("TEST1", "amount=1") + lost("TEST2", "amount=1") +
                    lost("TEST3", "amount=1") + ours("payment_no=TESTDAY amount=1", kStart - 24h));
        Config draft = desk.workspace().configs().latest();
        draft.channels["wechat"].compare.feeTolerance = 500;
        draft.cases.rules = {kTestOrders};
        const std::int64_t entries = desk.workspace().audit().size();
        const Rehearsal rehearsal = rehearse(desk.workspace(), draft, desk.caseOf().day);
        QCOMPARE(rehearsal.keys, 12);
        QCOMPARE(rehearsal.changes.size(), 1U);
        QCOMPARE(rehearsal.changes.at({Verdict::Mismatch, Verdict::Explained}).atRisk.begin()->toString(), "0.04");
        QCOMPARE(rehearsal.rules.at("test orders").decided.keys, 2);
        QCOMPARE(rehearsal.rules.at("test orders").heldBack.keys, 1);
        QCOMPARE(desk.workspace().audit().size(), entries);

        desk.configure([](Config &config) { config.cases.rules = {kTestOrders}; });
        draft.cases.rules.clear();
        QCOMPARE(rehearse(desk.workspace(), draft, desk.caseOf().day).unruled.keys, 3);
    }

    void aChangeNeverSilentlyRewritesAClosedDay()
    {
        SteppedCaseDesk desk;
        desk.settle(ours("fee=0.56"));
        QVERIFY(desk.import(wechatBill({{}})));
        const DayKey day{"wechat", desk.caseOf().day};
        const Comparison comparison = compareDay(desk.workspace(), day, desk.act());
        desk.workspace().write([&] { closeDay(desk.workspace(), day, comparison.id, {}, desk.act()); });
        const auto loosen = [](Config &config) {
            config.channels["wechat"].compare.feeTolerance = 500;
            config.cases.rules = {kTestOrders};
        };
        Config draft = desk.workspace().configs().latest();
        loosen(draft);
        QCOMPARE(rehearse(desk.workspace(), draft, day.day).closedDays, 0);
        QCOMPARE(rehearse(desk.workspace(), draft, day.day, day.day).closedDays, 1);

        desk.configure(loosen, day.day);
        const DayRow after = readDay(desk.workspace(), day, desk.now());
        QCOMPARE(after.postCloseEntries, 1);
        QCOMPARE(after.versions.back().figures.toText(), comparison.figures.toText());
        desk.settle(lost("TEST1", "amount=1"));
        QCOMPARE(desk.caseOf("TEST1").state, CaseState::Open);
    }

    void viewsAndFiltersPickTheirCases()
    {
        SteppedCaseDesk desk;
        desk.settle(lost("A") + ours("payment_no=B amount=5 fee=1", kStart - 1h) +
                    theirs("payment_no=B amount=5 fee=2", kStart - 1h) + theirs("payment_no=C amount=300"));
        desk.workspace().write([&] {
            TicketDesk(desk.workspace()).assign({desk.stamps({"A"}), "ana", desk.now() - 1s}, desk.act());
        });
        const auto listed = [&desk](const CaseFilter &filter) {
            std::string numbers;
            for (const CaseRow &row : desk.workspace().cases().page(filter, {.sort = {SortKey::AtRisk, true}}).rows)
                numbers += row.key.paymentNo;
            return numbers;
        };
        QCOMPARE(listed(filterOfView(CaseView::Open, "ana", desk.now())), "CAB");
        QCOMPARE(listed(filterOfView(CaseView::Mine, "ana", desk.now())), "A");
        QCOMPARE(listed(filterOfView(CaseView::Unassigned, "ana", desk.now())), "CB");
        QCOMPARE(listed(filterOfView(CaseView::Overdue, "ana", desk.now())), "A");
        QCOMPARE(listed(filterOfView(CaseView::Overdue, "ana", desk.now() + 25h)), "CAB");
        QCOMPARE(listed({.verdicts = {Verdict::MissingBusiness}}), "C");
        QCOMPARE(listed({.field = Field::Fee}), "B");
        QCOMPARE(listed({.least = 20'000, .most = 1'000'000}), "A");
        QCOMPARE(listed({.until = kStart - 1min}), "B");
    }

    void anAttachmentComesBackWholeAndIsInTheChain()
    {
        SteppedCaseDesk desk;
        desk.settle(lost("P1"));
        const std::string bytes("a\0\xFF"
                                "b",
                                4);
        overwrite(desk.filePath("proof.png"), bytes);
        TicketDesk tickets(desk.workspace());
        desk.workspace().write([&] { tickets.attach(1, desk.filePath("proof.png"), desk.act()); });
        tickets.saveAttachment(1, desk.filePath("copy"));
        QFile copy(desk.filePath("copy"));
        QVERIFY(copy.open(QIODevice::ReadWrite));
        QCOMPARE(copy.readAll().toStdString(), bytes);
        QVERIFY(copy.resize(21LL * 1024 * 1024));
        QVERIFY(
            attempt([&] { tickets.attach(1, copy.fileName(), desk.act()); }).error().text.contains("at most 20 MiB"));

        QCOMPARE(desk.faults(), QStringList());
        desk.workspace().database().run("UPDATE attachments SET bytes = 'other'");
        QCOMPARE(desk.faults(), {"attachment “proof.png” of case #1 is missing or changed"});
    }
};

QTEST_GUILESS_MAIN(TestDecisions)
#include "tst_decisions.moc"
