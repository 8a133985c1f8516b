#include "tests/support/bills.h"
#include "tests/support/fundbench.h"
#include "tests/support/lines.h"
#include "tests/support/readback.h"
#include "tests/support/user.h"
#include "ui/widgets/preferences.h"

#include <QComboBox>
#include <QTableView>
#include <QTest>

using namespace fenhao;
using namespace fenhao::test;

class TestFundsPage : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_folder.emplace();
        keepPreferencesIn(m_folder->path());
    }

    void fromDroppedFilesToAClosedMonthAndItsVouchers()
    {
        const FundWorld world("wechat", 1, false);
        std::vector<FundWorld::File> files = world.files();
        files.push_back({"bank.csv", inGb18030(bankTableOf(world.bank()))});
        User user;
        user.drop(write(files));
        user.click("create");
        SEE(user.text("trialHeadline"), "and 0 will differ.");
        user.click("confirm");
        SEE(user.list("closingDays"), "2026-11-30|WeChat Pay|Compared");
        user.click("confirm");
        SEE(user.text("message"), "days closed: 10.");

        user.click("fundsEntry");
        SEE(user.list("payouts"), "|Missing|");
        user.click("fundSettings");
        user.type("payers", "wechat");
        user.type("clearingCode", "1012.07");
        user.photograph("funds-settings");
        user.click("confirm");
        SEE(user.text("monthState"), "Ready to close.");
        user.photograph("funds-ready");
        user.click("closeMonth");
        user.click("confirm");
        SEE(user.text("monthState"), "Closed by");

        user.click("vouchers");
        SEE(user.list("voucherLines"), "1|2026-11-21|1012.07 Channel clearing|WeChat Pay 2026-11-21 Takings settled|");
        user.photograph("funds-vouchers");
        user.click("confirm");
        SEE(user.text("message"), "Vouchers-WeChat-Pay-2026-11.csv");
        QCOMPARE(readCsv(QDir(preferences::exportFolder()).filePath("Vouchers-WeChat-Pay-2026-11.csv")).at(1).at(3),
                 "1012.07");
        user.click("vouchers");
        SEE(user.text("voucherSummary"), "has not changed since.");
        user.press(Qt::Key_Escape);
        user.click("monthPack");
        user.click("confirm");
        SEE(user.text("message"), "Month-end-pack-WeChat-Pay-2026-11.pdf");
    }

    void aBarOpensItsRowsAndAPayoutIsTiedByHand()
    {
        const FundWorld world("wechat", 1);
        FundBench bench(world.config());
        bench.import(world.files());
        bench.import({{"bank.xml", camt053Of(world.bank())}});
        User user;
        user.open(bench.path());
        user.click("fundsEntry");
        SEE(user.text("fundCases"), "Open cases: 19");
        user.photograph("funds");
        user.click("trade_differencesBar");
        SEE(user.list(), "2026-11-24|P4003|");
        SEE(user.text("detailBody"), "fund bills through 2026-11-26 do not have it.");
        user.photograph("funds-rows");
        user.click("backToFunds");

        SEE(user.list("payouts"), "TX7003XT");
        user.find<QTableView>("payouts")->selectRow(6);
        user.click("tie");
        SEE(user.list("bankLines"), "EXAMPLE TRADING SETTLEMENT");
        SEE(user.text("remainder"), "The amounts agree.");
        user.type("note", "paid through a partner");
        user.photograph("funds-tie");
        user.click("confirm");
        SEE(user.text("fundCases"), "Open cases: 18");
        SEE(user.text("aboutChosen"), "By hand");

        user.choose("fundList", "Statements");
        SEE(user.list("fundFiles"), "bank.xml");
        user.click("withdrawStatement");
        SEE(user.text("effect"), "Rows to take back");
        user.type("note", "the wrong day");
        user.click("confirm");
        SEE(user.text("fundStanding"), "Fund bills through 2026-11-29.");
        user.click("fundCases");
        SEE(user.list(), "Payout returned");
        user.photograph("funds-cases");
    }

    void aNewBanksTableIsMappedOnce()
    {
        const FundBench bench({});
        User user;
        user.open(bench.path());
        user.click("fundsEntry");
        user.drop(write({{"first.csv", "Tag,Umsatz,Stand,Von\n2026-11-21,5.00,15.00,A\n"}}));

        user.click("isBankTable");
        user.type("bankName", "Hausbank");
        user.choose("dateColumn", "Tag (2026-11-21)");
        user.choose("amountColumn", "Umsatz (5.00)");
        user.choose("balanceColumn", "Stand (15.00)");
        user.photograph("funds-bank-table");
        user.click("saveBankTable");
        SEE(user.list("files"), "Bank statement (table)");
        user.photograph("funds-import");
        user.click("confirm");
        SEE(user.text("trialHeadline"), "Each statement adds up.");
        user.click("confirm");
        SEE(user.list("fundFiles"), "first.csv");

        user.drop(write({{"second.csv", "Tag,Umsatz,Stand,Von\n2026-11-22,-1.00,14.00,B\n"}}));
        SEE(user.text("trialHeadline"), "Each statement adds up.");
    }

    void theDemoHasItsFunds()
    {
        User user;
        user.click("tryDemo");
        QTRY_VERIFY_WITH_TIMEOUT(user.find("fundsEntry") != nullptr, 120'000);
        user.click("fundsEntry");
        SEE(user.list("payouts"), "|In transit|");
        SEE(user.list("payouts"), "|Arrived|");
        SEE(user.text("fundCases"), "Open cases: 1");
        user.photograph("funds-demo");
        user.trigger("zh_CN");
        user.trigger("dark");
        user.click("fundsEntry");
        SEE(user.list("payouts"), "|在途|");
        user.photograph("funds-dark");
        user.click("trade_differencesBar");
        SEE(user.text("detailBody"), "出账净额");
        user.photograph("funds-dark-rows");
        user.click("backToFunds");
        user.click("vouchers");
        SEE(user.list("voucherLines"), "渠道清算户");
        user.photograph("funds-dark-vouchers");
    }

private:
    QStringList write(const std::vector<FundWorld::File> &files) const
    {
        QStringList paths;
        for (const FundWorld::File &file : files) {
            paths << m_folder->filePath(file.name);
            overwrite(paths.last(), file.bytes);
        }
        return paths;
    }

    std::optional<QTemporaryDir> m_folder;
};

QTEST_MAIN(TestFundsPage)
#include "tst_fundspage.moc"
