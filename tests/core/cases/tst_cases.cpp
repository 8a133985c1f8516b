#include "core/cases/decisiondesk.h"
#include "core/cases/feedrift.h"
#include "tests/support/steppedworkspace.h"

#include <QTest>

using namespace fenhao;
using namespace std::chrono_literals;
using test::ours;
using test::SteppedWorkspace;
using test::theirs;

namespace {

/// The channel took P1, our books never heard, and it has become a case.
class BenchWithCase : public SteppedWorkspace
{
public:
    BenchWithCase()
        : SteppedWorkspace(R"({"ttl_s": 60, "recheck": {"delays_s": [1]}})")
    {
        writeTheirs(theirs());
        trade(4min);
    }

    CaseRow theCase() { return cases().at(0); }

    QString resolve(Reason reason, const QString &note, std::optional<std::int64_t> revision = {})
    {
        const Resolution resolution{{{theCase().id, revision.value_or(theCase().revision)}}, reason, note};
        const Result<void> result = attempt([&] {
            workspace().write([&] { DecisionDesk(workspace()).resolve(resolution, {"li.na", now()}); });
        });
        return result ? QString() : result.error().text;
    }

    void arrive(const std::string &line)
    {
        writeOurs(line);
        step(1s);
    }
};

void payWithFees(SteppedWorkspace &stepped, int first, int count, const std::function<QString(int)> &theirFee)
{
    std::string ourLines;
    std::string theirLines;
    for (int i = first; i < first + count; ++i) {
        ourLines += ours(QStringLiteral("payment_no=F%1 fee=0.60").arg(i));
        theirLines += theirs(QStringLiteral("payment_no=F%1 fee=%2").arg(i).arg(theirFee(i)));
    }
    stepped.writeOurs(ourLines);
    stepped.writeTheirs(theirLines);
    stepped.step(1s);
}

} // namespace

class TestCases : public QObject
{
    Q_OBJECT

private slots:
    void aCaseClosesItselfAndIsNeverOpenedTwice()
    {
        BenchWithCase stepped;
        QCOMPARE(stepped.key().stage, Stage::Suspected);
        stepped.close();
        stepped.arrive(ours());
        QCOMPARE(stepped.theCase().state, CaseState::Cleared);
        QCOMPARE(stepped.key().stage, Stage::Settled);

        stepped.arrive(ours("status=revoked"));
        stepped.trade(4min);
        QCOMPARE(stepped.cases().size(), 1U);
        QCOMPARE(stepped.theCase().state, CaseState::Open);
        QCOMPARE(stepped.faults(), QStringList());
    }

    void aResolutionIsAuditedAndKeepsTheMoneyInTheProof()
    {
        BenchWithCase stepped;
        QCOMPARE(stepped.resolve(Reason::OrderRepaired, "ticket 7"), "");
        stepped.close();
        stepped.trade(2min);
        QCOMPARE(stepped.key().stage, Stage::Resolved);
        QVERIFY(stepped.summary().bridges.at(0).stages[Stage::Resolved].longSum == 10'000);
        const AuditEntry entry = stepped.workspace().audit().about("case 1").back();
        QCOMPARE(entry.act.actor + entry.text("reason") + entry.text("note"), "li.naorder_repairedticket 7");

        stepped.arrive(ours());
        QCOMPARE(stepped.key().stage, Stage::Settled);
        QCOMPARE(stepped.theCase().state, CaseState::Resolved);
        QCOMPARE(stepped.faults(), QStringList());
    }

    void aResolutionThatMovedMoneyReopensEvenOnAMatch()
    {
        BenchWithCase stepped;
        QCOMPARE(stepped.resolve(Reason::Refunded, "refund 9"), "");
        stepped.writeTheirs(theirs() + theirs("status=pending"));
        stepped.step(1s);
        QCOMPARE(stepped.theCase().state, CaseState::Resolved);

        stepped.arrive(ours());
        QCOMPARE(stepped.theCase().state, CaseState::Open);
        QCOMPARE(reasonsFor(stepped.theCase()).front(), Reason::Reversed);
        stepped.arrive(ours("fee=0.60"));
        QCOMPARE(stepped.theCase().state, CaseState::Open);
        QCOMPARE(stepped.resolve(Reason::Reversed, ""), "");
        QCOMPARE(stepped.faults(), QStringList());
    }

    void anyResolutionReopensOnADifferentDifference()
    {
        BenchWithCase stepped;
        QCOMPARE(stepped.resolve(Reason::OrderRepaired, ""), "");
        stepped.arrive(ours("amount=90"));
        QCOMPARE(stepped.key().stage, Stage::Suspected);
        QCOMPARE(stepped.theCase().atRisk.toString(), "10.00");
    }

    void nobodyDecidesOnWhatTheyHaveNotSeen()
    {
        BenchWithCase stepped;
        const std::int64_t seen = stepped.theCase().revision;
        stepped.arrive(ours("amount=90"));
        QVERIFY(stepped.resolve(Reason::Accepted, "", seen).contains("have changed"));
        QVERIFY(stepped.resolve(Reason::WrittenOff, "  ").contains("needs a note"));
        QCOMPARE(stepped.resolve(Reason::Accepted, ""), "");
        QVERIFY(stepped.resolve(Reason::Accepted, "").contains("is not open"));
    }

    void oneExtraFenOnEveryOrderOpensOneCase()
    {
        SteppedWorkspace stepped;
        payWithFees(stepped, 0, 99, [](int) { return "0.61"; });
        QCOMPARE(stepped.cases().size(), 0U);
        for (int first = 99; first < 999; first += 300) {
            payWithFees(stepped, first, 300, [](int) { return "0.61"; });
            stepped.close();
        }
        QCOMPARE(stepped.cases().size(), 1U);
        const Summary summary = stepped.summary();
        QCOMPARE(summary.findings.at(0).kind, CaseKind::FeeDrift);
        QCOMPARE(summary.findings.at(0).atRisk.toString(), "9.99");
        QCOMPARE(summary.verdicts[Verdict::Explained], 999);
        QCOMPARE(summary.stages[Stage::Settled], 999);
        QCOMPARE(stepped.faults(), QStringList());
    }

    void honestRoundingOpensNoneButIsShownGross()
    {
        SteppedWorkspace stepped;
        payWithFees(stepped, 0, 1000, [](int i) { return i % 2 == 0 ? "0.61" : "0.59"; });
        QCOMPARE(stepped.cases().size(), 0U);
        const Tally forgiven = stepped.summary().bridges.at(0).explained;
        QVERIFY(forgiven.feeOver == 500 && forgiven.feeUnder == -500);
    }

    void driftBeginsPastFourRoots()
    {
        QVERIFY(!isFeeDrifting(10'000, {400, {}}, 100));
        QVERIFY(isFeeDrifting(10'000, {-401, {}}, 100));
    }
};

QTEST_GUILESS_MAIN(TestCases)
#include "tst_cases.moc"
