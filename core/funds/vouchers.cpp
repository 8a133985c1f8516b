#include "core/funds/vouchers.h"

#include "core/store/workspace.h"

namespace fenhao {

namespace {

/// A line's amount is debited to the first account and credited to the second, or the other way round if it is below
/// zero.
struct Posting
{
    FundLine line;
    LedgerAccount debit;
    LedgerAccount credit;
};

// Sales are booked elsewhere, so takings only settle the receivable.
constexpr std::array<Posting, 22> kPostings{
    {{FundLine::SettledTakings, LedgerAccount::Clearing, LedgerAccount::Receivable},
     {FundLine::SettledRefunds, LedgerAccount::Clearing, LedgerAccount::Receivable},
     {FundLine::SettledFees, LedgerAccount::Clearing, LedgerAccount::Fees},
     {FundLine::ChargedBack, LedgerAccount::Clearing, LedgerAccount::OtherReceivable},
     {FundLine::ChargebackFees, LedgerAccount::Clearing, LedgerAccount::Fees},
     {FundLine::AccountFees, LedgerAccount::Clearing, LedgerAccount::Fees},
     {FundLine::Reserves, LedgerAccount::Clearing, LedgerAccount::OtherReceivable},
     {FundLine::Deposits, LedgerAccount::Clearing, LedgerAccount::OtherPayable},
     {FundLine::Transfers, LedgerAccount::Clearing, LedgerAccount::OtherPayable},
     {FundLine::OtherMovements, LedgerAccount::Clearing, LedgerAccount::OtherPayable},
     {FundLine::Gaps, LedgerAccount::Clearing, LedgerAccount::Suspense},
     {FundLine::Payouts, LedgerAccount::Clearing, LedgerAccount::InTransit},
     {FundLine::Received, LedgerAccount::Bank, LedgerAccount::InTransit},
     {FundLine::UnexpectedDeposits, LedgerAccount::Bank, LedgerAccount::Suspense},
     {FundLine::PayoutDifferences, LedgerAccount::InTransit, LedgerAccount::Suspense},
     {FundLine::TradeDifferences, LedgerAccount::Receivable, LedgerAccount::Suspense},
     {FundLine::OrderDifferences, LedgerAccount::Receivable, LedgerAccount::Suspense},
     {FundLine::BankFees, LedgerAccount::Suspense, LedgerAccount::Fees},
     {FundLine::Exchange, LedgerAccount::Suspense, LedgerAccount::Exchange},
     {FundLine::WrittenOff, LedgerAccount::Suspense, LedgerAccount::Losses},
     {FundLine::Gains, LedgerAccount::Suspense, LedgerAccount::Gains},
     {FundLine::ChargebacksLost, LedgerAccount::OtherReceivable, LedgerAccount::Losses}}};

std::vector<VoucherLine> voucherLinesOf(const FundSums &sums, const FundRules &rules)
{
    std::vector<VoucherLine> lines;
    for (const Posting &posting : kPostings) {
        const Minor amount = sums[posting.line].amount;
        if (amount == 0)
            continue;
        const LedgerAccount debit = amount > 0 ? posting.debit : posting.credit;
        const LedgerAccount credit = amount > 0 ? posting.credit : posting.debit;
        lines.push_back({posting.line, debit, rules.codeOf(debit), magnitude(amount)});
        lines.push_back({posting.line, credit, rules.codeOf(credit), -magnitude(amount)});
    }
    return lines;
}

Voucher reversalOf(Voucher voucher)
{
    voucher.isReversal = true;
    for (VoucherLine &line : voucher.lines)
        line.amount = -line.amount;
    return voucher;
}

} // namespace

Vouchers::Vouchers(Workspace &workspace)
    : m_books(workspace)
    , m_exports(workspace.vouchers().exports())
{
    m_books.addDecisions();
    for (const ChannelLedger &ledger : m_books.channels()) {
        for (const auto &[key, sums] : ledger.sums()) {
            const auto [currency, day] = key;
            const Voucher voucher{
                {ledger.files().channel, currency}, day, day, false, voucherLinesOf(sums, ledger.files().rules)};
            if (!voucher.lines.empty() && day >= ledger.files().firstDay())
                m_current[{voucher.account, day}] = voucher;
        }
    }
    for (const VoucherExport &own : m_exports) {
        for (const Voucher &voucher : workspace.vouchers().ofExport(own.id)) {
            if (voucher.isReversal)
                m_exported.erase({voucher.account, voucher.day});
            else
                m_exported[{voucher.account, voucher.day}] = voucher;
        }
    }
}

VoucherPreview Vouchers::preview(const Scope &scope) const
{
    VoucherPreview preview{.balances = m_books.balances(scope)};
    const auto isDue = [&](const DayOfAccount &own) {
        const auto hadIt = [&own](const VoucherExport &earlier) {
            return isWithin(earlier.scope, own.first.channel, own.second);
        };
        return isWithin(scope, own.first.channel, own.second) ||
               (isWithin({scope.channel, {}, scope.lastDay}, own.first.channel, own.second) &&
                std::ranges::any_of(m_exports, hadIt));
    };
    const auto isSame = [](const std::map<DayOfAccount, Voucher> &others, const DayOfAccount &key,
                           const Voucher &voucher) {
        return others.contains(key) && others.at(key).lines == voucher.lines;
    };
    for (const auto &[key, voucher] : m_exported) {
        if (isDue(key) && !isSame(m_current, key, voucher))
            preview.vouchers.push_back(reversalOf(voucher));
    }
    for (const auto &[key, voucher] : m_current) {
        if (isDue(key) && !isSame(m_exported, key, voucher))
            preview.vouchers.push_back(voucher);
    }
    std::ranges::stable_sort(preview.vouchers, {}, [](const Voucher &own) { return std::tie(own.day, own.account); });
    for (std::int64_t number = 0; Voucher & voucher : preview.vouchers) {
        voucher.number = ++number;
        voucher.date = std::max(voucher.day, scope.firstDay.value_or(voucher.day));
    }
    std::ranges::copy_if(m_exports, std::back_inserter(preview.earlier), [&scope](const VoucherExport &own) {
        return (scope.channel.empty() || own.scope.channel.empty() || scope.channel == own.scope.channel) &&
               own.scope.firstDay <= scope.lastDay.value_or(Day::max()) &&
               scope.firstDay <= own.scope.lastDay.value_or(Day::max());
    });
    preview.digest = VoucherTable::digestOf(preview.vouchers);
    return preview;
}

} // namespace fenhao
