#pragma once

#include "core/api/values/caserow.h"
#include "core/api/values/importrow.h"
#include "core/api/values/statement.h"

namespace fenhao {

/// A channel's balance in one currency.
struct FundAccount
{
    std::string channel{};
    Currency currency{};

    auto operator<=>(const FundAccount &) const = default;
};

enum class FundLine : std::uint8_t {
    // The lines through `Payouts` lead from the opening balance to the closing one, and have the sign of their effect
    // on it. The first three are the trade bills' figures.
    Takings,
    Refunds,
    Fees,
    Unsettled,
    /// The fund bill has these trades, and the trade bills that could have them have not all come.
    AwaitingBill,
    TradeDifferences,
    /// This is what settled in the period and was billed in another, less the other way round.
    Timing,
    ChargedBack,
    ChargebackFees,
    AccountFees,
    Reserves,
    Deposits,
    Transfers,
    OtherMovements,
    Gaps,
    Payouts,
    // What the period's payouts came to, less `InTransit` and `PayoutDifferences`, is what `Arrived` at the bank.
    InTransit,
    PayoutDifferences,
    Arrived,
    // Only vouchers use the rest. The `Settled` lines count a trade on the day that it reached the balance.
    SettledTakings,
    SettledRefunds,
    SettledFees,
    // `Received` and `UnexpectedDeposits` count money on the day that the bank booked it.
    Received,
    UnexpectedDeposits,
    // The lines from here on count a case's money on the day that a person resolved the case.
    OrderDifferences,
    BankFees,
    Exchange,
    WrittenOff,
    Gains,
    ChargebacksLost
};

constexpr auto namesOf(FundLine)
{
    return names("takings", "refunds", "fees", "unsettled", "awaiting_bill", "trade_differences", "timing",
                 "chargebacks", "chargeback_fees", "account_fees", "reserves", "deposits", "transfers",
                 "other_movements", "gaps", "payouts", "in_transit", "payout_differences", "arrived", "settled_takings",
                 "settled_refunds", "settled_fees", "received", "unexpected_deposits", "order_differences", "bank_fees",
                 "exchange", "written_off", "gains", "chargebacks_lost");
}

struct FundSum
{
    std::int64_t rows = 0;
    Minor amount = 0;

    FundSum &operator+=(const FundSum &other)
    {
        rows += other.rows;
        amount += other.amount;
        return *this;
    }
    bool operator==(const FundSum &) const = default;
};

using FundSums = EnumArray<FundLine, FundSum>;

/// Where an account's money went in a period.
struct FundBalance
{
    FundAccount account{};
    Day firstDay{};
    Day lastDay{};
    Minor opening = 0;
    Minor closing = 0;
    /// Where no file states a balance, the balances count from zero.
    bool isStated = false;
    FundSums lines{};
    /// The trade bills and the fund bills are off by this much once every listed item is allowed for. It is for all
    /// days.
    Minor unexplained = 0;
    /// The oldest unsettled trade is of `unsettledSince`, and the oldest payout in transit of `inTransitSince`.
    std::optional<Day> unsettledSince{};
    std::optional<Day> inTransitSince{};
    /// The channel's fund bills reach `statedThrough`, and the bank's statements `bankThrough`.
    std::optional<Day> statedThrough{};
    std::optional<Day> bankThrough{};
    /// The period's days that lie between two fund bills and have none.
    std::vector<Day> missingDays{};

    Money money(Minor minor) const { return {minor, account.currency}; }
    Money operator[](FundLine line) const { return money(lines[line].amount); }
};

struct FundDifference
{
    CaseKind kind = CaseKind::NotSettled;
    /// The key has more than its channel only for a trade that a trade bill has.
    Key key{};
    std::string reference{};
    /// This tells apart differences with one reference, such as the gaps of two accounts on one day.
    std::string qualifier{};
    Day day{};
    Money expected{};
    /// This is what arrived less what was expected.
    Money delta{};
    /// A flood of differences on one day is a single one, with the day as its reference.
    std::int64_t rows = 1;
    std::optional<std::int64_t> caseId{};
    CaseState state = CaseState::Open;

