#pragma once

#include "core/base/zone.h"
#include "core/wording/orderfacts.h"

#include <QCoreApplication>

namespace fenhao {

/// The message for a customer. It borrows both of its arguments.
class CustomerReply
{
    Q_DECLARE_TR_FUNCTIONS(AnswerCard)

public:
    CustomerReply(const OrderFacts &facts, const Zone &zone)
        : m_facts(facts)
        , m_zone(zone)
    {}

    /// `subject` is the number that the customer knows the order by.
    QString text(const QString &subject) const;
    static QString forUnknownNumber(const QString &number);

    static QString amount(const PayersAmount &own);
    /// Returns an empty string if there was no coupon.
    static QString coupon(const PayersAmount &own);

private:
    QString sentencesOn(const Standing &own) const;
    QString onCharges() const;
    QString timeOf(const Standing &own) const;

    const OrderFacts &m_facts;
    const Zone &m_zone;
};

} // namespace fenhao
