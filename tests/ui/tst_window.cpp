#include "core/base/clock.h"
#include "core/store/sqlite/runlock.h"
#include "core/store/workspace.h"
#include "tests/support/bills.h"
#include "tests/support/httpstub.h"
#include "tests/support/lines.h"
#include "tests/support/user.h"
#include "ui/theme/theme.h"

#include <QComboBox>
#include <QLineEdit>
#include <QTemporaryDir>
#include <QWheelEvent>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

class TestWindow : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_folder.emplace();
        keepPreferencesIn(m_folder->path());
        write("");
    }

    void anOrderWaitsIsRecheckedBecomesACaseAndStaysResolved()
    {
        HttpStub channel;
        channel.response.status = 503;
        createWorkspace(channel.url());
        const QString number = "P<b>&%1";
        const QString note = "asked <i>them</i> & got %2";
        {
            User user;
            user.open(workspacePath());
            user.click("pendingEntry");
            write(ours("amount=128 payment_no=" + number, wallClock() - 1h));
            SEE(user.list(), number + "|WeChat Pay|¥128.00|Channel|");
            SEE(user.text("detailState"), "Waiting");

            // The channel moves on in event time, without that order. Its source is down, so the order stays in
            // recheck.
            for (const char *later : {"payment_no=A", "payment_no=B", "payment_no=C"})
                write(ours(later, wallClock()) + theirs(later, wallClock()));
            user.click("rechecksEntry");
            SEE(user.list(), "|1 of 2|Unknown|");
            channel.response.status = 404;

            user.click("casesEntry");
            SEE(user.list(), "#1|" + number + "|WeChat Pay|Not at the channel|¥128.00|");
            SEE(user.text("detailBody"), "WeChat Pay has sent no record of it. Asked 2 times");
            QVERIFY(user.text("detailBody").contains("\"payment_no\":\"" + number));
            QCOMPARE(user.text("detailTitle"), number);

            user.click("resolve");
            user.choose("reason", "Written off");
            user.click("confirm");
            SEE(user.text("error"), "needs a note");
            user.type("note", note);
            user.click("confirm");
            SEE(user.text("detailState"), "Resolved");
            QTRY_COMPARE(user.list(), "");
        }

        User user;
        user.click("recent");
        SEE(user.text("bridgeResolved"), "−¥128.00");
        QCOMPARE(user.text("unexplained"), "exactly");
        user.click("bridgeResolved");
        SEE(user.list(), number);
        SEE(user.text("detailBody"), "Written off. Note: " + note);
        Workspace workspace(workspacePath());
        QCOMPARE(workspace.audit().about("case 1").back().text("note"), note);
    }

    void aWorkspaceIsMadeAndChangedInForms()
    {
        User user;
        user.click("newWorkspace");
        user.type("path", workspacePath());
        user.click("withFeeds");
        user.click("create");
        SEE(user.text("error"), "“orders” has no file");
        user.type("path", "events.jsonl", 1);
        user.type("path", "callbacks.jsonl", 2);
        user.click("create");
        SEE(user.text("notice"), "callbacks.jsonl, which does not exist");
        QCOMPARE(user.text("matchRate"), "–");

        write(line("", "side= fee=0.60"));
        appendTo(m_folder->filePath("callbacks.jsonl"), line("", "side= fee=0.65"));
        SEE(user.text("waiting"), "1");
        user.click("settingsEntry");
        user.type("feeTolerance", "five fen");
        user.click("apply");
        SEE(user.text("error"), "Fee tolerance");
        user.type("feeTolerance", "0.05");
        user.click("apply");
        SEE(user.text("rehearsal"), "From “Mismatch” to “Fee forgiven”: 1");
        user.choose("rulesFirstDay", "2026-11-11");
        SEE(user.text("rehearsal"), "From “Mismatch” to “Fee forgiven”: 1");
        user.photograph("rules");
        user.click("confirm");
        SEE(user.text("message"), "stored");
        user.click("overviewEntry");
        SEE(user.text("feesOver"), "+¥0.05");
        QCOMPARE(user.text("matchRate"), "100.00\u00A0%");
    }

    void aFeedIsPausedAndItsBadLineIsShownAsItCame()
    {
        createWorkspace({});
        User user;
        user.open(workspacePath());
        user.click("feedsEntry");
        SEE(user.list(), "Live");
        user.click("pause");
        Workspace workspace(workspacePath());
        QTRY_COMPARE(workspace.feeds().read("events").status.state, FeedState::Paused);
        write(ours("amount=<s>1.005"));
        SEE(user.text("notice"), "is paused");
        QCOMPARE(workspace.state().counts.records, 0);

        SEE(user.text("detailState"), "Paused");
        user.click("pause");
        user.click("quarantineEntry");
        SEE(user.list(), "|events|1|P1|Amount “<s>1.005” is not a plain amount");
        SEE(user.text("detailBody"), toQString(ours("amount=<s>1.005")).trimmed());
    }

    void aSearchFindsAMatchedPaymentAndARecheckSettlesAnother()
    {
        HttpStub channel;
        channel.response = {200, theirs("payment_no=P2")};
        createWorkspace(channel.url());
        write(ours() + theirs("channel_txn_id=4200") + ours("payment_no=P2"));
        User user;
        user.open(workspacePath());
        SEE(user.text("waiting"), "1");
        user.click("waiting");
        SEE(user.text("detailTitle"), "P2");
        user.click("recheck");
        SEE(user.text("detailState"), "Settled");

        user.type("searchBox", " `4200");
        QTest::keyClick(user.find("searchBox"), Qt::Key_Return);
        SEE(user.list(), "P1|WeChat Pay|Matched|¥100.00|");
        SEE(user.text("detailBody"), "Yes, money was taken");
        user.followLink("Show both sides");
        SEE(user.text("detailBody"), "Our books agree.");
    }

    void aBillIsImportedComparedAndItsDayClosed()
    {
        createWorkspace({});
        write(ours() + theirs() + ours("payment_no=GHOST") + theirs("payment_no=GHOST"));
        const QString bill = m_folder->filePath("bill.csv.gz");
        overwrite(bill, gzipped(wechatBill({{}})));
        User user;
        user.open(workspacePath());
        SEE(user.text("provisional"), "2");

        user.drop({bill});
        SEE(user.text("trialHeadline"), "1 will match");
        user.click("thenCompare");
        user.click("stepBack");
        SEE(user.list("files"), "bill.csv.gz|WeChat Pay bill|Channel|WeChat Pay|Ready|");
        SEE(user.list("preview"), "2|P1|Succeeded|2026-11-11 14:00:00|¥100.00|¥0.60|");
        user.click("confirm");
        user.click("confirm");
        SEE(user.list(), "2026-11-11|WeChat Pay|Received|");

        user.click("compare");
        SEE(user.list(), "2026-11-11|WeChat Pay|Compared|¥100.00|¥0.00|¥0.60|1|");
        SEE(user.text("detailBody"), "our feed stood in for it");
        user.followLink("Seen live, not in the file");
        SEE(user.list(), "GHOST|Seen live, not in the file (channel’s feed)|¥100.00|");
        SEE(user.text("detailBody"), "the channel’s bill does not have it");
        user.click("back");

        user.click("closeDay");
        SEE(user.text("explanation"), "Open cases that carry forward: 1.");
        user.click("confirm");
        SEE(user.list(), "|Closed|");
        write(ours("payment_no=AFTER"));
        SEE(user.text("detailBody"), "Entries that came after the close: 1.");
        user.click("reopenDay");
        user.click("confirm");
        SEE(user.text("error"), "needs a reason");
        user.type("note", "one more");
        user.click("confirm");
        SEE(user.text("detailBody"), "Note: one more");

        user.followLink("Open cases");
        SEE(user.list(), "GHOST|WeChat Pay|Absent from the bill|");
    }

    void aWrongBillIsWithdrawnWithItsEffectShownFirst()
    {
        createWorkspace({});
        write(ours("order_no=A amount=40") + ours("order_no=B amount=60") + theirs());
        const QString bill = m_folder->filePath("bill.csv");
        overwrite(bill, wechatBill({{}, {"STRANGER"}}));
        User user;
        user.open(workspacePath());
        SEE(user.text("provisional"), "1");
        user.drop({bill});

        SEE(user.text("effect"), "The total of WeChat Pay changes by +¥100.00.");
        user.click("confirm");
        SEE(user.list("differences"), "STRANGER");
        user.click("leave");
        SEE(user.list(), "2026-11-11|WeChat Pay|Compared|¥200.00|");

        user.click("withdraw");
        SEE(user.text("effect"), "Cases that close: 1, with ¥100.00 at risk.");
        user.click("confirm");
        SEE(user.text("error"), "needs a note");
        user.type("note", "of the other shop");
        user.click("confirm");
        SEE(user.text("detailBody"), "Note: of the other shop");
        SEE(user.list(), "|–|–|–|0|");

        user.type("searchBox", "STRANGER");
        QTest::keyClick(user.find("searchBox"), Qt::Key_Return);
        SEE(user.text("detailBody"), "Every record of it has been withdrawn.");

        user.type("searchBox", "B");
        QTest::keyClick(user.find("searchBox"), Qt::Key_Return);
        SEE(user.text("detailBody"), "we have looked into A, B.");
        SEE(user.text("detailBody"), "¥60.00");

        user.click("feedsEntry");
        user.click("reread");
        SEE(user.text("remark"), "reads as it did");
        user.type("from", "soon");
        SEE(user.text("remark"), "is not a day or a time");
    }

    void aTableIsMappedInTheDialogAndItsBadRowRetried()
    {
        createWorkspace({});
        const QString books = m_folder->filePath("orders-20261111.csv");
        const QString bill = m_folder->filePath("bill.csv");
        overwrite(books,
                  "商户订单号,支付状态,支付时间,总价\nP1,已支付,2026/11/11 14:00,100\nP2,done,2026/11/11 14:00,100\n");
        overwrite(bill, wechatBill({{"P1"}}));
        User user;
        user.open(workspacePath());
        SEE(user.text("matchRate"), "–");

        user.drop({books, bill});
        SEE(user.text("doubts"), "what “done” under “支付状态” means");
        user.click("confirm");
        SEE(user.text("trialRemarks"), "will go to quarantine: 1.");
        user.click("confirm");
        SEE(user.text("obstacles"), "Rows of the day’s files are in quarantine (1)");
        user.click("leave");
        SEE(user.text("detailBody"), "Rows of the day’s files are in quarantine (1)");

        user.click("settingsEntry");
        user.click("editMapping");
        user.type("word", "done", 1);
        user.choose("meaning", "Succeeded", 1);
        user.click("confirm");
        user.click("apply");
        SEE(user.text("message"), "stored");
        user.click("quarantineEntry");
        user.click("retry");
        user.click("confirm");
        SEE(user.text("message"), "Taken in: 1.");
        user.click("daysEntry");
        user.click("compare");
        SEE(user.text("detailBody"), "Agreeing with the bill: 1. Differences: 1.");
    }

    void aChannelIsAddedByItsName()
    {
        createWorkspace({});
        User user;
        user.open(workspacePath());
        user.click("settingsEntry");
        user.click("addChannel");
        user.type("newChannel", " ");
        QVERIFY(!user.find("confirm")->isEnabled());
        user.type("newChannel", " alipay-shop ");
        user.click("confirm");
        SEE(user.find<QComboBox>("channelName")->currentText(), "Alipay-shop");
        user.click("apply");
        SEE(user.text("message"), "stored");
    }

    void saysWhyAWorkspaceCannotBeOpenedOrRun()
    {
        User user;
        user.window().openWorkspace(m_folder->filePath("none.fenhao"));
        SEE(user.text("startMessage"), "no such workspace");

        createWorkspace({});
        std::optional<RunLock> otherProcess(workspacePath());
        user.open(workspacePath());
        SEE(user.text("notice"), "Another program");
        otherProcess.reset();
        SEE(user.text("notice"), "Nothing is following");
        user.click("remedy");
        write(ours());
        SEE(user.text("waiting"), "1");
    }

    void theDemoFillsEveryPageInBothLanguagesAndThemes()
    {
        User user;
        user.click("tryDemo");
        QTRY_VERIFY_WITH_TIMEOUT(user.text("unexplained") == "exactly", 120'000);
        SEE(user.text("reading"), "%");
        QWidget *plot = user.find("plot");
        QTest::mouseMove(plot, {1, 1}); // An earlier test may have left the pointer in the middle already.
        QTest::mouseMove(plot);
        SEE(user.text("readingTime"), ":");
        QWheelEvent zoom(plot->rect().center(), plot->mapToGlobal(plot->rect().center()), {}, {0, 120}, {}, {},
                         Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(plot, &zoom);
        user.click("follow");
        QVERIFY(user.find("follow") == nullptr);

        for (const QString page :
             {"pending", "rechecks", "results", "quarantine", "days", "feeds", "incidents", "cases"}) {
            user.click(page + "Entry");
            QTRY_VERIFY2(!user.list().isEmpty() && !user.text("detailBody").isEmpty(), qPrintable(page));
        }
        user.trigger("zh_CN");
        SEE(user.text("detailBody"), "时间线");
        user.trigger("dark");
        QTRY_VERIFY(theme::colour(Tone::Window).lightness() < 60);
        user.trigger("closeWorkspace");
        QTRY_VERIFY_WITH_TIMEOUT(user.find("tryDemo") != nullptr && user.find("tryDemo")->isEnabled(), 30'000);
    }

private:
    QString workspacePath() const { return m_folder->filePath("shop.fenhao"); }
    void write(std::string_view lines) const { appendTo(m_folder->filePath("events.jsonl"), lines); }

    void createWorkspace(const QString &channelUrl) const
    {
        Config config;
        config.feeds.push_back({"events", m_folder->filePath("events.jsonl"), {}, {}, {}});
        RecheckRules &rules = config.channels["wechat"].recheck;
        rules.delays = {300ms, 300ms};
        if (!channelUrl.isEmpty())
            rules.sources[Side::Channel] = Connection::httpQuery(channelUrl);
        Workspace::create(workspacePath(), config, operatorAct());
    }

    std::optional<QTemporaryDir> m_folder;
};

QTEST_MAIN(TestWindow)
#include "tst_window.moc"
