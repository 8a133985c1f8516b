#pragma once

#include "core/api/values/month.h"
#include "core/wording/cell.h"

#include <QCoreApplication>

namespace fenhao {

/// Describes the funds in plain sentences.
class FundStory
{
    Q_DECLARE_TR_FUNCTIONS(FundStory)

public:
    /// A bar of the waterfall. One with no line is a balance.
    struct Step
    {
        QString caption;
        std::optional<FundLine> line;
        /// The bar reaches from `from` by `amount`.
        Minor from = 0;
        Money amount;
        QString remark{};
    };

    /// Returns the steps from the opening balance to the closing one, and then from the payouts to the bank. It leaves
    /// out the minor lines that are empty.
    static std::vector<Step> waterfall(const FundBalance &balance);
    /// Says how far the files reach, and whether the proof holds.
    static Cell standing(const FundBalance &balance);

    /// Describes a case in the funds.
    static QString of(const CaseRow &row, const FundRules &rules);
    /// Returns nothing if there is no settlement.
    static QString of(const std::optional<Settlement> &settlement, bool isRefund);
    static QString of(const Payout &payout);
    static QString of(const Statement &statement);
    static Cell of(const MonthRow &month);
    /// Says what an export would write, or why there is nothing to.
    static QString of(const VoucherPreview &preview);

private:
    static QString ageOf(std::optional<Day> since, std::optional<Day> through);
    static QString ofFlood(const CaseRow &row);
};

} // namespace fenhao
