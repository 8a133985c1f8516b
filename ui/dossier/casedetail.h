#pragma once

#include "core/api/values/dossier.h"
#include "ui/detail/document.h"
#include "ui/widgets/sessionmodel.h"

namespace fenhao {

/// The parts of a drill-down that are about cases, and the drill-down of an incident.
class CaseDetail
{
    Q_DECLARE_TR_FUNCTIONS(CaseDetail)

public:
    /// `incident` is empty once the incident no longer exists.
    static Detail of(const std::optional<Incident> &incident, const SessionModel &session);
    static Cell stateOf(const CaseRow &row, Instant now);

    /// The owner, due time, incident and attachments of the dossier's case.
    static void addWork(Document &body, const Dossier &dossier, const SessionModel &session);
    static void addCases(Document &body, const QString &title, const std::vector<CaseRow> &cases, Instant now);
};

} // namespace fenhao
