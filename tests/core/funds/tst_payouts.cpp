#include "core/funds/windowmatching.h"
#include "tests/support/fundbench.h"

#include <QTest>

using namespace fenhao;
using namespace fenhao::test;

namespace {

using Payouts = std::vector<std::pair<int, std::int64_t>>;

/// Imports ten days of fund bills with these payouts, which are numbered W00001 and so on, and the bank's statement.
void importDays(FundBench &bench, const Payouts &payouts, const BankDays &bank)
{
    std::vector<FundMove> moves{{FundMove::Kind::Transfer, 0, 0, "S0", 1}};
    for (const auto &[day, amount] : payouts)
        moves.push_back({FundMove::Kind::Payout, day, static_cast<int>(moves.size()),
                         "W0000" + std::to_string(moves.size()), -amount});
    moves.push_back({FundMove::Kind::Transfer, 9, 100, "S9", 1});
    bench.import({{"funds.csv", wechatFundBill(moves, 10'000'000)}, {"bank.xml", camt053Of(bank)}});
}

Config arrivingInThreeDays()
{
    Config config;
    config.channels["wechat"].funds = FundRules{{}, {}, 2, 3, 7, {}};
    return config;
}

QString statesOf(FundBench &bench)
{
    QStringList states;
    for (const Payout &own : bench.funds().payouts)
        states << toQString(nameOf(own.state));
    return states.join(' ');
}

} // namespace

Q_DECLARE_METATYPE(Payouts)
Q_DECLARE_METATYPE(BankDays)

class TestPayouts : public QObject
{
    Q_OBJECT

private slots:
    void aPayoutIsTiedOnlyWhereNothingElseCouldBeMeant_data()
    {
        QTest::addColumn<Payouts>("payouts");
        QTest::addColumn<BankDays>("bank");
        QTest::addColumn<QString>("states");
        QTest::addColumn<QString>("differences");
        const auto add = [](const char *name, const Payouts &payouts, const std::vector<BankMove> &lines,
                            const QString &states, const QString &differences = {}) {
            QTest::newRow(name) << payouts << BankDays{lines} << states << differences;
        };
        const std::string payer = "财付通支付科技有限公司";
        add("on the last day", {{3, 500}}, {{6, 500, payer}}, "arrived");
        add("a day late", {{3, 500}}, {{7, 500, payer, "", "B1"}}, "missing",
            "deposit_unexpected B1 5.00, payout_missing W00001 -5.00");
        add("late, by its reference", {{3, 500}}, {{9, 500, "", "ref w0 0001"}}, "arrived");
        add("a longer number", {{3, 500}}, {{4, 500, "", "W000012"}}, "missing", "payout_missing W00001 -5.00");
        add("before it was made", {{4, 500}}, {{3, 500, payer, "", "B1"}}, "missing",
            "deposit_unexpected B1 5.00, payout_missing W00001 -5.00");
        add("from someone else", {{3, 500}}, {{3, 500, "A CUSTOMER"}}, "missing", "payout_missing W00001 -5.00");
        add("not yet due", {{7, 500}}, {}, "in_transit");
        add("two equal ones", {{3, 500}, {4, 500}}, {{4, 500, payer}, {4, 500, payer}}, "arrived arrived");
        add("one line for either of two", {{7, 500}, {8, 500}}, {{8, 500, payer}}, "in_transit in_transit");
        add("one line that only one fits", {{3, 500}, {8, 500}}, {{4, 500, payer}}, "arrived in_transit");
        add("two named in one line", {{3, 500}, {4, 700}}, {{5, 1200, "", "W00001 W00002"}}, "arrived arrived");
        add("a fee on a line of its own", {{3, 500}}, {{3, 500, "", "W00001"}, {3, -10, "", "FEE W00001"}}, "differs",
            "payout_differs W00001 -0.10");
        add("returned with no reference", {{3, 500}}, {{3, 500, payer}, {5, -500, payer, "", "", true}}, "returned",
            "payout_returned W00001 -5.00");
        add("returned and sent again", {{3, 500}},
            {{3, 500, "", "W00001"}, {4, -500, "", "W00001", "", true}, {5, 500, "", "W00001"}}, "arrived");
        add("taken back by the channel", {{3, 500}, {4, -500}}, {}, "cancelled");
        add("a deposit whose fund bill may not have come", {}, {{1, 500, payer}}, "");
    }

    void aPayoutIsTiedOnlyWhereNothingElseCouldBeMeant()
    {
        QFETCH(const Payouts, payouts);
        QFETCH(const BankDays, bank);
        QFETCH(const QString, states);
        QFETCH(const QString, differences);
        FundBench bench(arrivingInThreeDays());
        importDays(bench, payouts, bank);
        QCOMPARE(statesOf(bench), states);
        QCOMPARE(bench.differences().join(", "), differences);
    }

