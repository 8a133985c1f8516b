#pragma once

#include "core/base/instant.h"
#include "core/base/names.h"
#include "core/model/money.h"

#include <optional>
#include <string>
#include <vector>

namespace fenhao {

/// The first five are channels' files, and the rest are banks'.
enum class StatementFormat : std::uint8_t {
    WechatFunds,
    AlipayFunds,
    Stripe,
    Adyen,
    Paypal,
    Camt053,
    Mt940,
    Bai2,
    Table
};

constexpr auto namesOf(StatementFormat)
{
    return names("wechat_funds", "alipay_funds", "stripe", "adyen", "paypal", "camt053", "mt940", "bai2", "bank_table");
}

constexpr bool isFromBank(StatementFormat format)
{
    return format >= StatementFormat::Camt053;
}

/// Whether the same file is also the channel's trade bill.
constexpr bool isAlsoTradeBill(StatementFormat format)
{
    return format == StatementFormat::Stripe || format == StatementFormat::Adyen || format == StatementFormat::Paypal;
}

/// A `Fee` is that of one trade, in a row of its own. Each kind also covers its reversal, which has the other sign. A
/// bank's lines are all `Other`.
enum class MovementKind : std::uint8_t {
    Payment,
    Refund,
    Fee,
    Chargeback,
    ChargebackFee,
    AccountFee,
    Reserve,
    Deposit,
    Transfer,
    Payout,
    Other
};

constexpr auto namesOf(MovementKind)
{
    return names("payment", "refund", "fee", "chargeback", "chargeback_fee", "account_fee", "reserve", "deposit",
                 "transfer", "payout", "other");
}

constexpr bool isOfTrade(MovementKind kind)
{
    return kind <= MovementKind::Fee;
}

/// One row of a statement: money that came into the account or, below zero, left it.
struct Movement
{
    /// The day and the time are as the file writes them, on its own clock.
    Day day{};
    Duration timeOfDay{};
    MovementKind kind = MovementKind::Other;
    Money amount{};
    /// The channel has kept this fee, which `amount` is net of.
    Minor fee = 0;
    /// This is by how much `amount` exceeds the row's own gross less its fee.
    Minor discrepancy = 0;
    /// This is the channel's id of the trade or payout, or the bank's of the line.
    std::string reference{};
    /// This is our own number for the payment or refund, where the file has it.
    std::string number{};
    /// A row with an id of its own is recognised by that in any other file.
    std::string rowId{};
    /// This names the payout or batch that the row is paid out in. A payout has its own name here.
    std::string batch{};
    /// The file's own word for the kind.
    std::string type{};
    /// For a payout, this is the trace id under which the bank may show it.
    std::string party{};
    std::string text{};
    /// The bank has marked the line as the reversal of an earlier one.
    bool isReversal = false;
    /// The file has no row for this payout, which was worked out from the rows that it pays.
    bool isImplied = false;
    std::int64_t line = 0;

    bool operator==(const Movement &) const = default;
};

/// What one account did in one currency over some days, as a bank or a channel states it.
struct Statement
{
    StatementFormat format = StatementFormat::Table;
    std::string account{};
    Currency currency{};
    Day firstDay = Day::max();
    Day lastDay = Day::min();
    /// A statement has both balances or neither.
    std::optional<Minor> opening{};
    std::optional<Minor> closing{};
    /// Adyen's batches follow one another by number, and may share days.
    std::optional<std::int64_t> sequence{};
    std::int64_t rows = 0;
    Minor sum = 0;
    /// A trade or a payout can be missing only from a statement that would list it.
    bool listsTrades = true;
    bool listsPayouts = true;

    /// The members from here on are set by the import. A bank's statement has no channel.
    std::string channel{};
    std::int64_t importId = 0;
    /// Its place among its file's statements.
    std::int64_t place = 0;
    /// This is a SHA-256 over its rows.
    std::string digest{};

    bool hasDays() const { return firstDay <= lastDay; }
    void cover(Day day)
    {
        firstDay = std::min(firstDay, day);
        lastDay = std::max(lastDay, day);
    }
};

} // namespace fenhao
