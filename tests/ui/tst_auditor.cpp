#include "tests/support/closedday.h"
#include "tests/support/readback.h"
#include "tests/support/user.h"
#include "ui/reports/paperview.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QTableView>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

QString paperOf(const User &user)
{
    QStringList texts;
    const auto *view = user.find<PaperView>("paper");
    for (const Paper &page : view != nullptr ? view->pages() : std::vector<Paper>()) {
        for (const Paper::Text &text : page.texts)
            texts << text.text;
    }
    return texts.join('|');
}

void saveAs(User &user, const QString &path)
{
    QTRY_VERIFY(user.find("confirm") != nullptr);
    user.type("path", path);
    user.click("confirm");
    QTRY_VERIFY2_WITH_TIMEOUT(user.find("confirm") == nullptr, qPrintable(user.text("error")), 60'000);
}

} // namespace

class TestAuditor : public QObject
{
    Q_OBJECT

private slots:
    void init() { keepPreferencesIn(m_preferences.emplace().path()); }

    void aReportIsPreviewedAndExported()
    {
        ClosedDay day;
        day.close();
        User user;
        user.open(day.path());
        user.click("reportsEntry");
        SEE(paperOf(user), "2,895.00|0.00|40.00|−25.00|0.00|2,910.00|0.00");
        user.type("reportFrom", "soon");
        SEE(user.text("error"), "is not a day");
        user.type("reportFrom", "2026/11/11");
        user.choose("reportKind", "Differences");
        user.choose("reportLanguage", "简体中文");
        SEE(paperOf(user), "差异清单");
        user.click("exportReport");
        user.type("path", day.filePath("ours.jsonl.csv"));
        overwrite(day.filePath("ours.jsonl.csv"), "precious");
        user.click("confirm");
        SEE(user.text("error"), "already exists");
        saveAs(user, day.filePath("d.csv"));
        SEE(user.text("message"), "Rows: 2.");
        // A spreadsheet has the channel's id, for its formulas, and the paper has its name.
        SEE(paperOf(user), readCsv(day.filePath("d.csv")).at(1).mid(0, 3).join('|').replace("wechat", "微信支付"));

        user.click("auditEntry");
        SEE(user.list(), "Exported|d.csv");
    }

    void aListIsExportedAsItIsShown()
    {
        SteppedCaseDesk desk;
        std::string lines = ours("payment_no=OTHER");
        for (int number = 0; number < 9000; ++number)
            lines += ours(QString("payment_no=@P%1 amount=1.%2").arg(number).arg(number % 10), kStart - number * 1s);
        desk.settle(lines);
        desk.close();
        User user;
        user.open(desk.path());
        user.click("resultsEntry");
        user.type("filter", "@P");
        SEE(user.text("count"), "9,000");
        QHeaderView *header = user.find<QTableView>("list")->horizontalHeader();
        header->hideSection(5);
        header->moveSection(3, 0);
        const QString shown = user.list().section('|', 0, 0);
        user.click("exportList");
        saveAs(user, desk.filePath("list.xlsx"));

        const std::vector<Sheet> sheets = readXlsx(desk.filePath("list.xlsx"));
        const Rows &rows = sheets.at(0).rows;
        QCOMPARE(rows.first(),
                 QStringList({"Delta", "Payment or refund", "Channel", "Verdict", "Fee delta", "Time", "Currency"}));
        QCOMPARE(rows.at(1).mid(0, 2), QStringList({"№-1.00", shown}));
        QCOMPARE(rows.at(1).at(5), "2026-11-11 14:00:00");
        QCOMPARE(rows.size(), 9001);
        QVERIFY(sheets.at(1).rows.contains(QStringList({"Total", "Delta", "CNY", "№-13050.00"})));
        QVERIFY(sheets.at(1).rows.at(1).at(1).contains("@P"));
    }

    void theChainAndASealAreChecked()
    {
        ClosedDay day;
        day.close();
        User user;
        user.open(day.path());
        user.click("daysEntry");
        SEE(user.text("detailBody"), "closer closed the day");
        user.click("copy");
        QCOMPARE(QGuiApplication::clipboard()->text(), toQString(day.seal.toText()));

        user.click("auditEntry");
        SEE(user.text("chainState"), "unbroken");
        user.choose("action", "Case resolved");
        SEE(user.text("detailBody"), "written_off");
        user.click("checkSeal");
        user.type("seal", QGuiApplication::clipboard()->text());
        user.click("confirm");
        SEE(user.text("chainDetail"), "The seal holds");

        day.workspace().database().run("UPDATE journal SET feed = 'x' WHERE first_record = 1");
        user.click("verify");
        SEE(user.text("chainDetail"), "block with records 1 to");
    }

    void archivingIsRefusedAtOnceWhileAnotherChannelIsOpen()
    {
        ClosedDay day;
        day.writeOurs(ours("channel=alipay"));
        day.step();
        day.close();
        User user;
        user.open(day.path());
        user.click("daysEntry");
        user.choose("scopeChannel", "WeChat Pay");
        user.click("archive");
        SEE(user.text("message"), "2026-11-11 is not closed for Alipay.");
        QVERIFY(user.find("confirm") == nullptr);
    }

    void aDayIsArchivedAndOpenedReadOnly()
    {
        ClosedDay day;
        day.close();
        User user;
        user.open(day.path());
        user.click("daysEntry");
        user.click("archive");
        saveAs(user, day.filePath("day.zip"));
        SEE(user.text("detailBody"), "archived in");
        user.trigger("backUp");
        saveAs(user, day.filePath("copy"));

        user.window().openWorkspace(day.filePath("day.zip"));
        SEE(user.text("notice"), "evidence bundle of 2026-11-11");
        SEE(user.text("detailBody"), "closed the day");
        user.drop({day.filePath("file.csv")});
        SEE(user.text("message"), "Nothing can be imported into an evidence bundle");
        QVERIFY(user.find("confirm") == nullptr);
        user.click("casesEntry");
        SEE(user.text("detailTitle"), "LONG");
        QVERIFY(user.find("resolve") == nullptr);
        user.click("quarantineEntry");
        SEE(user.text("detailBody"), "oops");
        QVERIFY(user.find("dismiss") == nullptr);
        user.click("settingsEntry");
        SEE(user.text("purpose"), "Only an administrator");
        QVERIFY(user.find("channelName")->isEnabled() && !user.find("addChannel")->isEnabled());
        user.click("daysEntry");

        user.trigger("restore");
        user.type("path", day.filePath("copy.fenhao-backup"), 1);
        saveAs(user, day.filePath("restored"));
        SEE(user.window().windowTitle(), "restored");
    }

private:
    std::optional<QTemporaryDir> m_preferences;
};

QTEST_MAIN(TestAuditor)
#include "tst_auditor.moc"
