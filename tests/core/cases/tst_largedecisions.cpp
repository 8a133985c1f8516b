#include "core/cases/ticketdesk.h"
#include "tests/support/steppedcasedesk.h"

#include <QTest>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

constexpr std::int64_t kCases = CaseBook::kCasesAtOnce + 200;

/// A desk with more open cases than one transaction takes. Those of P0, P1 and so on are each short by 100.00.
class FullDesk : public SteppedCaseDesk
{
public:
    explicit FullDesk(bool withApproval)
    {
        configure([withApproval](Config &config) { config.cases.approval = withApproval; });
        std::string lines;
        for (int number = 0; number < kCases; ++number)
            lines += ours(QString("payment_no=P%1").arg(number));
        settle(lines);
    }

    Resolution ofAll() { return {DecisionDesk(workspace()).select({}).cases, Reason::Claimed, "why"}; }
    std::int64_t count(const CaseFilter &filter) { return std::ssize(workspace().cases().all(filter)); }
    std::int64_t resolved() { return count({.states = {CaseState::Resolved}}); }
    std::int64_t proposed() { return count({.awaitingApproval = true}); }
    /// Lets the channel report the payment whose case is the last in any queue.
    void settleTheLast() { arrive(theirs("payment_no=" + toQString(workspace().cases().find(kCases)->key.paymentNo))); }
};

} // namespace

class TestLargeDecisions : public QObject
{
    Q_OBJECT

private slots:
    void allCasesAreCheckedBeforeAnyIsResolved()
    {
        FullDesk desk(false);
        Resolution resolution = desk.ofAll();
        ++resolution.cases.back().revision;
        QVERIFY(!attempt([&] { return DecisionDesk(desk.workspace()).resolveInTurns(resolution, desk.act()); }));
        QCOMPARE(desk.resolved(), 0);

        QCOMPARE(DecisionDesk(desk.workspace()).resolveInTurns(desk.ofAll(), desk.act()).cases, kCases);
        QCOMPARE(desk.resolved(), kCases);
        QCOMPARE(desk.faults(), QStringList());
    }

    void theEngineFinishesWhatWasCutShortButForACaseThatChanged()
    {
        FullDesk desk(false);
        QCOMPARE(desk.resolve(desk.ofAll()), "");
        QCOMPARE(desk.resolved(), CaseBook::kCasesAtOnce);
        QCOMPARE(desk.faults(), QStringList());

        desk.settleTheLast();
        QCOMPARE(desk.resolved(), kCases - 1);
        QCOMPARE(desk.workspace().decisions().read(1).cases, kCases - 1);

        QCOMPARE(desk.decide([&](DecisionDesk &own) { own.reverse(1, "a mistake", desk.act()); }), "");
        desk.step();
        QCOMPARE(desk.count({.states = {CaseState::Open}}), kCases - 1);
        QCOMPARE(desk.faults(), QStringList());
    }

    void nobodyApprovesMoreThanTheyCouldSee()
    {
        FullDesk desk(true);
        const auto approve = [&desk](DecisionDesk &own) { own.approve(1, desk.act("checker")); };
        QCOMPARE(desk.resolve(desk.ofAll()), "");
        QVERIFY(desk.decide(approve).contains("Not all of its cases"));
        desk.step();
        QCOMPARE(desk.proposed(), kCases);

        QCOMPARE(desk.decide(approve), "");
        desk.settleTheLast();
        QCOMPARE(desk.resolved(), kCases - 1);
        QCOMPARE(desk.proposed(), 0);
        QCOMPARE(desk.workspace().decisions().read(1).state, DecisionState::Made);
        QCOMPARE(desk.faults(), QStringList());
    }

    void aProposalLapsesWholeWithOneOfItsCases()
    {
        FullDesk desk(true);
        DecisionDesk(desk.workspace()).resolveInTurns(desk.ofAll(), desk.act());
        desk.settleTheLast();
        QCOMPARE(desk.proposed(), 0);
        QCOMPARE(desk.workspace().audit().count(AuditAction::ProposalLapsed), kCases);
        QCOMPARE(desk.faults(), QStringList());
    }

    void reversingADecisionThatIsUnfinishedResolvesNoMore()
    {
        FullDesk desk(false);
        QCOMPARE(desk.resolve(desk.ofAll()), "");
        QCOMPARE(desk.decide([&](DecisionDesk &own) { own.reverse(1, "a mistake", desk.act()); }), "");
        desk.step();
        QCOMPARE(desk.count({.states = {CaseState::Open}}), kCases);
    }

    void manyCasesAreAssigned()
    {
        FullDesk desk(false);
        Assignment assignment;
        assignment.cases = desk.ofAll().cases;
        assignment.owner = "li.na";
        TicketDesk(desk.workspace()).assignInTurns(assignment, desk.act());
        QCOMPARE(std::ranges::count(desk.cases(), "li.na", &CaseRow::owner), kCases);
    }
};

QTEST_GUILESS_MAIN(TestLargeDecisions)
#include "tst_largedecisions.moc"
