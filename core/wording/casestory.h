#pragma once

#include "core/api/values/counterpart.h"
#include "core/api/values/dossier.h"
#include "core/api/values/incident.h"
#include "core/api/values/rehearsal.h"
#include "core/base/zone.h"

#include <QCoreApplication>

namespace fenhao {

/// Describes the work on cases in plain sentences.
class CaseStory
{
    Q_DECLARE_TR_FUNCTIONS(CaseStory)

public:
    /// Describes an entry of a case's history.
    static QString of(const AuditEntry &entry, const Zone &zone, Instant now);

    /// An incident's cause, with its count and sum.
    static QString of(const Incident &incident, const Zone &zone, Instant now);
    static QString causeOf(const Incident &incident);
    static QString of(const CaseTotals &totals);
    static QString of(EnumSet<Likeness> likeness);

    /// Describes the outcome of a decision that was just made or proposed.
    static QString of(const Decision &decision);
    static QString of(const Rehearsal &rehearsal);

    static QString stateOf(const CaseRow &row, Instant now);

    /// What has been decided about the dossier's case, and what it waits for.
    static QString standing(const Dossier &dossier, const Zone &zone, Instant now);

    /// What a ticket's customer last asked.
    static QString question(const std::vector<AuditEntry> &history);

    /// The record that has to follow. Empty for a reason that promises none.
    static QString promisedRecord(Reason reason);

private:
    static QString makerOf(const QString &name, const QString &rule);
    static QString step(const AuditEntry &entry, const Zone &zone, Instant now);
    static QString reopening(const AuditEntry &entry);
};

} // namespace fenhao
