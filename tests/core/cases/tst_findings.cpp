#include "core/cases/incidents.h"
#include "core/cases/ticketdesk.h"
#include "core/wording/casestory.h"
#include "tests/support/steppedcasedesk.h"

#include <QList>
#include <QRegularExpression>
#include <QSet>
#include <QTest>

#include <random>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

/// Each open finding's kind, payment and amount.
QString findings(SteppedCaseDesk &desk)
{
    QStringList said;
    for (const CaseRow &row : desk.workspace().cases().all(
             {.states = {CaseState::Open}, .kinds = kFindings | EnumSet<CaseKind>{CaseKind::Ticket}}))
        said << toQString(std::string(nameOf(row.kind)) + ' ' + row.key.paymentNo + ' ' + row.atRisk.toString());
    said.sort();
    return said.join(", ");
}

std::string paid(const QString &changes, Duration later = {})
{
    return ours("order_no=O1 " + changes, kStart + later) + theirs(changes, kStart + later);
}

QString resolveFinding(SteppedCaseDesk &desk, const char *paymentNo, CaseKind kind, Reason reason)
{
    const CaseRow row = desk.caseOf(paymentNo, kind);
    return desk.resolve({{{row.id, row.revision}}, reason, "why"});
}

} // namespace

class TestFindings : public QObject
{
    Q_OBJECT

private slots:
    void threeIncidentsAmongUnrelatedLossesGiveThreeGroups()
    {
        SteppedCaseDesk desk;
        desk.settle(troubledHour());
        QStringList said;
        for (const Incident &incident : findIncidents(desk.workspace())) {
            QSet<QString> kinds;
            for (const CaseRow &row : desk.workspace().cases().all({.ids = incident.cases}))
                kinds << toQString(row.key.paymentNo).remove(QRegularExpression("[0-9]"));
            said << kinds.values().join('+') + ' ' +
                        CaseStory::of(incident, Zone("Asia/Shanghai"), kStart).section(", ¥", 0, 0);
        }
        QCOMPARE(
            said,
            QStringList(
                {"HUNDRED 10 WeChat Pay amounts exactly 100 times ours since 13:40:00",
                 "GAP A gap in WeChat Pay’s feed between 13:20:00 and 13:24:57: 99 records that only our books have",
                 "RATE 58 WeChat Pay fees at 0.60\u00A0% instead of 0.55\u00A0% since 13:05:00"}));
        QCOMPARE(desk.cases().size(), 10U + 99 + 58 + 7);
    }

    void lossesBesideAGapStayOutOfIt()
    {
        SteppedCaseDesk desk;
        std::string lines;
        for (int i = 0; i < 200; ++i)
            lines += (i == 90 || (i >= 100 && i < 110) || i == 119 ? ours : both)("payment_no=P" + QString::number(i),
                                                                                  kStart - 2h + i * 30s);
        desk.settle(lines);
        QCOMPARE(findIncidents(desk.workspace()).at(0).cases.size(), 10U);
    }

    void aTrickleOfLossesIsNoGap()
    {
        SteppedCaseDesk desk;
        std::string lines;
        for (int i = 0; i < 5000; ++i)
            lines += (i % 50 == 0 ? ours : both)("payment_no=P" + QString::number(i), kStart - i * 10s);
        desk.settle(lines);
        QCOMPARE(desk.cases().size(), 100U);
        QVERIFY(findIncidents(desk.workspace()).empty());
    }

