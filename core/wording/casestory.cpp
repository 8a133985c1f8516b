#include "core/wording/casestory.h"

#include "core/api/values/proposal.h"
#include "core/config/channelname.h"
#include "core/wording/figures.h"
#include "core/wording/terms.h"

namespace fenhao {
namespace {

QString percent(std::int64_t hundredths)
{
    return Figures::share(hundredths, 10'000);
}

} // namespace

QString CaseStory::of(const AuditEntry &entry, const Zone &zone, Instant now)
{
    const QString note = entry.text("note");
    if (entry.action == AuditAction::CaseCommented)
        return tr("%1 wrote: %2").arg(entry.act.actor, note);
    return note.isEmpty() ? step(entry, zone, now) : tr("%1. Note: %2").arg(step(entry, zone, now), note);
}

QString CaseStory::makerOf(const QString &name, const QString &rule)
{
    return rule.isEmpty() ? name : tr("rule “%1”").arg(rule);
}

QString CaseStory::step(const AuditEntry &entry, const Zone &zone, Instant now)
{
    const QString &actor = entry.act.actor;
    const QString reason = Terms::of(fromName<Reason>(entry.text("reason").toStdString()).value_or(Reason::Other));
    switch (entry.action) {
    case AuditAction::CaseOpened: return actor.isEmpty() ? tr("Case opened") : tr("Opened by %1").arg(actor);
    case AuditAction::CaseCleared:
        return entry.text("withdrawal").isEmpty() ? tr("Case closed itself")
                                                  : tr("Case closed, as the records that caused it were withdrawn");
    case AuditAction::CaseRevised:
        return tr("At risk now: %1")
            .arg(Figures::money(parseAmounts(entry.text("currency") + u' ' + entry.text("at_risk"))));
    case AuditAction::CaseResolved:
        return entry.text("checker").isEmpty()
                   ? tr("Resolved by %1: %2").arg(makerOf(actor, entry.text("rule")), reason)
                   : tr("Approved by %1: %2").arg(actor, reason);
    case AuditAction::ResolutionProposed:
        return tr("Proposed by %1: %2").arg(makerOf(actor, entry.text("rule")), reason);
    case AuditAction::ProposalRejected: return tr("Proposal rejected by %1").arg(actor);
    case AuditAction::ProposalLapsed: return tr("The proposal lapsed, as the facts changed");
    case AuditAction::ResolutionBorneOut: return tr("The promised record came");
    case AuditAction::FileAttached: return tr("%1 attached %2").arg(actor, entry.text("name"));
    case AuditAction::CaseAssigned: {
        const QString due = Figures::time(fromMillis(entry.text("due_ms").toLongLong()), zone, now);
        return entry.text("owner").isEmpty()
                   ? tr("%1 left it unassigned, due at %2").arg(actor, due)
                   : tr("%1 assigned it to %2, due at %3").arg(actor, entry.text("owner"), due);
    }
    default: return reopening(entry);
    }
}

QString CaseStory::reopening(const AuditEntry &entry)
{
    const std::optional<Relapse> why = fromName<Relapse>(entry.text("cause").toStdString());
    if (!why)
        return entry.act.actor.isEmpty() ? tr("Case reopened") : tr("Reopened by %1").arg(entry.act.actor);
    switch (*why) {
    case Relapse::FactsChanged: return tr("Case reopened, as its facts changed");
    case Relapse::RecordNeverCame: return tr("Case reopened, as the promised record never came");
    case Relapse::ContraryRecord: return tr("Case reopened, as a record contradicts the resolution");
    case Relapse::Withdrawn: return tr("Case reopened, as the records that it was decided on were withdrawn");
    case Relapse::LinkBroken: return tr("Case reopened, as a case that it was linked with has changed");
    }
    return {};
}

QString CaseStory::of(const Incident &incident, const Zone &zone, Instant now)
{
    const QString count = Figures::count(incident.totals.cases);
    const QString channel = channelName(incident.channel);
    const QString first = Figures::time(incident.first, zone, now);
    const QString last = Figures::time(incident.last, zone, incident.first);
    const QString sum = Figures::money(incident.totals.atRisk);
    const bool theirs = incident.side == Side::Channel;
    switch (incident.cause) {
    case IncidentCause::FeeRate:
        return tr("%1 %2 fees at %3 instead of %4 since %5, %6 in all.")
            .arg(count, channel, percent(incident.feeRates[Side::Channel]), percent(incident.feeRates[Side::Business]),
                 first, sum);
    case IncidentCause::HundredTimes:
        return (theirs
                    ? tr("%1 %2 amounts exactly 100 times ours since %3, %4 in all. Yuan and fen may be mixed up.")
                    : tr("%1 of our amounts exactly 100 times %2’s since %3, %4 in all. Yuan and fen may be mixed up."))
            .arg(count, channel, first, sum);
    case IncidentCause::Gap:
        return (theirs ? tr("A gap in %2’s feed between %3 and %4: %1 records that only our books have, %5 in all.")
                       : tr("A gap in our feed for %2 between %3 and %4: %1 records that only the channel has, %5 in "
                            "all."))
            .arg(count, channel, first, last, sum);
    case IncidentCause::Silence:
        return (theirs ? tr("%1 records from %3 to %4 went overdue while %2 sent nothing, %5 in all.")
                       : tr("%1 %2 records from %3 to %4 went overdue while our books sent nothing, %5 in all."))
            .arg(count, channel, first, last, sum);
    }
    return {};
}

QString CaseStory::causeOf(const Incident &incident)
{
    const bool theirs = incident.side == Side::Channel;
    switch (incident.cause) {
    case IncidentCause::FeeRate:
        return tr("Fees at %1 instead of %2")
            .arg(percent(incident.feeRates[Side::Channel]), percent(incident.feeRates[Side::Business]));
    case IncidentCause::HundredTimes:
        return theirs ? tr("Their amounts 100 times ours") : tr("Our amounts 100 times theirs");
    case IncidentCause::Gap: return theirs ? tr("A gap in the channel’s feed") : tr("A gap in our feed");
    case IncidentCause::Silence: return theirs ? tr("The channel was silent") : tr("Our books were silent");
    }
    return {};
}

QString CaseStory::of(const CaseTotals &totals)
{
    QStringList sentences{
        tr("Cases: %1, with %2 at risk.").arg(Figures::count(totals.cases), Figures::money(totals.atRisk))};
    if (!totals.longSum.empty())
        sentences << tr("Long (the channel shows more): %1.").arg(Figures::signedMoney(totals.longSum));
    if (!totals.shortSum.empty())
        sentences << tr("Short (the channel shows less): %1.").arg(Figures::signedMoney(totals.shortSum));
    return Terms::sentences(sentences);
}

QString CaseStory::of(EnumSet<Likeness> likeness)
{
    const EnumArray<Likeness, QString> words{{tr("same channel id"), tr("same payment number"), tr("same order"),
                                              tr("one character off"), tr("same amount within minutes"),
                                              tr("one of a group that adds up, within a minute")}};
    QStringList said;
    for (const Likeness own : likeness.values())
        said << words[own];
    return said.join(tr(", "));
}

QString CaseStory::of(const Decision &decision)
{
    const QString cases = decision.cases == 1 ? tr("one case") : tr("%1 cases").arg(Figures::count(decision.cases));
    return (decision.state == DecisionState::Proposed
                ? tr("Decision %1 awaits a second person. It would resolve %3 as “%2”.")
                : tr("Decision %1 resolved %3 as “%2”."))
        .arg(QString::number(decision.id), Terms::of(decision.reason), cases);
}

QString CaseStory::of(const Rehearsal &rehearsal)
{
    QStringList lines{rehearsal.keys == 0
                          ? tr("That day has no payments to try it on.")
                          : tr("Payments and refunds on that day: %1.").arg(Figures::count(rehearsal.keys))};
    if (rehearsal.keys > 0 && rehearsal.changes.empty())
        lines << tr("No verdict would change.");
    for (const auto &[change, sum] : rehearsal.changes)
        lines << tr("From “%1” to “%2”: %3, with %4 at risk.")
                     .arg(Terms::of(change.first), Terms::of(change.second), Figures::count(sum.keys),
                          Figures::money(sum.atRisk));
    if (rehearsal.moved.keys > 0)
        lines << tr("Would belong to another day: %1, for %2 in all.")
                     .arg(Figures::count(rehearsal.moved.keys), Figures::money(rehearsal.moved.atRisk));
    for (const auto &[name, use] : rehearsal.rules) {
        QStringList sentences{use.decided.keys == 0 ? tr("Rule “%1” would have resolved nothing.").arg(toQString(name))
                                                    : tr("Rule “%1” would have resolved %2, with %3 at risk.")
                                                          .arg(toQString(name), Figures::count(use.decided.keys),
                                                               Figures::money(use.decided.atRisk))};
        if (use.heldBack.keys > 0)
            sentences << tr("Past its daily sum, and left to people: %1, with %2 at risk.")
                             .arg(Figures::count(use.heldBack.keys), Figures::money(use.heldBack.atRisk));
        lines << Terms::sentences(sentences);
    }
    if (rehearsal.unruled.keys > 0)
        lines << tr("Would no longer fit a rule, and go to people: %1, with %2 at risk.")
                     .arg(Figures::count(rehearsal.unruled.keys), Figures::money(rehearsal.unruled.atRisk));
    if (rehearsal.closedDays > 0)
        lines << tr("Closed days that would be judged again: %1. Their figures stay, and what changes shows as "
                    "post-close entries.")
                     .arg(Figures::count(rehearsal.closedDays));
    return lines.join(u'\n');
}

QString CaseStory::stateOf(const CaseRow &row, Instant now)
{
    if (row.awaitsApproval())
        return tr("To approve");
    if (row.promisedBy)
        return tr("Awaits record");
    return row.isOverdue(now) ? tr("Overdue") : Terms::of(row.state);
}

QString CaseStory::standing(const Dossier &dossier, const Zone &zone, Instant now)
{
    if (!dossier.caseRow)
        return {};
    const CaseRow &row = *dossier.caseRow;
    if (row.state == CaseState::Cleared && !dossier.caseHistory.empty() &&
        !dossier.caseHistory.back().text("withdrawal").isEmpty())
        return tr("Its case closed at %1, as the records that caused it were withdrawn.")
            .arg(Figures::time(row.closedAt.value_or(now), zone, now));
    if (row.state == CaseState::Cleared)
        return tr("Its case closed itself at %1.").arg(Figures::time(row.closedAt.value_or(now), zone, now));
    QStringList sentences;
    if (const auto &decision = dossier.decision) {
        const QString maker = makerOf(decision->made.actor, toQString(decision->rule));
        sentences << (row.awaitsApproval() ? tr("“%2” is proposed by %1, and awaits a second person.")
                                           : tr("It was resolved as “%2” by %1."))
                         .arg(maker, Terms::of(decision->reason));
        if (row.promisedBy)
            sentences << tr("It reopens at %1 unless this comes: %2.")
                             .arg(Figures::time(*row.promisedBy, zone, now),
                                  promisedRecord(decision->reason) +
                                      (decision->refundNo.empty() ? QString() : u' ' + toQString(decision->refundNo)));
        if (row.borneOut)
            sentences << tr("The record that it promised has come.");
        return Terms::sentences(sentences);
    }
    const auto opening =
        std::find_if(dossier.caseHistory.rbegin(), dossier.caseHistory.rend(),
                     [](const AuditEntry &entry) { return entry.action == AuditAction::CaseReopened; });
    if (opening != dossier.caseHistory.rend() && !opening->text("cause").isEmpty())
        sentences << tr("%1.").arg(reopening(*opening));
    if (row.mayNeedReversing())
        sentences
            << tr("It was resolved earlier as “%1”; check whether that needs reversing.").arg(Terms::of(*row.reason));
    if (row.incident)
        sentences << tr("It went overdue while a side was silent.");
    return Terms::sentences(sentences);
}

QString CaseStory::question(const std::vector<AuditEntry> &history)
{
    const auto asked = std::find_if(history.rbegin(), history.rend(), [](const AuditEntry &entry) {
        return entry.action == AuditAction::CaseOpened ||
               (entry.action == AuditAction::CaseReopened && !entry.act.actor.isEmpty() &&
                entry.text("reverses").isEmpty());
    });
    return asked == history.rend() ? QString() : tr("The customer asks: “%1”").arg(asked->text("note").left(300));
}

QString CaseStory::promisedRecord(Reason reason)
{
    switch (reason) {
    case Reason::OrderRepaired: return tr("our record of the order as paid");
    case Reason::Refunded: return tr("the channel’s record of the refund");
    case Reason::CarriedOver: return tr("the other side’s record");
    default: return {};
    }
}

} // namespace fenhao
