#include "tests/support/readback.h"
#include "tests/support/steppedcasedesk.h"
#include "tests/support/user.h"

#include <QApplication>
#include <QCalendarWidget>
#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QTableView>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

/// What an analyst would do in a spreadsheet, done in the lists.
class TestListWork : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_desk.emplace();
        keepPreferencesIn(m_desk->filePath("settings"));
        m_desk->settle(theirs("payment_no=WHOLE amount=588") + ours("payment_no=ONE amount=100") +
                       ours("payment_no=TWO amount=200") + ours("payment_no=THREE amount=288") +
                       ours("payment_no=SEVEN amount=7") + both("payment_no=FINE"));
        m_desk->close();
        m_user.emplace().open(m_desk->path());
        m_user->click("casesEntry");
        SEE(m_user->text("sums"), "At risk: ¥1,183.00");
    }

    void cleanup() { m_user.reset(); }

    void columnsAreChosenSortedCopiedAndKeptAsAView()
    {
        User &user = *m_user;
        user.pick("columns", "Delta");
        user.pick("columns", "Age");
        clickHeader("Payment or refund");
        SEE(user.list().section('|', 1, 1), "ONE");
        user.press(Qt::Key_Space);
        user.press(Qt::Key_Space);
        SEE(user.text("sums"), "2 ticked: ¥107.00");
        user.press(Qt::Key_C, Qt::ControlModifier);
        const QStringList copied = QApplication::clipboard()->text().split('\n');
        QCOMPARE(copied.size(), 3);
        QCOMPARE(copied[0], "Case\tPayment or refund\tChannel\tDifference\tAt risk\tStatus\tDelta");
        QVERIFY2(copied[1].contains("\tONE\tWeChat Pay\t") && copied[1].endsWith("\t-100.00"), qPrintable(copied[1]));

        user.type("filterLeast", "250");
        SEE(user.text("sums"), "¥876.00");
        user.pick("savedViews", "Save this view…");
        user.type("viewName", "Large & odd");
        user.click("confirm");
        user.pick("columns", "Reset columns");
        user.press(Qt::Key_Escape);
        clickHeader("At risk");
        SEE(user.text("sums"), "¥1,183.00");
        user.pick("savedViews", "Large && odd");
        SEE(user.text("sums"), "¥876.00");
        QCOMPARE(user.list().section('|', 1, 1), "THREE");
        QVERIFY(user.find<QTableView>("list")->isColumnHidden(5));
    }

    void aMonthIsChosenOnTheCalendar()
    {
        User &user = *m_user;
        for (const auto &[month, rows] : {std::pair(10, "Rows: 0"), {11, "Rows: 5"}}) {
            auto *period = user.find<QComboBox>("scopePeriod");
            emit period->activated(period->findText("Choose days…"));
            user.find<QCalendarWidget>("firstDay")->setCurrentPage(2026, month);
            user.click("wholeMonth");
            user.click("confirm");
            SEE(user.text("count"), rows);
        }
        QCOMPARE(user.find<QComboBox>("scopePeriod")->currentText(), "2026-11-01 – 2026-11-30");
    }

    void twoHundredPastedNumbersAreFoundOrListed()
    {
        QStringList numbers{"FINE", "TWO"};
        while (numbers.size() < 200)
            numbers << QString("42000020261111%1").arg(numbers.size(), 14, 10, QChar('0'));
        QApplication::clipboard()->setText(numbers.join("\r\n"));
        m_user->press(Qt::Key_K, Qt::ControlModifier);
        m_user->press(Qt::Key_V, Qt::ControlModifier);
        m_user->press(Qt::Key_Return);
        SEE(m_user->text("count"), "Rows: 200");
        SEE(m_user->list(), "4200002026111100000000000002|–|Not known|");
        clickHeader("Verdict");
        SEE(m_user->list().section('\n', 0, 0), "FINE|WeChat Pay|Matched|");
        SEE(m_user->text("sums"), "¥300.00");
    }

    void decisionsGoOutToASheetAndComeBack()
    {
        User &user = *m_user;
        const QString path = m_desk->filePath("cases.csv");
        user.pick("bulk", "Decide in Excel…");
        user.type("path", path);
        user.click("confirm");
        SEE(user.text("message"), "Rows: 5.");
        Rows rows = readCsv(path);
        rows[2][8] = "Claimed from the channel";
        rows[3][8] = "who knows";
        QString text;
        for (const QStringList &row : rows)
            text += row.join('\t') + '\n';
        overwrite(path, text.toStdString());

        user.click("takeSheet");
        user.type("path", path);
        SEE(user.list("sheetReasons"), "Claimed from the channel|1|¥288.00|");
        SEE(user.text("remark"), "Row 4: “who knows”");
        user.click("confirm");
        SEE(user.text("sums"), "¥895.00");
    }

    void aGroupIsLinkedInOneStep()
    {
        SEE(m_user->text("detailTitle"), "WHOLE");
        m_user->pick("more", "Link by hand…");
        SEE(m_user->list("suggestions"), "adds up");
        m_user->click("addSuggestion");
        SEE(m_user->text("remainder"), "Nothing is left over");
        m_user->click("confirm");
        SEE(m_user->text("sums"), "¥7.00");
    }

    void aBarOfTheTrendOpensItsCases()
    {
        m_user->click("trendsEntry");
        m_user->click("trendBar");
        SEE(m_user->text("count"), "Rows: 4");
        SEE(m_user->text("sums"), "¥595.00");
    }

private:
    void clickHeader(const QString &title)
    {
        const QHeaderView *header = m_user->find<QTableView>("list")->horizontalHeader();
        int section = 0;
        while (section < header->count() &&
               !header->model()->headerData(section, Qt::Horizontal).toString().contains(title))
            ++section;
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionViewportPosition(section) + 20, 10});
    }

    std::optional<SteppedCaseDesk> m_desk;
    std::optional<User> m_user;
};

QTEST_MAIN(TestListWork)
#include "tst_listwork.moc"
