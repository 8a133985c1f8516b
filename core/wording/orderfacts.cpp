#include "core/wording/orderfacts.h"

namespace fenhao {
namespace {

bool isTaken(const Standing &own)
{
    return own.statuses[Side::Channel] == Status::Success;
}

} // namespace

OrderFacts::OrderFacts(const Dossier &dossier)
    : m_dossier(dossier)
    , m_asked(
          &*std::ranges::find(dossier.order, dossier.key.value().key, [](const Standing &own) { return own.row.key; }))
    , m_lead(m_asked)
{
    // A payment that its bill lacks may not be real, and then another attempt is the one that paid for the order.
    if (m_asked->row.key.isRefund() || (isTaken(*m_asked) && situationOf(*m_asked) != Situation::PaidButUnbilled))
        return;

    for (const Standing &own : dossier.order) {
        if (isAttempt(own) && situationOf(own) < situationOf(*m_lead))
            m_lead = &own;
    }
}

bool OrderFacts::isAttempt(const Standing &own) const
{
    const KeyRow &asked = m_asked->row;
    if (own.row.key.isRefund() || asked.key.isRefund())
        return false;
    if (asked.orderNo.empty() || own.row.orderNo.empty())
        return own.row.key.paymentNo == asked.key.paymentNo;
    return std::ranges::any_of(own.orderNumbers,
                               [this](const std::string &number) { return m_asked->orderNumbers.contains(number); });
}

std::vector<const Standing *> OrderFacts::furtherPayments() const
{
    std::vector<const Standing *> further;
    for (const Standing &own : m_dossier.order) {
        if (&own != m_lead && isAttempt(own) && isTaken(own) &&
            (own.charge != m_lead->charge || m_dossier.splitPayments) && situationOf(own) <= Situation::PaidButClosed)
            further.push_back(&own);
    }
    return further;
}

std::vector<const Standing *> OrderFacts::refundsOf(const Standing &payment) const
{
    std::vector<const Standing *> refunds;
    const Key &key = payment.row.key;
    for (const Standing &own : m_dossier.order) {
        if (!key.isRefund() && own.row.key.isRefund() && own.row.key.paymentNo == key.paymentNo &&
            own.row.key.channel == key.channel)
            refunds.push_back(&own);
    }
    return refunds;
}

Situation OrderFacts::situationOf(const Standing &own) const
{
    using enum Situation;
    if (own.row.key.isRefund())
        return situationOfRefund(own);
    if (isTaken(own))
        return situationOfTaken(own);
    const auto &[ours, theirs] = own.statuses.values;
    const ChannelProof &proof = proofOf(own);
    if (&own == m_asked && !linkedMoney().empty())
        return PaidUnderOthers;
    if (theirs == Status::Revoked)
        return Reversed;
    // A record that could not be read may be the very one that says it was paid.
    const bool mayBeHidden = proof.isQuarantined || proof.billing == Billing::Unreadable;
    if (theirs == Status::Closed && !mayBeHidden)
        return NotPaid;
    if (ours == Status::Success)
        return Unconfirmed;
    return !mayBeHidden && (proof.isDenied || proof.billing == Billing::Lacks) ? NotPaid : Unknown;
}

Situation OrderFacts::situationOfTaken(const Standing &payment) const
{
    using enum Situation;
    const std::optional<Status> ours = payment.statuses[Side::Business];
    if (proofOf(payment).chargedBack > 0)
        return ChargedBack;
    if (payment.moved.minor > 0 && refunded(payment).whole.minor >= payment.moved.minor)
        return PaidAndRefunded;
    if (proofOf(payment).billing == Billing::Lacks)
        return PaidButUnbilled;
    if (ours == Status::Success || (&payment == m_asked && !m_dossier.linked.empty()))
        return Paid;
    return ours > Status::Pending ? PaidButClosed : PaidButUnbooked;
}

Situation OrderFacts::situationOfRefund(const Standing &refund) const
{
    using enum Situation;
    const auto &[ours, theirs] = refund.statuses.values;
    if (theirs == Status::Success) {
        const ChannelProof &proof = proofOf(refund);
        if (proof.progress != RefundProgress::Sent)
            return proof.progress == RefundProgress::Abnormal ? RefundAbnormal : RefundProcessing;
        return proof.billing == Billing::Lacks ? RefundUnbilled : RefundSent;
    }
    if (theirs > Status::Pending)
        return RefundFailed;
    return ours == Status::Closed || ours == Status::Revoked ? RefundCancelled : RefundUnconfirmed;
}

Money OrderFacts::cashOfPayment(const Standing &payment) const
{
    const ChannelProof &proof = proofOf(payment);
    const Minor whole = payment.charge.minor;
    return {std::clamp<Minor>(proof.discount ? whole - *proof.discount : proof.paid.value_or(whole), 0, whole),
            payment.charge.currency};
}

PayersAmount OrderFacts::amountOf(const Standing &own) const
{
    const Key &key = own.row.key;
    if (!key.isRefund())
        return {own.charge, cashOfPayment(own)};
    const auto payment = std::ranges::find(m_dossier.order, Key{key.channel, key.paymentNo, {}},
                                           [](const Standing &other) { return other.row.key; });
    if (payment == m_dossier.order.end() || proofOf(own).discount)
        return {own.charge, cashOfPayment(own)};
    const Money paid = cashOfPayment(*payment);
    if (paid == payment->charge)
        return {own.charge, own.charge};
    if (own.charge == payment->charge)
        return {own.charge, paid};
    // A coupon that the channel funds is settled like cash, and then the settled amount is not the payer's.
    const bool settlesCashOnly = proofOf(*payment).paid == paid.minor && proofOf(own).paid;
    return {own.charge, settlesCashOnly ? std::optional(cashOfPayment(own)) : std::nullopt};
}

PayersAmount OrderFacts::refunded(const Standing &payment) const
{
    const Money nothing{0, payment.charge.currency};
    PayersAmount sum{nothing, nothing};
    for (const Standing *refund : refundsOf(payment)) {
        if (situationOfRefund(*refund) != Situation::RefundSent || refund->moved.currency != nothing.currency)
            continue;
        const PayersAmount own = amountOf(*refund);
        sum.whole.minor += refund->moved.minor;
        if (sum.cash && own.cash)
            sum.cash->minor += refund->moved.minor - (own.whole.minor - own.cash->minor);
        else
            sum.cash.reset();
    }
    if (sum.whole == payment.charge)
        sum.cash = cashOfPayment(payment);
    return sum;
}

std::vector<const Standing *> OrderFacts::refundsOutstanding() const
{
    const std::vector<const Standing *> all = refundsOf(*m_lead);
    // A failed refund is no longer outstanding once a later refund of the same amount has gone through.
    const auto isRetried = [&](const Standing &failed) {
        return std::ranges::any_of(all, [&](const Standing *own) {
            return own->charge == failed.charge && own->row.time >= failed.row.time && isTaken(*own);
        });
    };
    std::vector<const Standing *> outstanding;
    std::ranges::copy_if(all, std::back_inserter(outstanding), [&](const Standing *refund) {
        const Situation own = situationOfRefund(*refund);
        return own != Situation::RefundSent && own != Situation::RefundCancelled &&
               (own != Situation::RefundFailed || !isRetried(*refund));
    });
    return outstanding;
}

bool OrderFacts::isBeingRefunded() const
{
    const auto promises = [this](const CaseRow &row) {
        return row.key == m_lead->row.key && row.promisedBy && row.reason == Reason::Refunded;
    };
    return (m_dossier.caseRow && promises(*m_dossier.caseRow)) || std::ranges::any_of(m_dossier.otherCases, promises);
}

OrderFacts::Charges OrderFacts::charges() const
{
    Charges count;
    const Money &amount = m_lead->charge;
    const auto times = [&amount](Minor minor) {
        return static_cast<std::int64_t>((std::max<Minor>(0, minor) + amount.minor - 1) / amount.minor);
    };
    for (const Standing &own : m_dossier.order) {
        const bool counts = m_dossier.splitPayments ? &own == m_lead : isAttempt(own);
        if (!counts || own.row.key.isRefund() || amount.minor == 0 || own.charge != amount ||
            proofOf(own).billing == Billing::Lacks)
            continue;
        count.taken += times(own.moved.minor);
        count.held += times(own.moved.minor - refunded(own).whole.minor - proofOf(own).chargedBack);
    }
    return count;
}

Amounts OrderFacts::linkedMoney() const
{
    Amounts sum;
    for (const Standing &own : m_dossier.order) {
        if (m_dossier.linked.contains(own.row.key) && !own.row.key.isRefund() && own.moved.minor > 0)
            sum.add(own.moved);
    }
    return sum;
}

} // namespace fenhao
