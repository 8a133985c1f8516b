#pragma once

#include "core/api/values/dossier.h"
#include "core/api/values/search.h"
#include "core/base/zone.h"
#include "ui/detail/document.h"
#include "ui/widgets/sessionmodel.h"

#include <QCoreApplication>

namespace fenhao {

/// The drill-down of a key, a case or a quarantined record.
class RecordDetail
{
    Q_DECLARE_TR_FUNCTIONS(RecordDetail)

public:
    static Detail of(const Dossier &dossier, const SessionModel &session);
    static Detail of(const QuarantineRow &row, const Hits &samePayment, const Zone &zone);
    static void addParts(Document &body, const Dossier &dossier);

private:
    static void addKey(Document &body, const Dossier &dossier);
    static void addSheets(Document &body, const Dossier &dossier);
    static void addDeltas(Document &body, const Outcome &outcome);
    static void addFundRows(Document &body, const std::vector<FundRow> &rows);
    static void addTimeline(Document &body, const Dossier &dossier, Instant now);
    static void addRelated(Document &body, const QString &title, const std::vector<KeyRow> &keys);
    static void addRawRecords(Document &body, const Dossier &dossier);
};

} // namespace fenhao
