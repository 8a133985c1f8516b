#include "core/cases/casedesk.h"

#include "core/store/workspace.h"

namespace fenhao {
namespace {

/// Returns whether the figures differ from those that the case had.
bool copyFigures(CaseRow &row, const KeyRow &key)
{
    const Outcome &outcome = key.outcome;
    const bool changed = row.verdict != outcome.verdict || row.fields != outcome.fields ||
                         row.atRisk != outcome.atRisk || row.delta != outcome.delta();
    row.key = key.key;
    row.orderNo = key.orderNo;
    row.day = key.day;
    row.verdict = outcome.verdict;
    row.fields = outcome.fields;
    row.atRisk = outcome.atRisk;
    row.delta = outcome.delta();
    return changed;
}

AuditAction actionFor(CaseState state, bool isNew)
{
    switch (state) {
    case CaseState::Resolved: return AuditAction::CaseResolved;
    case CaseState::Cleared: return AuditAction::CaseCleared;
    case CaseState::Open: break;
    }
    return isNew ? AuditAction::CaseOpened : AuditAction::CaseReopened;
}

} // namespace

void CaseDesk::suspect(const KeyRow &key, Instant now)
{
    CaseRow row = m_workspace.cases().findDifference(key.key.view()).value_or(CaseRow());
    copyFigures(row, key);
    row.basis = key.progress.lastAnswer.value_or(Answer::NotAsked);
    row.incident = key.progress.incident;
    if (row.id != 0 && row.state == CaseState::Open) {
        ++row.revision;
        m_workspace.cases().save(row);
    } else {
        open(row, {{}, now}, {{"basis", std::string(nameOf(row.basis))}});
    }
}

void CaseDesk::follow(KeyRow &key, Instant now)
{
    std::optional<CaseRow> row = m_workspace.cases().findDifference(key.key.view());
    if (!row || row->state == CaseState::Cleared)
        return;
    const bool settled = key.stage == Stage::Settled;
    const bool moneyMoved = row->reason && movesMoney(*row->reason);

    if (row->state == CaseState::Open && settled && !moneyMoved) {
        record(*row, CaseState::Cleared, {{}, now}); // it keeps the figures that it was about
    } else if (row->state == CaseState::Open) {
        copyFigures(*row, key);
        ++row->revision;
        m_workspace.cases().save(*row);
    } else if (const bool changed = copyFigures(*row, key); moneyMoved || (changed && key.stage == Stage::Resolved)) {
        open(*row, {{}, now}, {{"cause", "facts_changed"}});
        if (key.stage == Stage::Resolved)
            key.stage = Stage::Suspected;
    }
}

void CaseDesk::followFeeFinding(CaseKind kind, const Account &account, const std::optional<FeeSum> &fees, Instant now)
{
    const std::optional<CaseRow> stored = m_workspace.cases().findFinding(kind, account);
    const bool isOpen = stored && stored->state == CaseState::Open;
    CaseRow row = stored.value_or(CaseRow());
    if (!fees) {
        if (isOpen)
            record(row, CaseState::Cleared, {{}, now});
        return;
    }

    row.kind = kind;
    row.key.channel = account.channel;
    row.day = account.day;
    row.verdict = Verdict::Explained;
    row.fields = {Field::Fee};
    row.delta = Money{fees->sum, account.currency};
    row.atRisk = row.delta->abs();
    row.keys = fees->keys;

    // The sum grows with every order, so that is no new revision; a resolution holds until the sum has doubled.
    const bool covered = row.state == CaseState::Resolved && row.atRiskWhenResolved &&
                         row.atRisk.minor < 2 * row.atRiskWhenResolved->minor;
    if (isOpen || covered)
        m_workspace.cases().save(row);
    else
        open(row, {{}, now});
}

void CaseDesk::followKeyFinding(const Key &key, const std::optional<KeyFinding> &finding, Instant now)
{
    std::optional<CaseRow> stored = m_workspace.cases().findFinding(key.view());
    if (!finding) {
        const bool moneyMoved = stored && stored->reason && movesMoney(*stored->reason);
        if (stored && stored->state == CaseState::Open && !moneyMoved)
            record(*stored, CaseState::Cleared, {{}, now});
        else if (stored && stored->state == CaseState::Resolved && moneyMoved)
            open(*stored, {{}, now}, {{"cause", "facts_changed"}});
        return;
    }

    CaseRow row = stored.value_or(CaseRow());
    row.key = key;
    row.orderNo = finding->orderNo;
    row.day = finding->day;
    row.basis = Answer::Compared;
    const auto figures = [](auto &own) { return std::tie(own.kind, own.verdict, own.fields, own.atRisk, own.delta); };
    const bool changed = figures(row) != figures(*finding);
    figures(row) = figures(*finding);
    if (!stored || row.state == CaseState::Cleared || (changed && row.state == CaseState::Resolved)) {
        open(row, {{}, now});
    } else if (changed) {
        ++row.revision;
        m_workspace.cases().save(row);
    }
}

void CaseDesk::escalate(KeyView key, Instant now)
{
    const std::optional<KeyRow> before = m_workspace.keys().find(key);
    if (!before || (before->stage != Stage::Waiting && before->stage != Stage::Rechecking))
        return;
    KeyRow after = *before;
    after.stage = Stage::Suspected;
    after.progress = {.arrived = before->progress.arrived,
                      .since = before->progress.since,
                      .attempts = before->progress.attempts,
                      .lastAnswer = Answer::Compared};
    suspect(after, now);
    m_workspace.keys().replace(before, after);
}

void CaseDesk::resolve(const Resolution &resolution, const Act &act)
{
    const QString note = resolution.note.trimmed();
    CaseRow row = existing(resolution.caseId, note);
    if (row.state != CaseState::Open)
        throw Failure(tr("Case #%1 has been closed in the meantime.").arg(row.id));
    if (row.revision != resolution.revision)
        throw Failure(tr("The facts of case #%1 have changed. Look at it again before you decide.").arg(row.id));
    if (needsNote(resolution.reason) && note.isEmpty())
        throw Failure(tr("This reason needs a note."));

    row.reason = resolution.reason;
    row.note = note;
    row.resolvedBy = act.actor;
    row.atRiskWhenResolved = row.atRisk;
    record(row, CaseState::Resolved, act,
           {{"reason", std::string(nameOf(resolution.reason))}, {"note", note.toStdString()}});
    moveKey(row, Stage::Suspected, Stage::Resolved);
}

void CaseDesk::reopen(std::int64_t caseId, const QString &note, const Act &act)
{
    CaseRow row = existing(caseId, note);
    if (row.state != CaseState::Resolved)
        throw Failure(tr("Only a resolved case can be reopened."));
    open(row, act, {{"note", note.trimmed().toStdString()}});
    moveKey(row, Stage::Resolved, Stage::Suspected);
}

CaseRow CaseDesk::existing(std::int64_t caseId, const QString &note)
{
    if (note.size() > kMaxNoteLength)
        throw Failure(tr("A note is at most %L1 characters.").arg(kMaxNoteLength));
    std::optional<CaseRow> row = m_workspace.cases().find(caseId);
    if (!row)
        throw Failure(tr("There is no case #%1.").arg(caseId));
    return std::move(*row);
}

void CaseDesk::moveKey(const CaseRow &row, Stage from, Stage to)
{
    const std::optional<KeyRow> before = m_workspace.keys().find(row.key.view());
    if (row.kind != CaseKind::Difference || !before || before->stage != from)
        return;
    KeyRow after = *before;
    after.stage = to;
    m_workspace.keys().replace(before, after);
}

void CaseDesk::open(CaseRow &row, const Act &act, std::map<std::string, std::string> detail)
{
    row.openedAt = act.at;
    record(row, CaseState::Open, act, std::move(detail));
}

void CaseDesk::record(CaseRow &row, CaseState state, const Act &act, std::map<std::string, std::string> detail)
{
    const AuditAction action = actionFor(state, row.id == 0);
    row.state = state;
    row.closedAt = state == CaseState::Open ? std::nullopt : std::optional(act.at);
    ++row.revision;
    m_workspace.cases().save(row);

    // The entry must make sense to an auditor who has nothing else.
    detail.insert({{"kind", std::string(nameOf(row.kind))},
                   {"channel", row.key.channel},
                   {"payment_no", row.key.paymentNo},
                   {"refund_no", row.key.refundNo},
                   {"verdict", std::string(nameOf(row.verdict))},
                   {"currency", std::string(row.atRisk.currency.code())},
                   {"at_risk", row.atRisk.toString()}});
    m_workspace.audit().append({act, action, AuditLog::subjectOf("case", row.id), std::move(detail)});
}

} // namespace fenhao
