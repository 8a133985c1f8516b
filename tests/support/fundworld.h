#pragma once

#include "core/api/values/importing.h"
#include "core/config/config.h"
#include "tests/support/fundfiles.h"

#include <QStringList>

#include <random>

namespace fenhao::test {

/// Ten days of one channel from the order to the bank, with planted faults and the right answer.
class FundWorld
{
public:
    struct File
    {
        QString name;
        std::string bytes;
        ReadOptions options{};
    };

    static constexpr int kDays = 10;

    /// `provider` is wechat, alipay, stripe or adyen, and is also the channel's name.
    FundWorld(std::string provider, std::uint32_t seed, bool hasFaults = true);

    Config config() const;
    /// Returns our export, and the channel's bills and fund files.
    const std::vector<File> &files() const { return m_files; }
    const BankDays &bank() const { return m_bank; }

    /// Returns the balance and each difference as a line, sorted.
    QStringList expected() const;

private:
    void trade(int day);
    void payOut(int day);
    void settle(const FundMove &move);
    void plant(const char *kind, const std::string &reference, std::int64_t delta);
    void writeFiles();
    std::string claimsOfDay(int day) const;
    bool isOwnBill() const { return m_provider == "stripe" || m_provider == "adyen"; }
    std::int64_t between(std::int64_t least, std::int64_t most)
    {
        return std::uniform_int_distribution(least, most)(m_random);
    }

    std::string m_provider;
    std::mt19937 m_random;
    bool m_hasFaults;
    std::array<std::vector<FundMove>, kDays> m_billed;
    std::array<std::vector<FundMove>, kDays> m_moves;
    BankDays m_bank;
    std::int64_t m_opening = 0;
    std::int64_t m_balance = 0;
    std::int64_t m_paidOut = 0;
    std::int64_t m_unsettled = 0;
    std::int64_t m_inTransit = 0;
    QStringList m_differences;
    std::vector<File> m_files;
};

} // namespace fenhao::test
