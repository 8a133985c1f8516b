#include "core/base/timetext.h"
#include "core/queries/verification.h"
#include "core/store/workspace.h"
#include "tests/support/bills.h"
#include "tests/support/user.h"
#include "ui/widgets/preferences.h"

#include <QComboBox>
#include <QPushButton>
#include <QTemporaryDir>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

const QString kFirstDay = FENHAO_FIXTURES "/first-day/";

} // namespace

/// From the start page to a closed day, with the files that an analyst has.
class TestFirstDay : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_folder.emplace();
        keepPreferencesIn(m_folder->path());
    }

    void aDayIsClosedInTenClicks_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("sheets");
        QTest::newRow("refunds on a sheet") << "orders_2sheets.xlsx" << 2;
        QTest::newRow("refunds in a column") << "orders_refundcol.xlsx" << 1;
    }

    void aDayIsClosedInTenClicks()
    {
        QFETCH(QString, name);
        QFETCH(int, sheets);
        User user;
        user.drop({kFirstDay + name, kFirstDay + "1900000001All2026-12-27.csv",
                   kFirstDay + "20880000000000000156_20261227.csv.zip"});
        user.click("create");
        SEE(user.text("evidence"), "113 of 114 are in the bills");
        SEE(user.text("notes"), "“商品总额”, “优惠金额”");
        for (int sheet = 0; sheet < sheets; ++sheet)
            user.click("confirm");
        SEE(user.text("trialHeadline"), "125 will match, and 3 will differ.");
        SEE(user.list("trial"), "Alipay|42|¥5,526.10|42|¥5,526.10|42|0|");
        user.click("confirm");
        QTRY_COMPARE_WITH_TIMEOUT(user.list("differences").remove(QRegularExpression("\\|WeChat Pay\\|[^|]*")),
                                  "SO202612279999|¥0.00|¥666.00|+¥666.00|\nSO202612270005|¥459.00|¥0.00|−¥459.00|"
                                  "\nSO202612270008|¥199.00|¥209.00|+¥10.00|\n",
                                  30'000);
        user.click("confirm");
        SEE(user.list(), "2026-12-27|Alipay|Closed|");
        SEE(user.list(), "2026-12-27|WeChat Pay|Closed|");
        QCOMPARE(user.clicks(), 4 + sheets);

        user.click("overviewEntry");
        SEE(user.list("recentDays"), "|83|3|+¥676.00|−¥459.00|");
        QVERIFY(user.find("matchChart") == nullptr && user.find("notice") == nullptr);
        Workspace workspace(preferences::recentWorkspaces().value(0));
        QCOMPARE(workspace.read([&] { return verifyWorkspace(workspace, {}, {}); }).faultCount, 0);
        QCOMPARE(workspace.cases().all({}).size(), 3U);
    }

    void theNextDayTakesThreeAndLearnsItsNewWord()
    {
        closeFirstDay();
        User user;
        user.drop(writeDay(1, "待收货"));
        SEE(user.text("trialRemarks"), "The new word “待收货” is taken as “Succeeded”.");
        user.click("confirm");
        user.click("confirm");
        SEE(user.list(), "2026-11-12|WeChat Pay|Closed|");
        QCOMPARE(user.clicks(), 3);
    }

    void aWrongChoiceIsExplainedBeforeAnythingIsStored()
    {
        User user;
        user.drop(writeDay(0));
        user.click("create");
        user.choose("amountsIn", "Fen, cents…");
        SEE(user.text("doubts"), "0 of 6 agree with the bills");
        user.click("confirm");
        SEE(user.text("warning"), "a hundred times");
        QCOMPARE(user.find<QPushButton>("confirm")->text(), "Import anyway");
        user.click("stepBack");
        user.choose("amountsIn", "Yuan, dollars…");
        user.choose("meaningOfWord", "Alipay");
        user.click("confirm");
        SEE(user.text("warning"), "one channel under two names");
        user.click("leave");
        Workspace workspace(preferences::recentWorkspaces().value(0));
        QVERIFY(workspace.configs().latest().mappings.empty() && workspace.state().counts.records == 0);
    }

    void anotherEncodingIsNamedInTheWindowsOwnWords()
    {
        User user;
        const QStringList files = writeDay(0);
        overwrite(files.front(), inGb18030(m_lastExport));
        user.drop(files);
        user.click("create");
        SEE(user.text("remark"), "is not UTF-8 text");
        QVERIFY(!user.text("remark").contains("--"));
        user.choose("encoding", "GB18030");
        SEE(user.list("files"), "|Our books|As each row says|Ready|");
        user.click("confirm");
        user.click("confirm");
        SEE(user.text("trialHeadline"), "6 will match, and 0 will differ.");
    }

    void todayLeadsToTheCloseOfAllChannels()
    {
        User user;
        user.drop({kFirstDay + "orders_refundcol.xlsx", kFirstDay + "1900000001All2026-12-27.csv",
                   kFirstDay + "20880000000000000156_20261227.csv.zip"});
        user.click("create");
        SEE(user.text("evidence"), "are in the bills");
        user.click("confirm");
        user.click("thenCompare");
        user.click("confirm");
        SEE(user.list(), "|Received|");
        user.click("todayEntry");
        SEE(user.text("taskDetail"), "Alipay: Received  ·  WeChat Pay: Received");
        user.click("closeAll");
        SEE(user.list("closingDays"), "|WeChat Pay|Compared|¥14,491.80|83|3|");
        user.click("confirm");
        SEE(user.text("message"), "days closed: 2.");
        QTRY_VERIFY(user.find("closeAll") == nullptr);
    }

    void theDemoHasFilesToTry()
    {
        User user;
        user.click("tryDemo");
        QTRY_VERIFY_WITH_TIMEOUT(user.find("trySamples") != nullptr, 120'000);
        user.click("trySamples");
        SEE(user.text("evidence"), "73 of 74 are in the bills");
        user.click("confirm");
        SEE(user.text("trialHeadline"), "72 will match, and 3 will differ.");
        user.click("confirm");
        QTRY_COMPARE_WITH_TIMEOUT(user.list("differences").count('\n'), 3, 30'000);
    }

private:
    /// Writes an export of six orders and their bill, for a day from 11 November on, and returns their paths.
    QStringList writeDay(int day, const std::string &status = "已完成")
    {
        m_lastExport = "订单号,支付时间,支付方式,订单状态,实付金额\n";
        std::vector<BillRow> rows;
        for (int order = 1; order <= 6; ++order) {
            const BillRow &row =
                rows.emplace_back(BillRow{"S" + std::to_string(100 * day + order), kStart + day * 24h + order * 1min,
                                          std::int64_t{order} * 1100});
            m_lastExport += row.paymentNo + ',' + formatReading(row.time, Zone("Asia/Shanghai")) + ",微信支付," +
                            status + ',' + std::to_string(order * 11) + '\n';
        }
        const QStringList paths{m_folder->filePath(QString("orders-%1.csv").arg(day)),
                                m_folder->filePath(QString("bill-%1.csv").arg(day))};
        overwrite(paths[0], m_lastExport);
        overwrite(paths[1], wechatBill(rows));
        return paths;
    }

    void closeFirstDay()
    {
        User user;
        user.drop(writeDay(0));
        user.click("create");
        for (int step = 0; step < 3; ++step)
            user.click("confirm");
        SEE(user.list(), "|Closed|");
    }

    std::optional<QTemporaryDir> m_folder;
    std::string m_lastExport;
};

QTEST_MAIN(TestFirstDay)
#include "tst_firstday.moc"
