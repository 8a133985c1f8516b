#include "tst_cases.moc"
#include "core/cases/decisiondesk.h"
#include "core/cases/feedrift.h"
#include "tests/support/steppedworkspace.h"

#include <QTest>

using namespace fenhao;
using namespace std::chrono_literals;
using test::Bench;
using test::ours;
using test::theirs;

namespace {

/// The channel took P1, our books never heard, and it has become a case.
class BenchWithCase : public Bench
{
public:
    BenchWithCase()
        : Bench(R"({"ttl_s": 60, "recheck": {"delays_s": [1]}})")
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
        return result ? QString() : result.error();
    }

    void arrive(const std::string &line)
    {
        writeOurs(line);
        step(1s);
    }
};

void payWithFees(Bench &bench, int first, int count, const std::function<QString(int)> &theirFee)
{
    std::string ourLines;
    std::string theirLines;
    for (int i = first; i < first + count; ++i) {
        ourLines += ours(QStringLiteral("payment_no=F%1 fee=0.60").arg(i));
        theirLines += theirs(QStringLiteral("payment_no=F%1 fee=%2").arg(i).arg(theirFee(i)));
    }
    bench.writeOurs(ourLines);
    bench.writeTheirs(theirLines);
    bench.step(1s);
}

} // namespace

class TestCases : public QObject
{
    Q_OBJECT

private slots:
    void aCaseClosesItselfAndIsNeverOpenedTwice()
    {
        BenchWithCase bench;
        QCOMPARE(bench.key().stage, Stage::Suspected);
        bench.close();
        bench.arrive(ours());
        QCOMPARE(bench.theCase().state, CaseState::Cleared);
        QCOMPARE(bench.key().stage, Stage::Settled);

        bench.arrive(ours("status=revoked"));
        bench.trade(4min);
        QCOMPARE(bench.cases().size(), 1U);
        QCOMPARE(bench.theCase().state, CaseState::Open);
        QCOMPARE(bench.faults(), QStringList());
    }

    void aResolutionIsAuditedAndKeepsTheMoneyInTheProof()
    {
        BenchWithCase bench;
        QCOMPARE(bench.resolve(Reason::OrderRepaired, "ticket 7"), "");
        bench.close();
        bench.trade(2min);
        QCOMPARE(bench.key().stage, Stage::Resolved);
        QVERIFY(bench.summary().bridges.at(0).stages[Stage::Resolved].longSum == 10'000);
        const AuditEntry entry = bench.workspace().audit().about("case 1").back();
        QCOMPARE(entry.act.actor + entry.text("reason") + entry.text("note"), "li.naorder_repairedticket 7");

        bench.arrive(ours());
        QCOMPARE(bench.key().stage, Stage::Settled);
        QCOMPARE(bench.theCase().state, CaseState::Resolved);
        QCOMPARE(bench.faults(), QStringList());
    }

    void aResolutionThatMovedMoneyReopensEvenOnAMatch()
    {
        BenchWithCase bench;
        QCOMPARE(bench.resolve(Reason::Refunded, "refund 9"), "");
        bench.writeTheirs(theirs() + theirs("status=pending"));
        bench.step(1s);
        QCOMPARE(bench.theCase().state, CaseState::Resolved);

        bench.arrive(ours());
        QCOMPARE(bench.theCase().state, CaseState::Open);
        QCOMPARE(reasonsFor(bench.theCase()).front(), Reason::Reversed);
        bench.arrive(ours("fee=0.60"));
        QCOMPARE(bench.theCase().state, CaseState::Open);
        QCOMPARE(bench.resolve(Reason::Reversed, ""), "");
        QCOMPARE(bench.faults(), QStringList());
    }

    void anyResolutionReopensOnADifferentDifference()
    {
        BenchWithCase bench;
        QCOMPARE(bench.resolve(Reason::OrderRepaired, ""), "");
        bench.arrive(ours("amount=90"));
        QCOMPARE(bench.key().stage, Stage::Suspected);
        QCOMPARE(bench.theCase().atRisk.toString(), "10.00");
    }

    void nobodyDecidesOnWhatTheyHaveNotSeen()
    {
        BenchWithCase bench;
        const std::int64_t seen = bench.theCase().revision;
        bench.arrive(ours("amount=90"));
        QVERIFY(bench.resolve(Reason::Accepted, "", seen).contains("have changed"));
        QVERIFY(bench.resolve(Reason::WrittenOff, "  ").contains("needs a note"));
        QCOMPARE(bench.resolve(Reason::Accepted, ""), "");
        QVERIFY(bench.resolve(Reason::Accepted, "").contains("is not open"));
    }

    void oneExtraFenOnEveryOrderOpensOneCase()
    {
        Bench bench;
        payWithFees(bench, 0, 99, [](int) { return "0.61"; });
        QCOMPARE(bench.cases().size(), 0U);
        for (int first = 99; first < 999; first += 300) {
            payWithFees(bench, first, 300, [](int) { return "0.61"; });
            bench.close();
        }
        QCOMPARE(bench.cases().size(), 1U);
        const Summary summary = bench.summary();
        QCOMPARE(summary.findings.at(0).kind, CaseKind::FeeDrift);
        QCOMPARE(summary.findings.at(0).atRisk.toString(), "9.99");
        QCOMPARE(summary.verdicts[Verdict::Explained], 999);
        QCOMPARE(summary.stages[Stage::Settled], 999);
        QCOMPARE(bench.faults(), QStringList());
    }

    void honestRoundingOpensNoneButIsShownGross()
    {
        Bench bench;
        payWithFees(bench, 0, 1000, [](int i) { return i % 2 == 0 ? "0.61" : "0.59"; });
        QCOMPARE(bench.cases().size(), 0U);
        const Tally forgiven = bench.summary().bridges.at(0).explained;
        QVERIFY(forgiven.feeOver == 500 && forgiven.feeUnder == -500);
    }

    void driftBeginsPastFourRoots()
    {
        QVERIFY(!isFeeDrifting(10'000, {400, {}}, 100));
        QVERIFY(isFeeDrifting(10'000, {-401, {}}, 100));
    }
};

QTEST_GUILESS_MAIN(TestCases)
