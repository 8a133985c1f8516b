#include "core/wording/fundterms.h"

#include "core/base/text.h"
#include "core/base/timetext.h"
#include "core/config/channelname.h"
#include "core/wording/figures.h"

namespace fenhao {

QString FundTerms::of(FundLine line)
{
    const EnumArray<FundLine, QString> terms{{tr("Takings"),
                                              tr("Refunds"),
                                              tr("Fees"),
                                              tr("Unsettled"),
                                              tr("Awaiting a trade bill"),
                                              tr("Settlement differences"),
                                              tr("Settled in another period"),
                                              tr("Chargebacks"),
                                              tr("Chargeback fees"),
                                              tr("Account fees"),
                                              tr("Reserves"),
                                              tr("Deposits"),
                                              tr("Transfers"),
                                              tr("Other movements"),
                                              tr("Gaps in the balance"),
                                              tr("Payouts"),
                                              tr("In transit"),
                                              tr("Payout differences"),
                                              tr("At the bank"),
                                              tr("Takings settled"),
                                              tr("Refunds settled"),
                                              tr("Fees settled"),
                                              tr("Payouts received"),
                                              tr("Unexpected deposits"),
                                              tr("Order differences"),
                                              tr("Bank’s fees"),
                                              tr("Exchange differences"),
                                              tr("Losses written off"),
                                              tr("Gains written off"),
                                              tr("Chargebacks lost")}};
    return terms[line];
}

QString FundTerms::of(LedgerAccount account)
{
    const EnumArray<LedgerAccount, QString> terms{
        {tr("Bank"), tr("Channel clearing"), tr("Funds in transit"), tr("Accounts receivable"), tr("Other receivables"),
         tr("Other payables"), tr("Suspense"), tr("Payment fees"), tr("Exchange gains and losses"),
         tr("Administrative expenses"), tr("Non-operating income")}};
    return terms[account];
}

QString FundTerms::of(BankColumn column)
{
    const EnumArray<BankColumn, QString> terms{
        {tr("Date"), tr("Amount"), tr("Debit (money out)"), tr("Credit (money in)"), tr("Debit or credit mark"),
         tr("Balance"), tr("Other party"), tr("Text"), tr("Bank’s reference"), tr("Currency"), tr("Our account")}};
    return terms[column];
}

QString FundTerms::of(PayoutState state)
{
    const EnumArray<PayoutState, QString> terms{
        {tr("In transit"), tr("Arrived"), tr("Differs"), tr("Returned"), tr("Missing"), tr("Cancelled")}};
    return terms[state];
}

QString FundTerms::of(DisputeState state)
{
    const EnumArray<DisputeState, QString> terms{
        {tr("Evidence due"), tr("Evidence overdue"), tr("Contested"), tr("Won"), tr("Partly won"), tr("Lost")}};
    return terms[state];
}

QString FundTerms::of(TiedBy how)
{
    const EnumArray<TiedBy, QString> terms{{tr("By its reference"), tr("By payer, amount and date"), tr("By hand")}};
    return terms[how];
}

QString FundTerms::of(EnumSet<TieClue> clues)
{
    const EnumArray<TieClue, QString> words{{tr("same payer"), tr("same amount"), tr("within 2 %"),
                                             tr("sum of several payouts"), tr("another currency"), tr("in time")}};
    QStringList said;
    for (const TieClue clue : clues.values())
        said << words[clue];
    return said.isEmpty() ? Figures::none() : said.join(tr(", "));
}

QString FundTerms::of(const BankLine &line)
{
    const Movement &own = line.movement;
    return toQString(formatDay(own.day) + ' ' + own.reference).trimmed() + QStringLiteral(" · ") +
           Figures::money(own.amount);
}

QString FundTerms::memoOf(const Voucher &voucher, const VoucherLine &line)
{
    return (voucher.isReversal ? tr("Reversal: %1 %2 %3") : tr("%1 %2 %3"))
        .arg(channelName(voucher.account.channel), toQString(formatDay(voucher.day)), of(line.source));
}

} // namespace fenhao