    bool operator==(const FundDifference &) const = default;
};

struct BankLine
{
    /// The id stays the same in whatever format, and however often, the line is imported.
    std::string id{};
    std::string account{};
    Movement movement{};
    std::int64_t importId = 0;
};

/// The channel has taken a `Cancelled` payout back into its balance.
enum class PayoutState : std::uint8_t { InTransit, Arrived, Differs, Returned, Missing, Cancelled };

constexpr auto namesOf(PayoutState)
{
    return names("in_transit", "arrived", "differs", "returned", "missing", "cancelled");
}

enum class TiedBy : std::uint8_t { Reference, Amount, Hand };

constexpr auto namesOf(TiedBy)
{
    return names("reference", "amount", "hand");
}

struct Payout
{
    std::string channel{};
    std::string reference{};
    /// This is what the payout's members call it. It is empty if the channel does not say which trades it pays.
    std::string batch{};
    std::string trace{};
    Day day{};
    Money amount{};
    PayoutState state = PayoutState::InTransit;
    std::optional<TiedBy> tiedBy{};
    /// A tie by hand has a number, by which it can be undone.
    std::optional<std::int64_t> tieId{};
    std::vector<BankLine> lines{};
    /// If the bank booked several payouts as one sum, this has the references of the others.
    std::vector<std::string> together{};
    /// This is what arrived less what was expected, in the bank's currency. Of several payouts that arrived together,
    /// the last has it.
    Money remainder{};
    /// If the bank's currency is another, this is how much of that one unit of the payout's made.
    std::string rate{};
};

/// Why a bank line may be a payout's.
enum class TieClue : std::uint8_t { Payer, Amount, NearAmount, SumOfPayouts, OtherCurrency, InTime };

constexpr auto namesOf(TieClue)
{
    return names("payer", "amount", "near_amount", "sum_of_payouts", "other_currency", "in_time");
}

struct TieSuggestion
{
    BankLine line{};
    /// The bank line would be tied to the payouts with these references, including the one that was asked about.
    std::vector<std::string> payouts{};
    EnumSet<TieClue> clues{};
};

/// A person's word that some payouts arrived in some bank lines.
struct HandTie
{
    std::string channel{};
    std::vector<std::string> payouts{};
    std::vector<std::string> lines{};
    /// Between two currencies, this is the rate that was agreed, if one was.
    std::string rate{};
    QString note{};
};

enum class DisputeState : std::uint8_t { EvidenceDue, Unanswered, Contested, Won, PartlyWon, Lost };

constexpr auto namesOf(DisputeState)
{
    return names("evidence_due", "unanswered", "contested", "won", "partly_won", "lost");
}

/// The life of one payment's chargeback.
struct Dispute
{
    std::string channel{};
    std::string number{};
    Day opened{};
    Day evidenceDue{};
    DisputeState state = DisputeState::EvidenceDue;
    Money taken{};
    Money returned{};
    Money fees{};
    std::optional<std::int64_t> caseId{};
};

struct Funds
{
    std::vector<FundBalance> balances{};
    std::vector<FundDifference> differences{};
    std::vector<Payout> payouts{};
    std::vector<Dispute> disputes{};
    /// These are the files whose statements count, the latest first.
    std::vector<ImportRow> files{};
};

/// One of the rows that a figure sums.
struct FundRow
{
    Day day{};
    std::string reference{};
    /// This is the file's own word or text for it.
    std::string description{};
    Money amount{};
    /// At most one of these three leads further: to a trade, to a payout of the account's channel, or to a case.
    std::optional<Key> key{};
    std::string payout{};
    std::optional<std::int64_t> caseId{};
    QString file{};
    std::int64_t line = 0;
    std::int64_t importId = 0;
};

/// Selects a line's rows on some days or, with `batch`, the rows that one payout pays.
struct FundRowFilter
{
    FundAccount account{};
    std::optional<Day> firstDay{};
    std::optional<Day> lastDay{};
    FundLine line = FundLine::Takings;
    std::string batch{};

    bool has(Day day) const { return day >= firstDay && day <= lastDay.value_or(day); }
    bool operator==(const FundRowFilter &) const = default;
};

struct FundRows
{
    static constexpr std::size_t kMost = 5000;

    std::vector<FundRow> rows{};
    /// Whether there are more than these, which are then the earliest.
    bool isCut = false;
};

/// How far a trade's money has come beyond the trade bill.
struct Settlement
{
    /// The day is empty while no fund bill has the trade.
    std::optional<Day> day{};
    Money net{};
    Money settled{};
    /// The rest is filled in only where the channel says which payout has the trade.
    std::string payout{};
    PayoutState payoutState = PayoutState::InTransit;
    std::optional<Day> bankDay{};
    std::string bankReference{};
};

struct BankBalance
{
    std::string account{};
    Currency currency{};
    /// This is the balance at the end of `through`. It is empty if no statement has one.
    std::optional<Minor> closing{};
    Day through{};
};

} // namespace fenhao
