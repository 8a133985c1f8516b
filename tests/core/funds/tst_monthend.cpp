#include "tests/support/bills.h"
#include "tests/support/cli.h"
#include "tests/support/fundbench.h"
#include "tests/support/lines.h"
#include "tests/support/printouts.h"
#include "tests/support/readback.h"

#include <QJsonArray>
#include <QStringDecoder>
#include <QTest>

using namespace fenhao;
using namespace fenhao::test;

namespace {

const MonthKey kNovember = MonthKey::of("wechat", kFirstFundDay);
const Scope kNovembersDays{"wechat", kNovember.firstDay, kNovember.lastDay()};

} // namespace

class TestMonthEnd : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_bench.emplace(world().config());
        m_bench->import(world().files());
        m_bankImport = m_bench->import({{"bank.xml", camt053Of(world().bank())}});
    }

    void aMonthClosesOnceItsDaysAreClosedAndItsFundsTie()
    {
        QCOMPARE(month().obstacles, (QStringList{"Days that are not closed: 10.", "Open cases in its funds: 19."}));
        QCOMPARE(outcomeOf(m_bench->workbench().ask(call::CloseMonth{kNovember, month().figures})), "invalid");
        for (int day = 0; day < FundWorld::kDays; ++day) {
            const DayKey key{"wechat", kFirstFundDay + std::chrono::days(day)};
            m_bench->ask(call::CloseDay{key, m_bench->ask(call::CompareDay{key}).id});
        }
        for (const CaseRow &row : m_bench->cases(CaseState::Open))
            m_bench->resolve(row, Reason::Suspense);
        QCOMPARE(outcomeOf(m_bench->workbench().ask(call::CloseMonth{kNovember, "other figures"})), "stale");
        const Seal seal = m_bench->ask(call::CloseMonth{kNovember, month().figures}).value();
        QCOMPARE(m_bench->ask(call::Verify{{seal}}).faults, QStringList());

        const DayKey first{"wechat", kFirstFundDay};
        const call::ReopenDay reopening{first, m_bench->ask(call::GetDay{first}).closing->comparisonId, "why"};
        QVERIFY(m_bench->workbench().ask(reopening).result().error().text.contains("month is closed"));
        QVERIFY(attempt([this] { m_bench->withdraw(m_bankImport); }).error().text.contains("wechat 2026-11"));
        m_bench->import({{"fees.csv",
                          wechatFundBill({{FundMove::Kind::Transfer, 2, 0, "S99", 100}}, 0),
                          {.account = "operation"}}});
        QVERIFY(month().hasChangedSinceClose());
        m_bench->ask(call::ReopenMonth{kNovember, "a further account"});
        m_bench->withdraw(m_bankImport);
        QVERIFY(month().obstacles.contains("The bank’s statements do not reach 2026-11-30."));
    }

    void eachVoucherBalancesAndTheAccountsEqualTheFunds()
    {
        const VoucherPreview preview = m_bench->ask(call::PreviewVouchers{kNovembersDays});
        QCOMPARE(preview.vouchers.size(), 10U);
        EnumArray<LedgerAccount, Minor> sums;
        for (const Voucher &voucher : preview.vouchers) {
            Minor sum = 0;
            for (const VoucherLine &line : voucher.lines) {
                sum += line.amount;
                sums[line.account] += line.amount;
            }
            const FundBalance day = m_bench->ask(call::GetFunds{{{}, voucher.day, voucher.day}}).balances.at(0);
            QVERIFY(sum == 0 && preview.balances.at(0).opening + sums[LedgerAccount::Clearing] == day.closing);
        }
        Minor deltas = 0;
        for (const FundDifference &own : m_bench->funds().differences)
            deltas += own.delta.minor;
        QVERIFY(sums[LedgerAccount::Suspense] == -deltas);
        QVERIFY(sums[LedgerAccount::InTransit] == -preview.balances.at(0)[FundLine::InTransit].minor);
    }

    void aDifferenceThatIsNamedLeavesSuspense()
    {
        m_bench->resolve(m_bench->ask(call::ListCases{{.kinds = {CaseKind::PayoutDiffers}}}).rows.at(0),
                         Reason::BankFee);
        QCOMPARE(m_bench->ask(call::PreviewVouchers{}).vouchers.back().lines,
                 (std::vector<VoucherLine>{{FundLine::BankFees, LedgerAccount::Fees, "660301", 500},
                                           {FundLine::BankFees, LedgerAccount::Suspense, "1901", -500}}));
    }

    void aPeriodIsExportedOnceAndAChangeIsReversed()
    {
        const auto write = [this](const QString &name, const Scope &scope, std::optional<std::int64_t> again = {}) {
            return m_bench->workbench()
                .ask(call::ExportVouchers{.scope = scope, .file = m_bench->filePath(name), .again = again})
                .result();
        };
        const std::string digest = write("first.csv", kNovembersDays).value().sha256;
        QCOMPARE(readCsv(m_bench->filePath("first.csv")).at(0).join(','),
                 "voucher,date,line,account_code,account_name,debit,credit,currency,memo,reference");
        QVERIFY(write("second.csv", kNovembersDays).error().text.contains("as export 1, and has not changed since"));
        QCOMPARE(write("again.csv", {}, 1).value().sha256, digest);

        m_bench->withdraw(m_bankImport);
        const Day december = kNovember.lastDay() + std::chrono::days(1);
        QVERIFY(write("later.csv", {"wechat", december, december}));
        std::map<QString, Minor> ledger;
        for (const QStringList &row :
             readCsv(m_bench->filePath("first.csv")).mid(1) + readCsv(m_bench->filePath("later.csv")).mid(1))
            ledger[row.at(3)] += *parseDecimal(row.at(5).toStdString(), 2) - *parseDecimal(row.at(6).toStdString(), 2);
        QVERIFY(ledger.at("1002") == 0 &&
                ledger.at("101202") == -m_bench->funds().balances.at(0)[FundLine::Payouts].minor);
        QCOMPARE(readCsv(m_bench->filePath("later.csv")).at(1).at(1), "2026-12-01");
        QVERIFY(m_bench->ask(call::PreviewVouchers{kNovembersDays}).vouchers.empty());
        QCOMPARE(m_bench->faults(), QStringList());
    }

    void aTemplateKeepsItsColumns_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("ending");
        QTest::addColumn<QString>("start");
        const auto add = [](const char *name, const std::string &bytes, const char *ending, const QString &start) {
            QTest::newRow(name) << QByteArray::fromStdString(bytes) << ending << start;
        };
        add("Kingdee",
            workbookOf({sheetRows({"日期|凭证字|凭证号|摘要|科目代码|借方金额|贷方金额|客户|币别",
                                   "2020-01-01|转|1|例子|1001|1|0|某客户|RMB"})}),
            "xlsx",
            "日期,凭证字,凭证号,摘要,科目代码,借方金额,贷方金额,客户,币别\n2026-11-21,转,1,WeChat Pay 2026-11-21 "
            "Takings settled,101201,№@,№0.00,,RMB\n");
        add("Kingdee's larger edition",
            "FBillHead(GL_VOUCHER),FAccountBookID,FDate,*Split*1,FEntity,FACCOUNTID,FDEBIT,FCREDIT\n单据头,账簿,日期,"
            "间隔,序号,科目,借方,贷方\n1,007,2020-01-01,,1,1001,1,0\n",
            "csv",
            "FBillHead(GL_VOUCHER),FAccountBookID,FDate,*Split*1,FEntity,FACCOUNTID,FDEBIT,FCREDIT\n单据头,账簿,日期,"
            "间隔,序号,科目,借方,贷方\n1,007,2026-11-21,,1,101201,@,0.00\n,,,,2,1122,0.00,@\n");
        add("Xero", "*Narration,*Date,Description,*AccountCode,*TaxRate,*Amount\n", "csv",
            "*Narration,*Date,Description,*AccountCode,*TaxRate,*Amount\nwechat 2026-11-21 CNY,2026-11-21,WeChat Pay "
            "2026-11-21 Takings settled,101201,Tax Exempt,@\n"
            "wechat 2026-11-21 CNY,2026-11-21,WeChat Pay 2026-11-21 Takings settled,1122,Tax Exempt,-@\n");
        add("Yonyou", inGb18030("填制凭证,V800\r\n"), "txt",
            "填制凭证,V800\r\n2026-11-21,记,1,0,WeChat Pay 2026-11-21 Takings settled,101201,@,0.00,,,,\r\n");
        add("no template", "name,age,town\n", "csv", "it is no voucher template");
    }

    void aTemplateKeepsItsColumns()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, ending);
        QFETCH(QString, start);
        start.replace('@', toQString(yuanText(static_cast<std::int64_t>(
                               m_bench->ask(call::PreviewVouchers{}).vouchers.at(0).lines.at(0).amount))));
        overwrite(m_bench->filePath("template"), bytes.toStdString());
        const QString path = m_bench->filePath("vouchers." + ending);
        if (const auto written =
                m_bench->workbench()
                    .ask(call::ExportVouchers{.file = path, .templateFile = m_bench->filePath("template")})
                    .result();
            !written) {
            QVERIFY2(written.error().text.contains(start), qPrintable(written.error().text));
            QVERIFY(m_bench->ask(call::PreviewVouchers{}).earlier.empty());
            return;
        }
        QString text = ending == "txt" ? QString(QStringDecoder("GB18030")(contentsOf(path))) : QString();
        for (const QStringList &row : ending == "txt"   ? Rows()
                                      : ending == "csv" ? readCsv(path)
                                                        : readXlsx(path).back().rows)
            text += row.join(',') + '\n';
        QCOMPARE(text.left(start.size()), start);
    }

    void thePackReconcilesTheBank()
    {
        Minor channels = 0;
        const BankDays bank = world().bank();
        for (const BankMove &line : bank.lines)
            channels += line.party == "wechat LTD" ? line.amount : 0;
        const QString closing = toQString(yuanText(world().bank().closing()));
        ReportRequest request{ReportKind::MonthEnd, {{}, kNovember.firstDay, kNovember.lastDay()}};
        request.ledgerBalances[{}] = formatDecimal(world().bank().closing() - channels, 2);
        const auto statement = [&] {
            return rowsOf(m_bench->ask(call::PreviewReport{request}), "Bank reconciliation statement").join('\n');
        };
        QVERIFY2(statement().contains("Adjusted balance|" + closing + "|Adjusted balance|" + closing),
                 qPrintable(statement()));
        m_bench->ask(call::ExportVouchers{kNovembersDays, m_bench->filePath("vouchers.csv")});
        QVERIFY2(statement().contains("Not explained|" + toQString(formatDecimal(channels, 2))),
                 qPrintable(statement()));

        for (const char *name : {"pack.pdf", "pack.xlsx"})
            m_bench->ask(call::ExportReport{request, m_bench->filePath(name)});
        const QString printed = readPdf(m_bench->filePath("pack.pdf")).join(' ');
        for (const char *part : {"Net settlement by channel", "Fees against the contract", "Chargebacks",
                                 "Suspense and write-offs", "Money in transit", "TX7009XT"})
            QVERIFY2(printed.contains(part), part);
        QCOMPARE(readXlsx(m_bench->filePath("pack.xlsx")).size(), 7U);
    }

    void aBundleHasItsDaysStatements()
    {
        const QString path = m_bench->filePath("day.zip");
        m_bench->ask(call::ExportBundle{kFirstFundDay + std::chrono::days(4), path});
        const QString members = outputOf("unzip", {"-l", path});
        for (const char *member : {"bank.xml", "funds-2026-11-25.csv", "reports/month_end.xlsx"})
            QVERIFY2(members.contains(member), member);
        LocalWorkbench bundle(path);
        QCOMPARE(answer(bundle, call::Verify{}).faults, QStringList());
    }

    void aStatementThatClearsALargeCaseIsAControlException()
    {
        const FundWorld own("wechat", 1);
        Config config = own.config();
        config.cases.approvalAbove = 0;
        FundBench bench(config);
        bench.import(own.files());
        bench.import({{"bank.xml", camt053Of(own.bank())}});
        const auto missing = std::ranges::find(own.bank().lines, "EXAMPLE TRADING", &BankMove::party);
        const BankDays forged{
            {{10, missing->amount, "wechat LTD", "PAYOUT TX7003XT", "F1"}}, 10, 10, own.bank().closing()};
        bench.import({{"forged.xml", camt053Of(forged)}});
        const QString rows =
            rowsOf(bench.ask(call::PreviewReport{{ReportKind::Exceptions}}), "Control exceptions").join('\n');
        QVERIFY2(rows.contains(QRegularExpression("Cleared by a file.*TX7003XT.*forged.xml")), qPrintable(rows));
    }

    void theCommandLineGoesFromAStatementToTheVouchers()
    {
        const Cli cli;
        const QJsonValue statement = cli.run({"statement", m_bench->filePath("bank.xml"), "--json"}).json();
        QCOMPARE(statement["opening"], "900000.00");
        QCOMPARE(statement["movements"][0]["party"], "wechat LTD");
        const QJsonValue funds = cli.run({"funds", m_bench->path(), "--json"}).json();
        QCOMPARE(funds["balances"][0]["unexplained"], "0.00");
        QCOMPARE(funds["differences"].toArray().size(), 19);
        const QJsonValue best =
            cli.run({"payout", m_bench->path(), "wechat", "TX7003XT", "--json"}).json()["suggestions"][0];
        QCOMPARE(best["line"]["party"], "EXAMPLE TRADING");
        QCOMPARE(cli.run({"payout", m_bench->path(), "wechat", "TX7003XT", "--tie", best["line"]["id"].toString(),
                          "--note", "why", "--json"})
                     .json()["state"],
                 "arrived");
        QCOMPARE(cli.run({"month", m_bench->path(), "wechat", "2026-11", "--close"}).status, 2);
        const QStringList exporting{"vouchers", m_bench->path(), "--month", "2026-11", "--out", "vouchers.csv"};
        QCOMPARE(cli.run(exporting).status, 0);
        QCOMPARE(cli.run(exporting).status, 2);
    }

private:
    static FundWorld world() { return {"wechat", 3}; }
    MonthRow month() { return m_bench->ask(call::ListMonths{kNovembersDays}).at(0); }

    std::optional<FundBench> m_bench;
    std::int64_t m_bankImport = 0;
};

QTEST_MAIN(TestMonthEnd)
#include "tst_monthend.moc"
