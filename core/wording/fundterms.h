#pragma once

#include "core/api/values/month.h"
#include "core/wording/tone.h"

#include <QCoreApplication>

namespace fenhao {

/// The terms of the funds and the vouchers, in the user's language.
class FundTerms
{
    Q_DECLARE_TR_FUNCTIONS(FundTerms)

public:
    static QString of(FundLine line);
    static QString of(LedgerAccount account);
    static QString of(BankColumn column);
    static QString of(PayoutState state);
    static QString of(DisputeState state);
    static QString of(TiedBy how);
    static QString of(EnumSet<TieClue> clues);
    /// A bank's line with no reference is known by its day and amount.
    static QString of(const BankLine &line);
    static QString memoOf(const Voucher &voucher, const VoucherLine &line);
};

constexpr Tone toneOf(PayoutState state)
{
    constexpr EnumArray<PayoutState, Tone> kTones{
        {Tone::Muted, Tone::Good, Tone::Bad, Tone::Bad, Tone::Bad, Tone::Muted}};
    return kTones[state];
}

constexpr Tone toneOf(DisputeState state)
{
    constexpr EnumArray<DisputeState, Tone> kTones{
        {Tone::Warning, Tone::Bad, Tone::Muted, Tone::Good, Tone::Text, Tone::Text}};
    return kTones[state];
}

} // namespace fenhao
