#include "ui/dossier/casedetail.h"

#include "core/config/channelname.h"
#include "core/wording/casestory.h"
#include "core/wording/figures.h"
#include "core/wording/terms.h"
#include "core/wording/tone.h"

namespace fenhao {

Detail CaseDetail::of(const std::optional<Incident> &incident, const SessionModel &session)
{
    if (!incident) {
        Detail detail{tr("This incident is over"), {}};
        detail.body.note(tr("Its cases have been closed."));
        return detail;
    }
    const Zone &zone = session.zone(incident->channel);
    Detail detail{CaseStory::causeOf(*incident),
                  tr("Incident %1 · %2").arg(QString::number(incident->id()), channelName(incident->channel))};
    Document &body = detail.body;
    body.lead(CaseStory::of(*incident, zone, session.status().now));

    const auto fact = [&body](const QString &name, const QString &value) {
        body.tableRow({{name, Tone::Muted}, value.isEmpty() ? Figures::none() : value});
    };
    body.section(tr("In all"));
    body.beginTable({55, 45}, true);
    fact(tr("Open cases"), Figures::count(incident->totals.cases));
    fact(tr("At risk"), Figures::money(incident->totals.atRisk));
    fact(tr("Long: the channel shows more"), Figures::signedMoney(incident->totals.longSum));
    fact(tr("Short: the channel shows less"), Figures::signedMoney(incident->totals.shortSum));
    fact(tr("First payment"), Figures::dateAndTime(incident->first, zone));
    fact(tr("Last payment"), Figures::dateAndTime(incident->last, zone));
    body.endTable();
    if (incident->cause == IncidentCause::Gap || incident->cause == IncidentCause::Silence)
        body.note(
            tr("If the missing records are sent again, or come in a bill or an export, these cases close themselves."));
    return detail;
}

Cell CaseDetail::stateOf(const CaseRow &row, Instant now)
{
    return {CaseStory::stateOf(row, now), toneOf(row, now)};
}

void CaseDetail::addWork(Document &body, const Dossier &dossier, const SessionModel &session)
{
    if (!dossier.caseRow)
        return;
    const CaseRow &row = *dossier.caseRow;
    const Instant now = session.status().now;
    const Zone &zone = session.zone(row.key.channel);
    if (row.state == CaseState::Open) {
        const QString due = Figures::time(row.due, zone, now);
        body.note(row.owner.isEmpty() ? tr("Unassigned · due %1").arg(due)
                                      : tr("Owner: %1 · due %2").arg(row.owner, due),
                  row.isOverdue(now) ? Tone::Bad : Tone::Muted);
    }
    if (!dossier.alsoOpenBy.isEmpty())
        body.note(tr("Also open at this moment: %1").arg(dossier.alsoOpenBy.join(tr(", "))), Tone::Accent);
    if (const auto &decision = dossier.decision; decision && decision->cases > 1)
        body.note(tr("Decision %1 took %2 cases together.")
                      .arg(QString::number(decision->id), Figures::count(decision->cases)));
    if (const Incident *incident = row.state == CaseState::Open ? session.incidentOf(row.id) : nullptr) {
        body.beginTable({100});
        body.linkRow({tr("Part of an incident: %1").arg(CaseStory::of(*incident, zone, now))}, IncidentRef{row.id});
        body.endTable();
    }

    std::vector<AuditEntry> files = dossier.caseHistory;
    std::erase_if(files, [](const AuditEntry &entry) { return entry.action != AuditAction::FileAttached; });
    if (files.empty())
        return;
    body.section(tr("Attachments"));
    body.beginTable({75, 25}, true);
    for (const AuditEntry &entry : files)
        body.linkRow({entry.text("name"), {Figures::bytes(entry.text("bytes").toLongLong()), Tone::Muted}},
                     AttachmentRef{entry.text("attachment").toLongLong(), entry.text("name")});
    body.endTable();
}

void CaseDetail::addCases(Document &body, const QString &title, const std::vector<CaseRow> &cases, Instant now)
{
    if (cases.empty())
        return;
    body.section(title);
    body.beginTable({14, 42, 22, 22});
    for (const CaseRow &row : cases)
        body.linkRow(
            {QStringLiteral("#%1").arg(row.id), Terms::difference(row), {row.owner, Tone::Muted}, stateOf(row, now)},
            CaseRef{row.id});
    body.endTable();
}

} // namespace fenhao
