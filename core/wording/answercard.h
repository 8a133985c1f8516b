#pragma once

#include "core/base/language.h"
#include "core/base/zone.h"
#include "core/wording/orderfacts.h"

#include <QCoreApplication>

namespace fenhao {

/// What support needs while the customer is on the line, in words that need no training. It answers for the whole
/// order.
class AnswerCard
{
    Q_DECLARE_TR_FUNCTIONS(AnswerCard)

public:
    /// `dossier` has a key, and must outlive the card. Times are given in `zone`.
    AnswerCard(const Dossier &dossier, Zone zone, Instant now);

    /// Returns the order number, or the numbers of a combined payment. It is empty if there is none, or too many to
    /// name.
    QString orders() const;
    /// Whether money was taken, or given back.
    QString answer() const;
    QString whereabouts() const;
    QString firmness() const;
    QString lastChecked() const;
    /// One of the order's payments or refunds, in a few words.
    QString stateOf(const Standing &standing) const;

    /// Returns the message for the customer. It promises nothing that the records do not show.
    QString reply(Language language) const;

private:
    QString time(Instant instant) const;
    QString linkedNumbers() const;
    QString answerForLead() const;
    QString whatWentBack() const;

    const Dossier &m_dossier;
    OrderFacts m_facts;
    const Standing &m_lead;
    Situation m_situation;
    Zone m_zone;
    Instant m_now;
    QString m_channel;
};

} // namespace fenhao
