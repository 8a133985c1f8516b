#include "core/host/withheld.h"

namespace fenhao {

namespace {

void clearRaw(auto &records)
{
    for (auto &record : records)
        record.raw.clear();
}

} // namespace

QuarantineRow shownTo(const CallContext &caller, QuarantineRow row)
{
    if (!caller.may(Right::SeeRaw))
        row.raw.clear();
    return row;
}

Hits shownTo(const CallContext &caller, Hits hits)
{
    if (!caller.may(Right::SeeRaw))
        clearRaw(hits.quarantined);
    return hits;
}

Dossier shownTo(const CallContext &caller, Dossier dossier)
{
    if (!caller.may(Right::SeeRaw)) {
        clearRaw(dossier.evidence);
        clearRaw(dossier.withdrawn);
        clearRaw(dossier.quarantined);
    }
    return dossier;
}

QuarantineFilter allowedFor(const CallContext &caller, QuarantineFilter filter)
{
    filter.inRaw = caller.may(Right::SeeRaw);
    return filter;
}

DayRow shownTo(const CallContext &caller, DayRow row)
{
    if (!row.archivePath.isEmpty() && !caller.may(Right::SeeBooks))
        row.archivePath.clear();
    return row;
}

} // namespace fenhao
