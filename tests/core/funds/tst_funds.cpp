#include "core/store/workspace.h"
#include "core/wording/story.h"
#include "tests/support/bills.h"
#include "tests/support/fundbench.h"
#include "tests/support/lines.h"

#include <QTest>

using namespace fenhao;
using namespace fenhao::test;

namespace {

using Move = FundMove::Kind;

FundWorld::File bankFile(const BankDays &days, int format = 0)
{
    const std::array<std::string, 4> bytes{camt053Of(days), mt940Of(days), bankTableOf(days), bai2Of(days)};
    return {QString("bank-%1-%2-%3").arg(days.firstDay).arg(days.lastDay).arg(format),
            bytes.at(static_cast<std::size_t>(format))};
}

FundWorld::File fundFile(const std::vector<FundMove> &moves, std::int64_t opening)
{
    return {QString("funds-%1-%2.csv").arg(moves.front().day).arg(moves.size()), wechatFundBill(moves, opening)};
}

FundWorld::File tradeFile(int day, const std::vector<std::string> &numbers)
{
    std::vector<BillRow> rows;
    rows.reserve(numbers.size());
    for (const std::string &number : numbers)
        rows.push_back({number, kStart + std::chrono::days(10 + day)});
    return {QString("trades-%1-%2.csv").arg(day).arg(numbers.size()), wechatBill(rows)};
}

FundMove paymentOf(int day, const std::string &number)
{
    return {Move::Payment, day, 50'000, number, 10'000, -60};
}

Config settlingIn(int days)
{
    Config config;
    config.channels["wechat"].funds = FundRules{{}, {}, days, 3, 7, {}};
    return config;
}

} // namespace

