#include "core/wording/customerreply.h"

#include "core/wording/figures.h"
#include "core/wording/terms.h"

namespace fenhao {

QString CustomerReply::text(const QString &subject) const
{
    const Standing &lead = m_facts.lead();
    QStringList sentences{tr("Hello, we have looked into %1.").arg(subject), sentencesOn(lead)};
    if (&lead != &m_facts.asked() && m_facts.situationOf(m_facts.asked()) == Situation::NotPaid)
        sentences << tr(
            "Another attempt to pay for this order was not completed, and you were not charged for that one.");
    else if (&lead != &m_facts.asked() && m_facts.situationOf(m_facts.asked()) == Situation::Reversed)
        sentences << tr("Another payment for this order was reversed.");
    else if (&lead != &m_facts.asked())
        sentences << tr("The payment provider has not confirmed another attempt to pay for this order.");

    if (const PayersAmount refunded = m_facts.refunded(lead); refunded.whole.minor > 0)
        sentences << tr("We have refunded %1 to the way that you paid.").arg(amount(refunded));
    if (m_facts.situationOf(lead) != Situation::PaidAndRefunded) {
        for (const Standing *refund : m_facts.refundsOutstanding())
            sentences << sentencesOn(*refund);
    }
    for (const Standing *payment : m_facts.furtherPayments())
        sentences << tr("We also received %1 for this order at %2.")
                         .arg(amount(m_facts.amountOf(*payment)), timeOf(*payment));
    return Terms::sentences(sentences << onCharges());
}

QString CustomerReply::forUnknownNumber(const QString &number)
{
    return tr("Hello, we have looked into %1, and cannot find a payment under that number yet. If you were charged, "
              "please send us the transaction number, the amount and the time.")
        .arg(number);
}

QString CustomerReply::amount(const PayersAmount &own)
{
    return own.cash ? Figures::money(*own.cash) : tr("%1 less the coupon’s share").arg(Figures::money(own.whole));
}

QString CustomerReply::coupon(const PayersAmount &own)
{
    const Minor covered = own.whole.minor - own.cash.value_or(own.whole).minor;
    return covered > 0
               ? tr("A coupon or discount covered another %1.").arg(Figures::money({covered, own.whole.currency}))
               : QString();
}

QString CustomerReply::timeOf(const Standing &own) const
{
    return tr("%1 (%2)").arg(Figures::dateAndTime(own.row.time, m_zone), Figures::offset(own.row.time, m_zone));
}

QString CustomerReply::sentencesOn(const Standing &own) const
{
    const Situation situation = m_facts.situationOf(own);
    const PayersAmount paid = m_facts.amountOf(own);
    const QString sum = situation == Situation::PaidUnderOthers ? Figures::money(m_facts.linkedMoney()) : amount(paid);
    QString received =
        Terms::sentences({tr("We received your payment of %1 at %2.").arg(sum, timeOf(own)), coupon(paid)});
    if (m_facts.isBeingRefunded() && (situation == Situation::PaidButUnbooked || situation == Situation::PaidButClosed))
        return Terms::sentences({received, tr("It could not be applied to your order, so we are refunding it.")});

    switch (situation) {
    case Situation::Paid:
    case Situation::PaidUnderOthers:
    case Situation::PaidAndRefunded: return received;
    case Situation::PaidButClosed:
        return Terms::sentences(
            {received, tr("Your order has been closed, and we are looking into restoring it or refunding you.")});
    case Situation::PaidButUnbooked:
        return Terms::sentences({received, tr("Your order does not show it yet, but there is no need to pay again.")});
    case Situation::ChargedBack:
        return tr("You paid %1 at %2, and your bank has since taken %3 back from us in a dispute. Your bank can tell "
                  "you when that reaches you.")
            .arg(sum, timeOf(own), Figures::money({m_facts.proofOf(own).chargedBack, paid.whole.currency}));
    case Situation::PaidButUnbilled:
        return tr("The payment provider reported your payment of %1 at %2, but its statement does not show it, and we "
                  "are looking into that. If you were charged, please send us the transaction number.")
            .arg(sum, timeOf(own));
    case Situation::Reversed:
        return tr("Your payment of %1 was reversed, so the money goes back to the way that you paid.").arg(sum);
    case Situation::NotPaid: return tr("This payment was not completed, and no money reached us.");
    case Situation::Unconfirmed:
    case Situation::Unknown:
        return tr("The payment provider has not confirmed this payment. If you were charged, please send us the "
                  "transaction number.");
    case Situation::RefundSent:
        return tr("Your refund of %1 was sent at %2, to the way that you paid. Your bank may take a few days to show "
                  "it.")
            .arg(sum, timeOf(own));
    case Situation::RefundProcessing:
        return tr("The payment provider accepted your refund of %1 at %2, and has not told us yet that it is complete.")
            .arg(sum, timeOf(own));
    case Situation::RefundAbnormal:
        return tr("The payment provider could not deliver your refund of %1, and we are looking into it.").arg(sum);
    case Situation::RefundFailed:
    case Situation::RefundCancelled:
        return tr("Your refund of %1 did not go through, and we are looking into it.").arg(sum);
    case Situation::RefundUnbilled:
    case Situation::RefundUnconfirmed:
        return tr("Your refund of %1 has been requested, and the payment provider has yet to confirm it.").arg(sum);
    }
    return {};
}

QString CustomerReply::onCharges() const
{
    const auto [taken, held] = m_facts.charges();
    QStringList sentences;
    if (taken > 1 && held < taken)
        sentences << tr("That amount was charged %1 times for this order, and %2 of those charges went back in full.")
                         .arg(taken)
                         .arg(taken - held);
    if (held > 1)
        sentences << (m_facts.isBeingRefunded() ? tr("We can see %1 payments of that amount for this order, and are "
                                                     "refunding what you paid too much.")
                                                : tr("We can see %1 payments of that amount for this order, and are "
                                                     "looking into what is owed to you."))
                         .arg(held);
    return Terms::sentences(sentences);
}

} // namespace fenhao
