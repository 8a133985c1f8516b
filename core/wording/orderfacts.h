#pragma once

#include "core/api/values/dossier.h"

namespace fenhao {

/// What the evidence allows to be said of one payment or refund. The order of the payment values matters: they run from
/// the most money taken to the least, and are compared.
enum class Situation : std::uint8_t {
    Paid,
    PaidButUnbooked,
    PaidButClosed,
    /// A person has linked it with what the channel took under other numbers.
    PaidUnderOthers,
    PaidAndRefunded,
    ChargedBack,
    /// The channel reported it, and then left it out of its bill.
    PaidButUnbilled,
    Unconfirmed,
    Unknown,
    Reversed,
    NotPaid,
    RefundSent,
    RefundProcessing,
    RefundAbnormal,
    RefundUnbilled,
    RefundFailed,
    RefundUnconfirmed,
    RefundCancelled
};

/// An amount as the payer knows it, which is without what a coupon covered.
struct PayersAmount
{
    /// This includes what the coupon covered.
    Money whole;
    /// The cash is empty for part of a payment with a coupon, where no record says how the two were shared.
    std::optional<Money> cash;
};

/// Works out where an order's money is, from all of its attempts and refunds. It has no words; AnswerCard has those.
class OrderFacts
{
public:
    /// `dossier` has a key, and must outlive this.
    explicit OrderFacts(const Dossier &dossier);

    const Standing &asked() const { return *m_asked; }
    /// Returns the attempt that decides the answer. It differs from asked() if another attempt at the order got
    /// further.
    const Standing &lead() const { return *m_lead; }
    /// The order's other payments that the channel took, for other amounts than the lead's.
    std::vector<const Standing *> furtherPayments() const;

    const ChannelProof &proofOf(const Standing &own) const { return m_dossier.proofs.at(own.row.key); }
    Situation situationOf(const Standing &own) const;
    PayersAmount amountOf(const Standing &own) const;

    /// What has gone back to the payer for this payment, leaving out refunds that have not got there.
    PayersAmount refunded(const Standing &payment) const;
    /// The lead's refunds that have failed or are on their way.
    std::vector<const Standing *> refundsOutstanding() const;
    /// Whether someone has decided to refund the lead, and the refund has yet to show.
    bool isBeingRefunded() const;

    struct Charges
    {
        std::int64_t taken = 0;
        std::int64_t held = 0;
    };
    /// How often the channel took the lead's amount for the order, and how many of those it still holds.
    Charges charges() const;
    /// What the channel took under the numbers that the key is linked with.
    Amounts linkedMoney() const;

private:
    bool isAttempt(const Standing &own) const;
    std::vector<const Standing *> refundsOf(const Standing &payment) const;
    Situation situationOfRefund(const Standing &refund) const;
    Situation situationOfTaken(const Standing &payment) const;
    Money cashOfPayment(const Standing &payment) const;

    const Dossier &m_dossier;
    const Standing *m_asked;
    const Standing *m_lead;
};

} // namespace fenhao