class TestFunds : public QObject
{
    Q_OBJECT

private slots:
    void thePlantedFaultsAreFoundInAnyOrder_data()
    {
        QTest::addColumn<QString>("provider");
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < amountFrom("FENHAO_FUND_SEEDS", 8); ++seed) {
            const QString provider = QStringList{"wechat", "alipay", "stripe", "adyen"}.at(seed % 4);
            QTest::addRow("%s %d", qPrintable(provider), seed) << provider << seed;
        }
    }

    /// Files are also withdrawn and imported again, and cases are decided on the way. After each step the proofs hold.
    void thePlantedFaultsAreFoundInAnyOrder()
    {
        QFETCH(const QString, provider);
        QFETCH(const int, seed);
        const FundWorld world(provider.toStdString(), static_cast<std::uint32_t>(seed));
        std::mt19937 random(static_cast<std::uint32_t>(seed));
        std::vector<FundWorld::File> due = world.files();
        due.push_back(bankFile(world.bank().part(0, 6), seed / 4 % 4));
        due.push_back(bankFile(world.bank().part(4, 9), static_cast<int>(random() % 4)));
        FundBench bench(world.config());
        std::vector<std::pair<std::int64_t, FundWorld::File>> imported;
        while (!due.empty()) {
            std::ranges::shuffle(due, random);
            imported.emplace_back(bench.import({due.back()}), due.back());
            due.pop_back();
            if (std::ranges::shuffle(imported, random); random() % 5 == 0) {
                bench.withdraw(imported.back().first);
                due.push_back(imported.back().second);
                imported.pop_back();
            }
            if (const std::vector<CaseRow> open = bench.cases(CaseState::Open); !open.empty() && random() % 3 == 0)
                bench.resolve(open.front(), random() % 2 == 0 ? Reason::Suspense : Reason::WrittenOff);
            QCOMPARE(brokenProofs(bench), QStringList());
        }
        QCOMPARE(bench.outcome(), world.expected());
        QCOMPARE(bench.faults(), QStringList());
        QCOMPARE(figuresThatTheirRowsMiss(bench), QStringList());
    }

    void aCaseClosesItselfWhenTheMoneyComes()
    {
        FundBench bench(settlingIn(1));
        bench.import({tradeFile(0, {"P1", "P2"}), fundFile({paymentOf(0, "P1")}, 0)});
        QCOMPARE(bench.outcome(),
                 {"wechat from 0.00 to 99.40 paid 0.00 unsettled 99.40 in transit 0.00 unexplained 0.00"});
        bench.import({tradeFile(1, {"P3"}), fundFile({paymentOf(1, "P3")}, 9940)});
        QCOMPARE(bench.differences(), {"not_settled P2 -99.40"});
        const Dossier dossier = bench.ask(call::GetCaseDossier{bench.cases(CaseState::Open).at(0).id});
        QVERIFY(Story(dossier, kStart)
                    .headline()
                    .startsWith("WeChat Pay billed it on 2026-11-21 for a net of ¥99.40, and its fund bills through "
                                "2026-11-22 do not have it."));
        QCOMPARE(dossier.fundRows.at(0).file, "trades-0-2.csv");

        bench.import({fundFile({paymentOf(5, "P2")}, 19'880)});
        QCOMPARE(bench.differences(), QStringList());
        QCOMPARE(bench.cases(CaseState::Cleared).size(), 1U);
        QVERIFY(Story(bench.ask(call::GetDossier{{"wechat", "P2", {}}}), kStart)
                    .headline()
                    .contains("¥99.40 reached the channel’s balance on 2026-11-26."));
    }

    void aWriteOffReopensWhenTheMoneyComesAfterAll()
    {
        FundBench bench(settlingIn(0));
        bench.import({tradeFile(0, {"P1", "P2"}), fundFile({paymentOf(0, "P1")}, 0)});
        bench.resolve(bench.cases(CaseState::Open).at(0), Reason::WrittenOff);
        bench.import({fundFile({paymentOf(1, "P2")}, 9940)});
        QCOMPARE(reasonsFor(bench.cases(CaseState::Open).at(0)).front(), Reason::Reversed);
    }

    void aTradeThatIsSettledTwiceDiffers()
    {
        FundBench bench(settlingIn(2));
        bench.import({tradeFile(0, {"P1"}), fundFile({paymentOf(0, "P1")}, 0)});
        bench.import({fundFile({paymentOf(1, "P1")}, 9940)});
        QCOMPARE(bench.differences(), {"settled_differently P1 99.40"});
        QCOMPARE(bench.faults(), QStringList());
    }

    void aMissingFundBillIsAGapAndNoTradeIsLate()
    {
        FundBench bench(settlingIn(1));
        bench.import({tradeFile(0, {"P1"}), tradeFile(1, {"P2"}), tradeFile(2, {"P3"}),
                      fundFile({paymentOf(0, "P1")}, 0), fundFile({paymentOf(2, "P3")}, 19'880)});
        QCOMPARE(bench.differences(), {"balance_gap 2026-11-23 99.40"});
        QCOMPARE(bench.funds().balances.at(0).missingDays, std::vector<Day>{kFirstFundDay + std::chrono::days(1)});
        bench.import({fundFile({paymentOf(1, "P2")}, 9940)});
        QCOMPARE(bench.differences(), QStringList());
    }

    void aMissingBankStatementIsAGap()
    {
        const FundWorld world("wechat", 1, false);
        FundBench bench(world.config());
        bench.import(world.files());
        bench.import({bankFile(world.bank().part(0, 2)), bankFile(world.bank().part(5, 9), 1)});
        const BankDays missing = world.bank().part(3, 4);
        QCOMPARE(bench.differences(),
                 {"balance_gap 2026-11-26 " + toQString(yuanText(missing.closing() - missing.opening))});
    }

    void overlappingFilesCountEachRowOnce()
    {
        FundBench bench(settlingIn(0));
        const FundMove twin{Move::Transfer, 0, 60'000, "S1", -100};
        bench.import({tradeFile(0, {"P1"}), tradeFile(0, {"P1", "P2"}), fundFile({paymentOf(0, "P1"), twin}, 0)});
        bench.import({fundFile({paymentOf(0, "P1"), twin, twin, paymentOf(0, "P2")}, 0)});
        QCOMPARE(bench.outcome(),
                 {"wechat from 0.00 to 196.80 paid 0.00 unsettled 0.00 in transit 0.00 unexplained 0.00"});
    }

    void aFloodIsOneDifference()
    {
        std::vector<std::string> numbers(5002);
        std::ranges::generate(numbers, [next = 0]() mutable { return 'P' + std::to_string(next++); });
        FundBench bench(settlingIn(0));
        bench.import({tradeFile(0, numbers), fundFile({paymentOf(0, "P1")}, 0)});
        QCOMPARE(bench.differences(), {"not_settled 2026-11-21 -497099.40"});
        const FundRows rows =
            bench.ask(call::ListFundRows{{.account = {"wechat"}, .line = FundLine::TradeDifferences}});
        QVERIFY(rows.isCut && rows.rows.size() == FundRows::kMost);
    }

    void aFileInTheWrongPlaceIsRefused()
    {
        FundBench bench({});
        FundWorld::File file = fundFile({paymentOf(0, "P1")}, 0);
        QCOMPARE(bench.import({file}), bench.import({file}));
        file.options.channel = "other";
        QVERIFY(bench.refusalOf(file).contains("count already under wechat"));
        QVERIFY(bench.refusalOf(fundFile({paymentOf(0, "P9")}, 777)).contains("with other balances"));
        QVERIFY(bench.refusalOf({"alipay.csv", alipayFundBill({}, 0, 0), {.channel = "wechat"}})
                    .contains("another provider"));
        QCOMPARE(bench.funds().files.size(), 1U);
    }

    void aReportThatDoesNotAddUpIsRefusedOnlyWhereFundsAreKept()
    {
        const std::string whole = adyenBatch({paymentOf(0, "P1")}, 0, 1);
        const FundWorld::File cut{"batch.csv", whole.substr(0, whole.rfind("Shop,,"))};
        FundBench plain({});
        QCOMPARE(plain.refusalOf(cut), "");
        QVERIFY(plain.funds().balances.empty());
        QVERIFY(FundBench(FundWorld("adyen", 1).config()).refusalOf(cut).contains("The gap is -99.40"));
    }

    void anOrderLeadsToItsBankLineAndBack()
    {
        const FundWorld world("stripe", 1, false);
        FundBench bench(world.config());
        bench.import(world.files());
        bench.import({bankFile(world.bank())});
        const QString story = Story(bench.ask(call::GetDossier{{"stripe", "P2000", {}}}), kStart).headline();
        QVERIFY2(story.contains("It is in payout TX7001XT, which the bank received on 2026-11-23."), qPrintable(story));
        const Payout payout = bench.funds().payouts.at(1);
        Minor sum = 0;
        const FundRows members = bench.ask(call::ListFundRows{{.account = {"stripe"}, .batch = payout.batch}});
        for (const FundRow &row : members.rows)
            sum += row.amount.minor;
        QVERIFY(sum == payout.lines.at(0).movement.amount.minor);
        QCOMPARE(members.rows.at(0).key.value().paymentNo, "P2000");
    }

    void aChargebackHasALife()
    {
        FundBench bench({});
        const auto states = [&bench] {
            QStringList lines;
            for (const Dispute &own : bench.funds().disputes)
                lines << toQString(own.number + ' ' + std::string(nameOf(own.state)) + ' ' + own.fees.toString());
            return lines.join(", ");
        };
        bench.import({{"a.csv", stripeReport({{Move::Chargeback, 0, 43'000, "P1", -10'000, -1500},
                                              {Move::Chargeback, 0, 43'001, "P2", -5000, -1500}})}});
        QCOMPARE(states(), "P1 evidence_due 15.00, P2 evidence_due 15.00");
        const auto decide = [&bench](std::size_t place, Reason reason) {
            bench.resolve(
                bench.ask(call::GetCaseDossier{bench.funds().disputes.at(place).caseId.value()}).caseRow.value(),
                reason);
        };
        decide(0, Reason::Claimed);
        bench.import({{"b.csv", stripeReport({paymentOf(9, "P3")})}});
        QCOMPARE(states(), "P1 contested 15.00, P2 unanswered 15.00");
        decide(1, Reason::WrittenOff);
        bench.import({{"c.csv", stripeReport({{Move::Chargeback, 9, 43'000, "P1", 10'000}})}});
        QCOMPARE(states(), "P1 won 15.00, P2 lost 15.00");
    }

    void verifyFindsWhatWasAltered_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<QString>("fault");
        QTest::newRow("a balance") << "UPDATE statements SET closing = '1.00' WHERE import_id = 2"
                                   << "not as the audit log";
        QTest::newRow("a block") << "DELETE FROM movements WHERE id = 1"
                                 << "not as the audit log";
        QTest::newRow("a statement") << "DELETE FROM statements WHERE import_id = 2"
                                     << "not as the audit log";
        QTest::newRow("a sum") << "UPDATE tie_sums SET amount = '1.00' WHERE line = 'fees'"
                               << "not those of its files";
        QTest::newRow("a difference") << "DELETE FROM tie_differences WHERE kind = 'not_billed'"
                                      << "stored differences";
    }

    void verifyFindsWhatWasAltered()
    {
        QFETCH(const QString, sql);
        QFETCH(const QString, fault);
        const FundWorld world("wechat", 1);
        FundBench bench(world.config());
        bench.import(world.files());
        Workspace(bench.path()).database().runScript(qPrintable(sql));
        QVERIFY2(bench.faults().join('\n').contains(fault), qPrintable(bench.faults().join('\n')));
    }

    void aTieThatWasCutShortIsDoneAgain()
    {
        const FundWorld world("wechat", 2);
        FundBench bench(world.config());
        bench.import(world.files());
        bench.import({bankFile(world.bank())});
        Workspace(bench.path())
            .database()
            .runScript("UPDATE tie_inputs SET files = '' WHERE day = '2026-11-25'; DELETE FROM chores;"
                       "DELETE FROM tie_sums WHERE day = '2026-11-25'");
        QCOMPARE(bench.outcome(), world.expected());
    }

private:
    /// Each trade reaches the balance, the opening leads to the closing, and each payout is at the bank or accounted
    /// for.
    static QStringList brokenProofs(FundBench &bench)
    {
        using enum FundLine;
        QStringList broken;
        for (const FundBalance &own : bench.funds().balances) {
            Minor reached = own.opening;
            for (const FundLine line : allOf<FundLine>())
                reached += line <= Payouts ? own[line].minor : 0;
            if (own.unexplained != 0 || reached != own.closing ||
                own[InTransit].minor + own[PayoutDifferences].minor - own[Payouts].minor != own[Arrived].minor)
                broken << bench.outcome();
        }
        return broken;
    }

    static QStringList figuresThatTheirRowsMiss(FundBench &bench)
    {
        const Scope period{{}, kFirstFundDay + std::chrono::days(3), kFirstFundDay + std::chrono::days(9)};
        const FundBalance balance = bench.ask(call::PreviewVouchers{period}).balances.at(0);
        QStringList missed;
        for (const FundLine line : allOf<FundLine>()) {
            Minor sum = 0;
            for (const FundRow &row :
                 bench.ask(call::ListFundRows{{balance.account, balance.firstDay, balance.lastDay, line}}).rows)
                sum += row.amount.minor;
            if (sum != balance[line].minor)
                missed << toQString(nameOf(line));
        }
        return missed;
    }
};

QTEST_GUILESS_MAIN(TestFunds)
#include "tst_funds.moc"