    void norAreScatteredLossesAtAPeak()
    {
        SteppedCaseDesk desk;
        std::mt19937 random(3);
        std::string lines;
        for (int i = 0; i < 10'000; ++i)
            lines += (random() % 100 == 0 ? ours : both)("payment_no=P" + QString::number(i), kStart - 1h + i * 360ms);
        desk.settle(lines);
        QVERIFY(desk.cases().size() > 50);
        QVERIFY(findIncidents(desk.workspace()).empty());
    }

    void checksAcrossKeys_data()
    {
        QTest::addColumn<QByteArray>("lines");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const std::string &lines, const char *expected) {
            QTest::newRow(name) << QByteArray::fromStdString(lines) << expected;
        };
        const std::string first = paid({});
        const std::string second = paid("payment_no=P2 channel=alipay", 1min);
        row("refunded in full", first + both("refund_no=R1 amount=60") + both("refund_no=R2 amount=40"), "");
        row("a fen too much", first + both("refund_no=R1 amount=60") + both("refund_no=R2 amount=40.01"),
            "over_refunded P1 0.01");
        row("one of them failed",
            first + both("refund_no=R1") + both("refund_no=R2") + both("refund_no=R1 status=revoked"), "");
        row("revoked and refunded", first + both("status=revoked") + both("refund_no=R1"), "over_refunded P1 100.00");
        row("a payment from before the workspace", both("refund_no=R1"), "");
        row("another channel's refund", first + both("refund_no=R1 channel=alipay amount=500"), "");
        row("paid twice", first + second, "paid_twice P2 100.00");
        row("three times", first + second + paid("payment_no=P3", 2min), "paid_twice P2 100.00, paid_twice P3 100.00");
        row("the second never booked",
            first + ours("payment_no=P2 order_no=O1 status=closed") + theirs("payment_no=P2", kStart + 1min),
            "paid_twice P2 100.00");
        row("a deposit and the rest", first + paid("payment_no=P2 amount=30"), "");
        row("a failed attempt", first + paid("payment_no=P2 status=closed"), "");
        row("the first refunded", first + second + both("refund_no=R1"), "");
        row("part of the second refunded", first + second + both("payment_no=P2 channel=alipay refund_no=R1 amount=30"),
            "paid_twice P2 70.00");
        row("part of the first refunded", first + second + both("refund_no=R1 amount=90"), "paid_twice P2 10.00");
        row("the first revoked", first + second + both("status=revoked"), "");
        row("the first was another order's", first + second + ours("order_no=O2 version=1"), "");
    }

    /// At once, and then one line at a time in shuffled orders.
    void checksAcrossKeys()
    {
        QFETCH(QByteArray, lines);
        QFETCH(QString, expected);
        QList<QByteArray> parts{lines};
        for (unsigned seed = 0; seed < 4; ++seed) {
            SteppedCaseDesk desk;
            for (const QByteArray &part : std::as_const(parts))
                desk.arrive(part.toStdString() + '\n');
            QVERIFY2(findings(desk) == expected, qPrintable(QString::number(seed) + ' ' + findings(desk)));
            QCOMPARE(desk.faults(), QStringList());
            parts = lines.split('\n');
            std::shuffle(parts.begin(), parts.end(), std::mt19937(seed));
        }
    }

    void aShopThatSplitsPaymentsGetsNoFinding()
    {
        SteppedCaseDesk desk;
        desk.configure([](Config &config) { config.cases.splitPayments = true; });
        desk.arrive(paid({}) + paid("payment_no=P2"));
        QCOMPARE(findings(desk), "");
    }

    void aPlaceholderOrderNumberIsNoOrder()
    {
        SteppedCaseDesk desk;
        std::string lines;
        for (int i = 0; i < 200; ++i)
            lines += paid("payment_no=P" + QString::number(i));
        desk.arrive(lines);
        QCOMPARE(findings(desk), "");
    }

    void refundingTheSecondPaymentBearsItsResolutionOut()
    {
        SteppedCaseDesk desk;
        desk.arrive(paid({}) + paid("payment_no=P2", 1s));
        const auto finding = [&desk] { return desk.caseOf("P2", CaseKind::PaidTwice); };
        QCOMPARE(resolveFinding(desk, "P2", CaseKind::PaidTwice, Reason::Refunded), "");
        desk.arrive(both("payment_no=P2 refund_no=R1 amount=50"));
        QVERIFY(finding().promisedBy);
        desk.arrive(both("payment_no=P2 refund_no=R2 amount=50"));
        QVERIFY(finding().borneOut);
        desk.arrive(both("payment_no=P2 refund_no=R2 amount=50 status=revoked"));
        QCOMPARE(findings(desk), "paid_twice P2 50.00");
        QCOMPARE(desk.faults(), QStringList());
    }

