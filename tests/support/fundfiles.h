#pragma once

#include "core/base/instant.h"

#include <string>
#include <vector>

namespace fenhao::test {

/// The last ten days of November 2026.
inline constexpr Day kFirstFundDay{std::chrono::year(2026) / 11 / 21};
inline constexpr std::string_view kBankAccount = "755900000010001";

/// A row of a channel's balance, in fen. `day` counts from kFirstFundDay, and the amounts have the sign of their
/// effect.
struct FundMove
{
    enum class Kind : std::uint8_t { Payment, Refund, Payout, Transfer, Chargeback };

    Kind kind = Kind::Payment;
    int day = 0;
    int second = 0;
    /// This is the payment's number, or the payout's.
    std::string number{};
    std::int64_t gross = 0;
    std::int64_t fee = 0;
    /// The channel has kept this much more than it says.
    std::int64_t withheld = 0;
    std::string refundNo{};
    /// This is the number of the payout that pays it.
    std::string payout{};

    std::int64_t net() const { return gross + fee - withheld; }
    /// Returns the channel's id of the trade, as wechatBill() and alipayBill() have it.
    std::string channelId() const;
};

struct BankMove
{
    int day = 0;
    std::int64_t amount = 0;
    std::string party{};
    std::string text{};
    std::string reference{};
    bool isReversal = false;
};

/// Some days of a bank's account.
struct BankDays
{
    std::vector<BankMove> lines{};
    int firstDay = 0;
    int lastDay = 9;
    std::int64_t opening = 90'000'000;
    std::string currency = "CNY";

    std::int64_t closing() const;
    BankDays part(int first, int last) const;
};

std::string fundDate(int day);
std::string yuanText(std::int64_t fen);

/// These are written from the channels' and the banks' descriptions of their files, and share nothing with the readers.
std::string wechatFundBill(const std::vector<FundMove> &moves, std::int64_t opening);
std::string alipayFundBill(const std::vector<FundMove> &moves, std::int64_t opening, int day);
std::string stripeReport(const std::vector<FundMove> &moves);
/// What the batch does not pay out is carried to the next.
std::string adyenBatch(const std::vector<FundMove> &moves, std::int64_t broughtForward, int batch);

std::string camt053Of(const BankDays &days, int version = 2);
std::string mt940Of(const BankDays &days);
std::string bai2Of(const BankDays &days);
/// It has the newest line first, under a title.
std::string bankTableOf(const BankDays &days);

} // namespace fenhao::test
