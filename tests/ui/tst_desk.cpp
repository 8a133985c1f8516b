#include "core/api/facets/admin.h"
#include "core/closing/daycomparison.h"
#include "core/host/localworkbench.h"
#include "tests/support/bills.h"
#include "tests/support/steppedcasedesk.h"
#include "tests/support/user.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

const QString kAwkward = "<b>&%1'\"";

} // namespace

class TestDesk : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_desk.emplace();
        keepPreferencesIn(m_desk->filePath("settings"));
    }

    void supportAnswersIPaidButItSaysUnpaid()
    {
        m_desk->settle(ours("status=pending order_no=O1 amount=128") +
                       theirs("amount=128 channel_txn_id=42000123 openid=oUpF8uMuAJO2pxb1Q9zNjWeS6o"));
        addOperators();
        User user;
        open(user);
        signIn(user, "kim");
        search(user, " `4200 0123 ");
        SEE(user.text("detailBody"), "Yes, money was taken: ¥128.00 through WeChat Pay");
        const QString card = user.text("detailBody");
        QVERIFY2(card.contains("Case #1") && card.contains("do not show this payment as paid") &&
                     card.contains("oUp••••S6o") && !card.contains("oUpF8"),
                 qPrintable(card));
        user.click("copy");
        QVERIFY(QApplication::clipboard()->text().contains("O1. We received your payment of ¥128.00"));
        user.followLink("Reply in Chinese");
        SEE(user.text("detailBody"), "Reply in English");
        user.click("copy");
        QVERIFY(QApplication::clipboard()->text().startsWith("您好"));
        user.followLink("Reply in English");
        SEE(user.text("detailBody"), "Hello");

        user.click("ticket");
        user.type("note", kAwkward);
        user.click("confirm");
        SEE(user.text("detailBody"), "Case #2 · Customer’s ticket · Open · kim");
        user.press(Qt::Key_T, Qt::ControlModifier);
        SEE(user.text("decisionHeading"), "Comment on case #2");
        user.press(Qt::Key_Escape);
        user.followLink("Case #2");
        SEE(user.text("detailBody"), "The customer asks: “" + kAwkward + "”");
        QVERIFY(!user.text("detailBody").contains("oUpF8"));
        user.click("resolve");
        SEE(user.text("explanation"), kAwkward);
        user.click("confirm");
        SEE(user.text("detailBody"), "resolved as “Customer answered” by kim");

        user.click("overviewEntry");
        SEE(user.text("bridgeLong"), "+¥128.00");
        user.click("casesEntry");
        SEE(user.text("detailBody"), "Our books still show this order unpaid.");
        QVERIFY(user.find("resolve") == nullptr);
    }

    void supportAnswersIWasChargedTwiceAndWhereIsMyRefund()
    {
        m_desk->arrive(both("order_no=O1 amount=66") +
                       both("order_no=O1 amount=66 payment_no=P2 channel=alipay", kStart + 1min) +
                       both("payment_no=P3 order_no=O3") + ours("payment_no=P3 refund_no=R3 amount=30", kStart + 1min));
        User user;
        open(user);
        search(user, "66 2026-11-11 13:50");
        SEE(user.list(), "P2|Alipay|Matched|¥66.00|");
        SEE(user.text("detailBody"), "taken 2 times for this order, and we still hold 2");
        QVERIFY(user.text("detailBody").contains("Order paid twice · "));
        QCOMPARE(user.text("detailState"), "Open case");

        search(user, "O3");
        SEE(user.text("detailBody"), "Refund not confirmed");
        user.followLink("R3");
        SEE(user.text("detailBody"), "Not yet. The refund is in our books");
        m_desk->writeTheirs(theirs("payment_no=P3 refund_no=R3 amount=30", kStart + 1min));
        SEE(user.text("detailBody"), "Your refund of ¥30.00 was sent");
        user.trigger("zh_CN");
        QTRY_VERIFY(user.find("searchBox") != nullptr && user.find<QLineEdit>("searchBox")->text().isEmpty());
        search(user, "R3");
        SEE(user.text("detailBody"), "您的退款");
    }

    void supportIsSparedWhatItCannotActOnAndTicketsAnUnknownNumber()
    {
        m_desk->settle(both("payment_no=P8841") + "{\"payment_no\": \"BROKEN\"}\n");
        m_desk->workspace().write(
            [this] { m_desk->workspace().alerts().raise({.kind = AlertKind::FeedGap, .feed = "ours"}); });
        addOperators();
        User user;
        open(user);
        signIn(user, "kim");
        QTRY_VERIFY(user.find("notice") == nullptr && user.find("auditEntry") == nullptr);
        search(user, "*8841 2026-11-11");
        SEE(user.list(), "P8841|WeChat Pay");

        search(user, " 4200 0777 ");
        user.click("ticketOnNumber");
        user.type("note", "I paid");
        user.click("confirm");
        SEE(user.text("detailBody"), "The customer asks: “I paid”");

        user.click("quarantineEntry");
        user.type("filter", "nothing");
        QTRY_COMPARE(user.list(), "");
        user.type("filter", "broken");
        SEE(user.list(), "BROKEN");
    }

    void anApproverReviewsAHeldFileFromItsBanner()
    {
        m_desk->configure([](Config &config) { config.cases.approval = true; });
        m_desk->arrive(both() + ours("payment_no=BIG amount=50000"));
        m_desk->step(20h);
        QVERIFY(m_desk->import(wechatBill({{}})));
        compareDay(m_desk->workspace(), {"wechat", m_desk->key("BIG").day}, m_desk->act());
        QVERIFY(m_desk->import(wechatBill({{"BIG", kStart, 5'000'000}}), Side::Channel, "rest.csv")->proposal);
        addOperators();
        User user;
        open(user);
        signIn(user, "ann");
        SEE(user.text("notice"), "Proposal 1 awaits a second person");
        user.click("remedy");
        SEE(user.text("explanation"),
            "test imported rest.csv for WeChat Pay, 2026-11-11, after the comparison. It would "
            "clear or shrink cases by ¥50,000.00.");
        user.click("confirm");
        QTRY_COMPARE(m_desk->caseOf("BIG").state, CaseState::Cleared);
    }

    void anAnalystTriagesFromTheKeyboard()
    {
        m_desk->settle(ours("amount=300 payment_no=A" + kAwkward) + ours("amount=200 payment_no=B") +
                       ours("amount=100 payment_no=C") + ours("payment_no=D fee=1") + theirs("payment_no=D fee=2"));
        User user;
        open(user);
        user.click("casesEntry");
        SEE(user.text("detailTitle"), "A" + kAwkward);
        user.press(Qt::Key_G, Qt::ControlModifier);
        SEE(user.text("detailBody"), "Owner: ");
        user.press(Qt::Key_M, Qt::ControlModifier);
        user.type("note", kAwkward);
        user.press(Qt::Key_Return, Qt::ControlModifier);
        SEE(user.text("detailBody"), "wrote: " + kAwkward);

        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); // A test cannot type in the system's own.
        user.press(Qt::Key_M, Qt::ControlModifier | Qt::ShiftModifier);
        overwrite(m_desk->filePath("a&&lt;b.txt"), "proof");
        user.type("fileNameEdit", m_desk->filePath("a&&lt;b.txt"));
        QTest::keyClick(user.find("fileNameEdit"), Qt::Key_Return);
        SEE(user.text("detailBody"), "attached a&&lt;b.txt");

        user.press(Qt::Key_Return, Qt::ControlModifier);
        SEE(user.text("decisionHeading"), "¥300.00 at risk");
        user.press(Qt::Key_Return, Qt::ControlModifier);
        SEE(user.text("detailTitle"), "B");
        user.press(Qt::Key_Space);
        user.press(Qt::Key_Space);
        SEE(user.list(), "✓ ");
        user.press(Qt::Key_Return, Qt::ControlModifier | Qt::ShiftModifier);
        SEE(user.text("decisionHeading"), "2 cases · ¥300.00 at risk");
        user.press(Qt::Key_Return, Qt::ControlModifier);
        QTRY_COMPARE(user.list().count('\n'), 1);

        user.choose("view", "All cases");
        user.type("filterLeast", "150");
        user.type("filterMost", "a lot");
        SEE(user.text("filterError"), "“a lot” is left out");
        QTRY_COMPARE(user.list().count('\n'), 2);
        user.press(Qt::Key_Escape);
        user.choose("filterField", "Fee");
        QTRY_VERIFY(user.list().count('\n') == 1 && user.list().contains("|D|"));
    }

    void anIncidentIsResolvedInBulkApprovedAndReversed()
    {
        m_desk->settle(troubledHour());
        m_desk->configure([](Config &config) { config.cases.approval = true; });
        addOperators();
        User user;
        open(user);
        signIn(user, "ana");
        user.click("incidentsEntry");
        SEE(user.list(), "Fees at 0.60\u00A0% instead of 0.55\u00A0%|WeChat Pay|58|");
        QCOMPARE(user.list().count('\n'), 3);
        user.press(Qt::Key_End, Qt::ControlModifier);
        SEE(user.text("detailBody"), "58 WeChat Pay fees at");
        user.click("resolveIncident");
        SEE(user.text("explanation"), "Cases: 58, with ¥");
        user.choose("reason", "Written off");
        SEE(user.text("consequence"), "second person");
        user.type("note", kAwkward);
        user.click("confirm");
        SEE(user.text("message"), "Decision 1 awaits a second person");

        user.click("casesEntry");
        user.choose("view", "Awaiting approval");
        SEE(user.text("detailState"), "To approve");
        QVERIFY(!user.find("approve")->isEnabled());
        user.trigger("signIn");
        signIn(user, "boss");
        user.click("casesEntry");
        user.choose("view", "Awaiting approval");
        user.click("approve");
        SEE(user.text("explanation"), "Note: " + kAwkward);
        user.click("confirm");
        QTRY_COMPARE(m_desk->summary().stages[Stage::Resolved], 58);

        user.click("undo");
        SEE(user.text("explanation"), "Cases: 58");
        user.click("confirm");
        SEE(user.text("message"), "Decision 1 is reversed.");
        QCOMPARE(m_desk->summary().stages[Stage::Resolved], 0);
        QCOMPARE(m_desk->faults(), QStringList());
    }

    void casesAreLinkedSideBySide()
    {
        m_desk->settle(ours("payment_no=P1001") + theirs("payment_no=P1010 amount=60") +
                       theirs("payment_no=X amount=40", kStart - 3h));
        User user;
        open(user);
        user.click("casesEntry");
        SEE(user.text("detailTitle"), "P1001");
        user.press(Qt::Key_L, Qt::ControlModifier);
        SEE(user.list("suggestions"), "P1010|WeChat Pay|2026-11-11|+¥60.00|one character off|");
        QCOMPARE(user.list("theirCases"), "");
        user.press(Qt::Key_Return);
        SEE(user.text("remainder"), "Left over: −¥40.00");
        user.click("confirm");
        SEE(user.text("error"), "needs a note");
        user.click("number");
        user.type("number", "X");
        user.press(Qt::Key_Return);
        SEE(user.text("remainder"), "Nothing is left over");
        user.click("confirm");
        SEE(user.text("message"), "resolved 3 cases as “Linked by hand”");
    }

    void anApproverIsToldThatALinkIsForced()
    {
        m_desk->settle(ours("payment_no=P1001") + theirs("payment_no=P1010 amount=60"));
        m_desk->configure([](Config &config) { config.cases.approval = true; });
        addOperators();
        QCOMPARE(m_desk->resolve({m_desk->stamps({"P1001", "P1010"}), Reason::Linked, "a voucher"}, "ana"), "");
        User user;
        open(user);
        signIn(user, "boss");
        user.click("casesEntry");
        user.choose("view", "Awaiting approval");
        SEE(user.text("detailState"), "To approve");
        user.click("approve");
        SEE(user.text("explanation"), "The link is forced: it leaves −¥40.00 over.");

        user.press(Qt::Key_Escape);
        user.click("reject");
        user.type("note", "no voucher was used");
        user.click("confirm");
        QTRY_VERIFY(!m_desk->caseOf("P1001").awaitsApproval());
    }

    void aRuleIsRehearsedBeforeItAppliesAndTheFirstOperatorIsAdded()
    {
        m_desk->settle(ours("payment_no=TEST1 amount=0.50"));
        User user;
        open(user);
        user.click("settingsEntry");
        user.click("addRule");
        user.type("ruleName", kAwkward);
        user.choose("ruleVerdict", "Not at the channel");
        user.type("ruleMost", "1");
        user.click("confirm");
        SEE(user.text("error"), "Most in a day");
        user.type("ruleDailySum", "50");
        user.click("confirm");
        user.click("apply");
        SEE(user.text("rehearsal"), "Rule “" + kAwkward + "” would have resolved 1, with ¥0.50 at risk.");
        QVERIFY(m_desk->workspace().policy().rules.empty());
        user.click("confirm");
        QTRY_COMPARE(m_desk->workspace().policy().rules.size(), 1U);

        QTRY_VERIFY(user.find("confirm") == nullptr);
        user.click("addOperator");
        user.type("operatorName", "boss");
        user.type("passphrase", "long enough");
        user.type("again", "long enough");
        user.click("confirm");
        SEE(user.list("Operator"), "boss|Administrator|");

        QTRY_VERIFY(user.find("confirm") == nullptr);
        user.click("addOperator");
        user.type("operatorName", "BOSS");
        user.click("confirm");
        SEE(user.text("error"), "named “boss” already");

        user.type("operatorName", "ana li");
        user.type("passphrase", "long enough");
        user.type("again", "long enough");
        user.click("confirm");
        SEE(user.list("Operator"), "ana li|Analyst|");
        QTRY_VERIFY(user.find("confirm") == nullptr);
        user.click("addOperator");
        user.type("operatorName", "ana  li");
        user.click("confirm");
        SEE(user.text("error"), "named “ana li” already");
    }

private:
    void addOperators()
    {
        LocalWorkbench workbench(m_desk->path());
        for (const Operator &person : {Operator{"boss"},
                                       {"ana", OperatorRole::Analyst},
                                       {"ann", OperatorRole::Approver},
                                       {"kim", OperatorRole::Support}})
            valueOrThrow(workbench.ask(call::SetOperator{person, "words of " + person.name}).result());
    }

    void open(User &user)
    {
        m_desk->close();
        user.open(m_desk->path());
    }

    static void signIn(User &user, const QString &name)
    {
        user.type("operatorName", name);
        user.type("passphrase", "words of " + name);
        user.click("confirm");
        // SEE prints the text that it saw when it fails, so the dialog's error is added to show why a sign-in failed.
        SEE(user.text("operator") + user.text("error"), name + " · ");
        QVERIFY(user.text("operator").contains(name + " · "));
        QTRY_VERIFY(user.find("matchRate") != nullptr);
    }

    static void search(User &user, const QString &text)
    {
        user.type("searchBox", text);
        QTest::keyClick(user.find("searchBox"), Qt::Key_Return);
    }

    std::optional<SteppedCaseDesk> m_desk;
};

QTEST_MAIN(TestDesk)
#include "tst_desk.moc"
