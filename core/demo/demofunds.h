#pragma once

#include "core/demo/shop.h"

namespace fenhao {

/// Writes the fund bills of the demo's WeChat Pay account, and its bank's statement. Each day's takings are paid out on
/// the next.
class DemoFunds
{
public:
    static constexpr std::string_view kBankAccount = "755900000010001";

    /// Returns the day's fund bill. With `isLatest`, some trades are left unsettled, one fee is too high, and a payout
    /// at the day's end is still on its way.
    std::string fundBill(Day day, const std::vector<Shop::Trade> &trades, bool isLatest);
    /// Returns the statement of the days of the fund bills so far.
    std::string bankStatement() const;

private:
    struct Bill
    {
        QStringList rows;
        std::int64_t rowsIn = 0;
        std::int64_t sumIn = 0;
        std::int64_t sumOut = 0;
    };

    void add(Bill &bill, const QString &time, const std::string &id, const QString &words, std::int64_t amount,
             const std::string &number);

    std::int64_t m_balance = 1'280'000;
    std::map<Day, std::int64_t> m_arrived;
};

} // namespace fenhao