    /// The check tries every way of pairing.
    void aPairIsCertainIfNoOtherPairingLeavesEitherOver()
    {
        std::mt19937 random(1);
        const auto day = [&random] { return kFirstFundDay + std::chrono::days(random() % 7); };
        for (int round = 0; round < 500; ++round) {
            std::vector<PayoutWindow> windows(1 + random() % 4);
            std::ranges::generate(windows, [&] {
                const Day first = day();
                return PayoutWindow{first, first + std::chrono::days(random() % 3)};
            });
            std::vector<Day> lines(random() % 5);
            std::ranges::generate(lines, day);
            std::ranges::sort(lines);
            const auto [payoutsAlwaysPaired, linesAlwaysPaired] = alwaysPaired(windows, lines);
            unsigned payouts = 0;
            for (const auto &[payout, line] : certainPairs(windows, lines)) {
                QVERIFY((linesAlwaysPaired >> line & 1U) != 0);
                payouts |= 1U << payout;
            }
            QCOMPARE(payouts & ~payoutsAlwaysPaired, 0U);
            if (std::popcount(linesAlwaysPaired) == std::ssize(lines) &&
                std::popcount(payoutsAlwaysPaired) == std::ssize(lines))
                QCOMPARE(payouts, payoutsAlwaysPaired);
        }
    }

    void severalAreTiedToOneLineByHandAndUntied()
    {
        FundBench bench(arrivingInThreeDays());
        importDays(bench, {{3, 500}, {4, 700}}, {{{4, 999, "OTHER"}, {5, 1200, "TENPAY", "", "B1"}}});
        const QStringList before = bench.differences();
        QCOMPARE(before.size(), 3);
        const TieSuggestion best = bench.ask(call::SuggestTies{"wechat", "W00001"}).at(0);
        QCOMPARE(best.clues, (EnumSet{TieClue::Payer, TieClue::SumOfPayouts, TieClue::InTime}));
        HandTie tie{"wechat", best.payouts, {best.line.id}};
        QCOMPARE(outcomeOf(bench.workbench().ask(call::TiePayouts{tie})), "invalid");
        tie.note = "the bank summed the weekend";
        bench.ask(call::TiePayouts{tie});
        QCOMPARE(statesOf(bench), "arrived arrived");
        QVERIFY(bench.cases(CaseState::Open).empty());
        QCOMPARE(outcomeOf(bench.workbench().ask(call::TiePayouts{tie})), "stale");
        QCOMPARE(bench.faults(), QStringList());
        bench.ask(call::UntiePayouts{1, "wrong after all"});
        QCOMPARE(bench.differences(), before);
    }

    void aPayoutInAnotherCurrencyShowsItsRateAndRemainder()
    {
        FundBench bench(arrivingInThreeDays());
        importDays(bench, {{3, 700'000}}, {.lines = {{4, 97'500, "TENPAY", "W00001"}}, .currency = "USD"});
        Payout payout = bench.funds().payouts.at(0);
        QCOMPARE(payout.rate, "0.13928571");
        QCOMPARE(bench.differences(), QStringList());
        bench.ask(call::TiePayouts{{"wechat", {"W00001"}, {payout.lines.at(0).id}, "0.14", "as agreed"}});
        payout = bench.funds().payouts.at(0);
        QCOMPARE(payout.rate, "0.14");
        QCOMPARE(payout.remainder, (Money{-500, Currency::fromCode("USD").value()}));
        QCOMPARE(bench.differences(), {"payout_differs W00001 -5.00"});
    }

    void aLargeTieNeedsASecondPerson()
    {
        Config config = arrivingInThreeDays();
        config.cases.approval = true;
        FundBench bench(config);
        importDays(bench, {{3, 700'000}}, {{{4, 700'000, "A CUSTOMER"}}});
        addTeam(bench.path());
        const auto signIn = [&bench](const QString &name) { bench.ask(call::SignIn{name, "words of " + name}); };
        signIn("analyst");
        const std::string line = bench.ask(call::SuggestTies{"wechat", "W00001"}).at(0).line.id;
        const std::int64_t proposal =
            bench.ask(call::TiePayouts{{"wechat", {"W00001"}, {line}, {}, "it fits"}}).value();
        QCOMPARE(statesOf(bench), "missing");
        QVERIFY(outcomeOf(bench.workbench().ask(call::ApproveProposal{proposal})) != "done");
        signIn("approver");
        bench.ask(call::ApproveProposal{proposal});
        QCOMPARE(statesOf(bench), "arrived");
    }

private:
    /// Returns, as bits, the payouts and the lines that every pairing with the most pairs has.
    static std::pair<unsigned, unsigned> alwaysPaired(const std::vector<PayoutWindow> &windows,
                                                      const std::vector<Day> &lines)
    {
        std::set<std::pair<unsigned, unsigned>> pairings{{0, 0}};
        for (std::size_t payout = 0; payout < windows.size(); ++payout) {
            for (const auto &[payouts, taken] : std::set(pairings)) {
                for (std::size_t line = 0; line < lines.size(); ++line) {
                    if ((taken >> line & 1U) == 0 && lines[line] >= windows[payout].first &&
                        lines[line] <= windows[payout].last)
                        pairings.emplace(payouts | 1U << payout, taken | 1U << line);
                }
            }
        }
        const int most = std::popcount(
            std::ranges::max(pairings, {}, [](const auto &own) { return std::popcount(own.first); }).first);
        std::pair always(~0U, ~0U);
        for (const auto &[payouts, taken] : pairings) {
            if (std::popcount(payouts) == most)
                always = {always.first & payouts, always.second & taken};
        }
        return always;
    }
};

QTEST_GUILESS_MAIN(TestPayouts)
#include "tst_payouts.moc"
