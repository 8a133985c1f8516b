#pragma once

#include "core/api/values/audit.h"
#include "core/api/values/funds.h"
#include "core/config/funds.h"

#include <QStringList>

namespace fenhao {

/// A channel's month.
struct MonthKey
{
    std::string channel{};
    Day firstDay{};

    static MonthKey of(const std::string &channel, Day day);
    Day lastDay() const;
    /// Returns text such as `2026-11`.
    std::string name() const;
    std::string subject() const { return "month " + name() + ' ' + channel; }
    auto operator<=>(const MonthKey &) const = default;
};

struct MonthRow
{
    MonthKey key{};
    /// These are its balances and totals, as a close seals them.
    std::string figures{};
    /// Each sentence is a reason why it cannot be closed now.
    QStringList obstacles{};
    std::optional<AuditEntry> close{};

    bool hasChangedSinceClose() const { return close && close->text("figures").toStdString() != figures; }
};

/// One side of a voucher's entry. Above zero, the amount is a debit.
struct VoucherLine
{
    FundLine source = FundLine::SettledTakings;
    LedgerAccount account = LedgerAccount::Clearing;
    std::string code{};
    Minor amount = 0;

    bool operator==(const VoucherLine &) const = default;
};

/// What one account's money did on one day, in double entry.
struct Voucher
{
    FundAccount account{};
    Day day{};
    /// It is posted on this day, which is later than `day` for a correction to an earlier period.
    Day date{};
    /// It takes back the voucher that was last exported for the day.
    bool isReversal = false;
    std::vector<VoucherLine> lines{};
    /// It counts from 1 within its export.
    std::int64_t number = 0;
};

struct VoucherExport
{
    std::int64_t id = 0;
    AuditStamp act{};
    Scope scope{};
    std::int64_t vouchers = 0;
};

/// What exporting a period's vouchers would write.
struct VoucherPreview
{
    std::vector<Voucher> vouchers{};
    /// Once these are posted, each clearing account has moved from its balance's opening to its closing.
    std::vector<FundBalance> balances{};
    /// These exports already have days of the period.
    std::vector<VoucherExport> earlier{};
    /// An export can name this, to be refused if the vouchers are no longer the ones that were previewed.
    std::string digest{};
};

} // namespace fenhao
