#include "core/wording/answercard.h"

#include "core/config/channelname.h"
#include "core/wording/customerreply.h"
#include "core/wording/figures.h"
#include "core/wording/terms.h"

#include <utility>

namespace fenhao {

AnswerCard::AnswerCard(const Dossier &dossier, Zone zone, Instant now)
    : m_dossier(dossier)
    , m_facts(dossier)
    , m_lead(m_facts.lead())
    , m_situation(m_facts.situationOf(m_lead))
    , m_zone(std::move(zone))
    , m_now(now)
    , m_channel(channelName(m_lead.row.key.channel))
{}

QString AnswerCard::time(Instant instant) const
{
    return Figures::time(instant, m_zone, m_now);
}

QString AnswerCard::orders() const
{
    constexpr qsizetype kMostNamed = 5;
    QStringList numbers;
    for (const PaymentPart &part : m_dossier.parts[Side::Business])
        numbers << toQString(part.orderNo);
    numbers << toQString(m_facts.asked().row.orderNo);
    numbers.removeAll(QString());
    numbers.removeDuplicates();
    return numbers.size() > kMostNamed ? QString() : numbers.join(QLatin1String(", "));
}

QString AnswerCard::linkedNumbers() const
{
    QStringList numbers;
    for (const Key &key : m_dossier.linked)
        numbers << toQString(key.number());
    return numbers.isEmpty() ? QString() : tr("It is linked by hand with %1.").arg(numbers.join(tr(", ")));
}

QString AnswerCard::answer() const
{
    QStringList sentences{answerForLead()};
    if (&m_lead != &m_facts.asked())
        sentences << tr("That was another attempt at this order, %1. This one is: %2.")
                         .arg(toQString(m_lead.row.key.number()), stateOf(m_facts.asked()).toLower());
    if (const auto [taken, held] = m_facts.charges(); taken > 1)
        sentences << tr("%1 was taken %2 times for this order, and we still hold %3 of those.")
                         .arg(CustomerReply::amount(m_facts.amountOf(m_lead)), QString::number(taken),
                              QString::number(held));
    return Terms::sentences(sentences << linkedNumbers());
}

QString AnswerCard::answerForLead() const
{
    const PayersAmount own = m_facts.amountOf(m_lead);
    const QString amount = CustomerReply::amount(own);
    const QString when = time(m_lead.row.time);
    switch (m_situation) {
    case Situation::Paid:
    case Situation::PaidButUnbooked:
    case Situation::PaidButClosed:
    case Situation::PaidAndRefunded:
        if (m_lead.moved != m_lead.charge)
            return tr("Yes, money was taken more than once through %2: %1 in all.")
                .arg(Figures::money(m_lead.moved), m_channel);
        return Terms::sentences({tr("Yes, money was taken: %1 through %2, at %3.").arg(amount, m_channel, when),
                                 CustomerReply::coupon(own)});
    case Situation::PaidUnderOthers:
        return tr("Yes, money was taken under another number: %1.").arg(Figures::money(m_facts.linkedMoney()));
    case Situation::ChargedBack:
        return tr("%1 was taken through %2, but the payer’s bank has taken %3 back in a chargeback.")
            .arg(amount, m_channel, Figures::money({m_facts.proofOf(m_lead).chargedBack, own.whole.currency}));
    case Situation::PaidButUnbilled:
        return tr("It is in doubt. %2 reported taking %1 at %3, but its bill does not have it.")
            .arg(amount, m_channel, when);
    case Situation::Reversed: return tr("Money was taken, but %1 reversed the payment.").arg(m_channel);
    case Situation::Unconfirmed:
        return tr("It is not confirmed. Our books show it as paid, but no record from %1 shows money taken.")
            .arg(m_channel);
    case Situation::NotPaid: return tr("No, %1 took no money for this payment.").arg(m_channel);
    case Situation::Unknown: return tr("Nothing shows that money was taken, but that is not final.");
    case Situation::RefundSent: return tr("Yes, %1 was refunded through %2, at %3.").arg(amount, m_channel, when);
    case Situation::RefundProcessing:
        return tr("Not yet. %2 accepted the refund of %1 at %3, and was still processing it when last heard from.")
            .arg(amount, m_channel, when);
    case Situation::RefundAbnormal:
        return tr("No. %2 accepted the refund of %1, but could not pay it to the payer. Someone has to take it up with "
                  "them.")
            .arg(amount, m_channel);
    case Situation::RefundUnbilled:
        return tr("It is in doubt. %2 reported refunding %1 at %3, but its bill does not have it.")
            .arg(amount, m_channel, when);
    case Situation::RefundFailed: return tr("No, the refund failed at %1.").arg(m_channel);
    case Situation::RefundUnconfirmed:
        return tr("Not yet. The refund is in our books, but %1 has not confirmed it.").arg(m_channel);
    case Situation::RefundCancelled: return tr("No, the refund was cancelled in our books.");
    }
    return {};
}

QString AnswerCard::whatWentBack() const
{
    QStringList sentences;
    if (const PayersAmount refunded = m_facts.refunded(m_lead); refunded.whole.minor > 0)
        sentences << tr("%1 of it has been refunded.").arg(CustomerReply::amount(refunded));
    for (const Standing *refund : m_facts.refundsOutstanding()) {
        const Situation own = m_facts.situationOf(*refund);
        QString sentence = tr("A refund of %1 is not confirmed yet.");
        if (own == Situation::RefundFailed)
            sentence = tr("A refund of %1 failed.");
        else if (own == Situation::RefundProcessing || own == Situation::RefundAbnormal)
            sentence = tr("A refund of %1 has left us, and is not known to have reached the payer.");
        sentences << sentence.arg(CustomerReply::amount(m_facts.amountOf(*refund)));
    }
    return Terms::sentences(sentences);
}

QString AnswerCard::whereabouts() const
{
    const auto andRefunds = [this](const QString &sentence) { return Terms::sentences({sentence, whatWentBack()}); };
    const std::vector<const Standing *> outstanding = m_facts.refundsOutstanding();
    Minor left = m_lead.moved.minor - m_facts.refunded(m_lead).whole.minor;
    for (const Standing *refund : outstanding)
        left -= refund->moved.minor;
    if (m_situation <= Situation::PaidButClosed && !outstanding.empty() && left <= 0)
        return whatWentBack();

    switch (m_situation) {
    case Situation::PaidUnderOthers:
    case Situation::Paid: return andRefunds(tr("With us, and our books show the order as paid."));
    case Situation::PaidButUnbooked: return andRefunds(tr("With us, but our books do not show this payment as paid."));
    case Situation::PaidButClosed: return andRefunds(tr("With us, but our books show the order as closed."));
    case Situation::PaidAndRefunded:
        return m_facts.refunded(m_lead).whole == m_lead.moved
                   ? tr("All of it has been refunded to the payer.")
                   : tr("More than all of it has been refunded to the payer: %1.")
                         .arg(CustomerReply::amount(m_facts.refunded(m_lead)));
    case Situation::ChargedBack:
        return andRefunds(tr("What was charged back is with the payer’s bank, or with the payer."));
    case Situation::PaidButUnbilled:
    case Situation::RefundUnbilled: return tr("Not known, until %1 explains its bill.").arg(m_channel);
    case Situation::Reversed:
    case Situation::RefundSent: return tr("Back with the payer, or on its way through their bank.");
    case Situation::RefundProcessing:
    case Situation::RefundAbnormal:
        return tr("It has left us, and is with %1 as far as the records show.").arg(m_channel);
    case Situation::NotPaid: return tr("Still with the payer.");
    case Situation::Unconfirmed:
    case Situation::Unknown: return tr("With the payer, as far as the records show.");
    case Situation::RefundFailed:
    case Situation::RefundCancelled: return tr("Still with us.");
    case Situation::RefundUnconfirmed: return tr("Still with us, as far as the records show.");
    }
    return {};
}

QString AnswerCard::firmness() const
{
    if (m_situation == Situation::PaidUnderOthers)
        return tr("Good: the channel reported it under another number, and a person linked the two.");
    const ChannelProof &proof = m_facts.proofOf(m_lead);
    const std::optional<Status> theirs = m_lead.statuses[Side::Channel];
    if (proof.billing == Billing::Has)
        return tr("Firm: it is in the channel’s bill.");
    if (proof.billing == Billing::Unreadable)
        return tr("Doubtful: a row of the bill could not be read, and may be this one.");
    if (proof.isQuarantined && theirs != Status::Success)
        return tr("Doubtful: a record with this number could not be read.");
    if (proof.billing == Billing::Lacks && theirs == Status::Success)
        return tr("Doubtful: the channel reported it, but that day’s bill does not have it.");
    if (proof.billing == Billing::Lacks)
        return proof.isBillProved
                   ? tr("Firm: that day’s bill does not have it.")
                   : tr("Good: that day’s bill does not have it, but has no totals to prove that it is whole.");

    const QString bill =
        proof.billing == Billing::LacksSoFar
            ? tr("That day’s bill does not have it, but it is near the cut-off, and another day’s may.")
            : tr("No bill confirms that yet.");
    if (proof.wasAsked)
        return Terms::sentences({tr("Good: the channel was asked directly."), bill});
    if (theirs > Status::Pending)
        return Terms::sentences({tr("Good: the channel reported it."), bill});
    return Terms::sentences({tr("Weak: the channel has given no final word, and has not been asked."),
                             proof.billing == Billing::LacksSoFar ? bill : QString()});
}

QString AnswerCard::lastChecked() const
{
    const std::optional<Instant> last = m_facts.proofOf(m_lead).lastHeard;
    return last ? tr("%1 (%2)").arg(time(*last), Figures::ago(*last, m_now))
                : tr("No record or answer has come for this one.");
}

QString AnswerCard::stateOf(const Standing &standing) const
{
    switch (m_facts.situationOf(standing)) {
    case Situation::Paid:
    case Situation::PaidButUnbooked:
    case Situation::PaidButClosed:
    case Situation::PaidAndRefunded: return tr("Taken");
    case Situation::ChargedBack: return tr("Charged back");
    case Situation::PaidButUnbilled:
    case Situation::RefundUnbilled: return tr("Not in the bill");
    case Situation::PaidUnderOthers:
    case Situation::Unconfirmed:
    case Situation::Unknown: return tr("Not confirmed");
    case Situation::Reversed: return tr("Reversed");
    case Situation::NotPaid: return tr("Not taken");
    case Situation::RefundSent: return tr("Refunded");
    case Situation::RefundProcessing: return tr("Refund in progress");
    case Situation::RefundAbnormal: return tr("Refund held up");
    case Situation::RefundFailed:
    case Situation::RefundCancelled: return tr("Refund failed");
    case Situation::RefundUnconfirmed: return tr("Refund not confirmed");
    }
    return {};
}

QString AnswerCard::reply(Language language) const
{
    const ScopedLanguage scopedLanguage(language);
    const QString named = orders();
    return CustomerReply(m_facts, m_zone).text(named.isEmpty() ? toQString(m_facts.asked().row.key.paymentNo) : named);
}

} // namespace fenhao
