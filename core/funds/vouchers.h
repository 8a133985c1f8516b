#pragma once

#include "core/api/values/month.h"
#include "core/funds/fundbooks.h"

namespace fenhao {

/// Works out the vouchers that a period needs. It lasts for one transaction.
class Vouchers
{
public:
    using DayOfAccount = std::pair<FundAccount, Day>;

    explicit Vouchers(Workspace &workspace);

    const FundBooks &books() const { return m_books; }
    /// These are each day's voucher as the funds now stand, and as it was last exported and not reversed since.
    const std::map<DayOfAccount, Voucher> &current() const { return m_current; }
    const std::map<DayOfAccount, Voucher> &exported() const { return m_exported; }

    /// Returns the vouchers of the days that were not yet exported. A day that has changed since its export, in this
    /// period or an earlier one, gets a reversal and a new voucher.
    VoucherPreview preview(const Scope &scope) const;

private:
    FundBooks m_books;
    std::map<DayOfAccount, Voucher> m_current;
    std::map<DayOfAccount, Voucher> m_exported;
    std::vector<VoucherExport> m_exports;
};

} // namespace fenhao