    void aRefundThatStopsShortReopensTheRest()
    {
        SteppedCaseDesk desk;
        desk.arrive(paid({}) + paid("payment_no=P2", 1s));
        QCOMPARE(resolveFinding(desk, "P2", CaseKind::PaidTwice, Reason::Refunded), "");
        desk.arrive(both("payment_no=P2 refund_no=R1 amount=60"));
        desk.step(49h);
        QCOMPARE(findings(desk), "paid_twice P2 40.00");
    }

    void reversingADecisionRevivesNoFindingThatHasEnded()
    {
        SteppedCaseDesk desk;
        desk.arrive(paid({}) + paid("payment_no=P2", 1s));
        QCOMPARE(resolveFinding(desk, "P2", CaseKind::PaidTwice, Reason::Accepted), "");
        desk.arrive(both("payment_no=P2 refund_no=R1"));
        QCOMPARE(desk.decide([&](DecisionDesk &own) { own.reverse(1, {}, desk.act()); }), "");
        desk.step(1s);
        QCOMPARE(findings(desk), "");
    }

    void aProposalLapsesWhenItsFindingEnds()
    {
        SteppedCaseDesk desk;
        desk.configure([](Config &config) { config.cases.approval = true; });
        desk.arrive(both() + both("refund_no=R1 amount=120"));
        QCOMPARE(resolveFinding(desk, "P1", CaseKind::OverRefunded, Reason::Suspense), "");
        desk.arrive(both("refund_no=R2 amount=30"));
        QCOMPARE(resolveFinding(desk, "P1", CaseKind::OverRefunded, Reason::WrittenOff), "");
        desk.arrive(both("refund_no=R1 amount=120 status=revoked"));
        QCOMPARE(findings(desk), "over_refunded P1 20.00"); // what is in suspense, and not what was only proposed
        QVERIFY(!desk.caseOf("P1", CaseKind::OverRefunded).awaitsApproval());
        QCOMPARE(desk.faults(), QStringList());
    }

    void aSecondCallKeepsTheRefundThatATicketPromised()
    {
        SteppedCaseDesk desk;
        desk.arrive(both());
        const auto call = [&desk] {
            desk.workspace().write([&] {
                TicketDesk(desk.workspace()).openTicket({"wechat", "P1", {}}, "Where is it?", desk.act("kim"));
            });
        };
        call();
        QCOMPARE(resolveFinding(desk, "P1", CaseKind::Ticket, Reason::Refunded), "");
        call();
        desk.step(49h);
        QCOMPARE(desk.lastCause(desk.caseOf("P1", CaseKind::Ticket)), "record_never_came");
    }

    void aTicketLeavesTheProofAloneAndReopensOnContraryEvidence()
    {
        SteppedCaseDesk desk;
        desk.arrive(both() + theirs("payment_no=P2"));
        const auto open = [&desk](const char *number) {
            return desk.workspace().write([&] {
                return TicketDesk(desk.workspace()).openTicket({"wechat", number, {}}, "Where is it?", desk.act("kim"));
            });
        };
        QCOMPARE(open("P1") + open("P1") + open("P2"), 1 + 1 + 2);
        QCOMPARE(findings(desk), "ticket P1 100.00, ticket P2 100.00");
        QVERIFY(desk.summary().findings.empty());
        QCOMPARE(desk.resolve({DecisionDesk(desk.workspace()).select({}).cases, Reason::Answered}), "");
        desk.settle("");
        QVERIFY(desk.summary().bridges.at(0).stages[Stage::Suspected].longSum == 10'000);
        QCOMPARE(findings(desk), "");

        desk.arrive(both("status=revoked"));
        QCOMPARE(findings(desk), "ticket P1 100.00");
        QCOMPARE(desk.faults(), QStringList());
    }
};

QTEST_GUILESS_MAIN(TestFindings)
#include "tst_findings.moc"
