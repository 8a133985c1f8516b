#include "core/cases/casebook.h"

#include "core/base/timetext.h"
#include "core/store/index/hashindex.h"
#include "core/store/workspace.h"

#include <utility>

namespace fenhao {

namespace {

/// Returns the figures for a case's audit entry. An entry must make sense to an auditor who has nothing else, and
/// reports of past days are made from entries alone.
AuditDetail figuresOf(const CaseRow &row)
{
    AuditDetail detail{{"channel", row.key.channel},
                       {"kind", std::string(nameOf(row.kind))},
                       {"payment_no", row.key.paymentNo},
                       {"refund_no", row.key.refundNo},
                       {"order_no", row.orderNo},
                       {"day", formatDay(row.day)},
                       {"verdict", std::string(nameOf(row.verdict))},
                       {"currency", std::string(row.atRisk.currency.code())},
                       {"at_risk", row.atRisk.toString()},
                       {"due_ms", std::to_string(toMillis(row.due))}};
    if (row.delta)
        detail["delta"] = row.delta->toString();
    if (!row.reference.empty())
        detail["reference"] = row.reference;
    return detail;
}

} // namespace

bool CaseBook::copyFigures(CaseRow &row, const KeyRow &key)
{
    const Outcome &outcome = key.outcome;
    // A customer asks about the whole amount, whatever the sides differ by.
    Money atRisk = row.kind == CaseKind::Ticket ? outcome.amount.abs() : outcome.atRisk;
    if (atRisk.minor == 0)
        atRisk = row.toReverse().value_or(atRisk);
    const bool changed = row.verdict != outcome.verdict || row.fields != outcome.fields || row.atRisk != atRisk ||
                         row.delta != outcome.delta();
    row.key = key.key;
    row.orderNo = key.orderNo;
    row.day = key.day;
    row.time = key.time;
    row.amount = outcome.amount;
    row.feeBasis = outcome.feeBasis;
    row.verdict = outcome.verdict;
    row.fields = outcome.fields;
    row.atRisk = atRisk;
    row.delta = outcome.delta();
    return changed;
}

QString CaseBook::checkedNote(const QString &note)
{
    if (note.size() > kMaxNoteLength)
        throw Failure(tr("A note is at most %L1 characters.").arg(kMaxNoteLength));
    return note.trimmed();
}

CaseRow CaseBook::existing(std::int64_t id)
{
    std::optional<CaseRow> row = m_workspace.cases().find(id);
    if (!row)
        throw Failure(tr("There is no case #%1.").arg(id), ErrorCode::NotFound);
    return std::move(*row);
}

CaseRow CaseBook::asSeen(const CaseStamp &stamp)
{
    CaseRow row = existing(stamp.id);
    if (row.revision == stamp.revision)
        return row;

    const QString number = QString::number(row.id);
    const std::vector<AuditEntry> history = m_workspace.audit().about(auditSubject("case", row.id));
    const auto step = std::ranges::find(history, QString::number(row.revision),
                                        [](const AuditEntry &entry) { return entry.text("revision"); });
    if (step != history.end() && !step->act.actor.isEmpty())
        throw Failure(tr("%1 has acted on case #%2 in the meantime, so nothing was changed. Look at it again.")
                          .arg(step->act.actor, number),
                      ErrorCode::Stale);
    throw Failure(row.state == CaseState::Open
                      ? tr("The facts of case #%1 have changed. Look at it again before you decide.").arg(number)
                      : tr("Case #%1 has been closed in the meantime.").arg(number),
                  ErrorCode::Stale);
}

void CaseBook::open(CaseRow &row, const AuditStamp &act, AuditDetail detail)
{
    row.openedAt = act.at;
    row.due = act.at + m_workspace.policy().due;
    reinstate(row, act, std::move(detail));
}

void CaseBook::reinstate(CaseRow &row, const AuditStamp &act, AuditDetail detail)
{
    row.state = CaseState::Open;
    row.closedAt.reset();
    row.decision.reset();
    row.promisedBy.reset();
    row.borneOut = false;
    if (row.kind == CaseKind::Difference)
        m_workspace.retirements().suspectSplit(hashOfKey(row.key.view()));
    record(row, row.id == 0 ? AuditAction::CaseOpened : AuditAction::CaseReopened, act, std::move(detail));
}

void CaseBook::relapse(CaseRow &row, Relapse why, Instant now)
{
    const AuditDetail cause{{"cause", std::string(nameOf(why))}};
    if (why != Relapse::RecordNeverCame) {
        open(row, {{}, now}, cause);
        return;
    }
    // A refund that never came leaves nothing to reverse. The case keeps its age, or repeated promises would hide how
    // old it is.
    row.reason.reset();
    row.due = now + m_workspace.policy().due;
    reinstate(row, {{}, now}, cause);
}

void CaseBook::clear(CaseRow &row, Instant now, AuditDetail detail)
{
    lapse(row, now);
    row.state = CaseState::Cleared;
    row.closedAt = now;
    record(row, AuditAction::CaseCleared, {{}, now}, std::move(detail));
}

void CaseBook::resolve(CaseRow &row, const Decision &decision, const AuditStamp &act)
{
    row.state = CaseState::Resolved;
    row.closedAt = act.at;
    row.decision = decision.id;
    const std::optional<Reason> replaced = std::exchange(row.reason, decision.reason);
    row.note = decision.note;
    row.resolvedBy = decision.made.actor;
    row.atRiskWhenResolved = row.atRisk;
    AuditDetail detail{{"decision", std::to_string(decision.id)},   {"reason", std::string(nameOf(decision.reason))},
                       {"note", decision.note.toStdString()},       {"maker", decision.made.actor.toStdString()},
                       {"checker", decision.checker.toStdString()}, {"rule", decision.rule}};
    if (replaced)
        detail["replaces"] = nameOf(*replaced);
    if (row.promisedBy)
        detail.insert(
            {{"promised_ms", std::to_string(toMillis(*row.promisedBy))}, {"promised_refund", decision.refundNo}});
    record(row, AuditAction::CaseResolved, act, std::move(detail));
    moveKey(row, Stage::Suspected, Stage::Resolved);
}

std::optional<Reason> CaseBook::replacedReason(const CaseRow &row)
{
    std::optional<Reason> reason;
    for (const AuditEntry &entry : m_workspace.audit().about(auditSubject("case", row.id))) {
        if (entry.action == AuditAction::CaseResolved)
            reason = fromName<Reason>(entry.text("replaces").toStdString());
    }
    return reason;
}

void CaseBook::bearOut(CaseRow &row, Instant now)
{
    row.promisedBy.reset();
    row.borneOut = true;
    log(row, AuditAction::ResolutionBorneOut, {{}, now});
}

void CaseBook::revise(CaseRow &row, Instant now)
{
    lapse(row, now);
    ++row.revision;
    m_workspace.cases().save(row);
    logFigures(row, now);
}

void CaseBook::logFigures(const CaseRow &row, Instant now)
{
    const AuditEntry entry{{{}, now}, AuditAction::CaseRevised, auditSubject("case", row.id), figuresOf(row)};
    const std::optional<AuditEntry> last = m_workspace.audit().latest(entry.subject, kCaseSteps);
    const auto isAsLogged = [&](const std::string &name) { return last->text(name) == entry.text(name); };
    // Entries of format 1 have no day.
    const bool isNews = last && !(isAsLogged("currency") && isAsLogged("at_risk") && isAsLogged("delta") &&
                                  (last->text("day").isEmpty() || isAsLogged("day")));
    if (isNews && row.kind != CaseKind::Ticket)
        m_workspace.audit().append(entry);
}

void CaseBook::log(CaseRow &row, AuditAction action, const AuditStamp &act, AuditDetail detail)
{
    detail["channel"] = row.key.channel;
    detail["revision"] = std::to_string(++row.revision);
    m_workspace.cases().save(row);
    m_workspace.audit().append({act, action, auditSubject("case", row.id), std::move(detail)});
}

void CaseBook::dropProposal(Decision decision, DecisionState state, const AuditStamp &act, const QString &note)
{
    decision.state = state;
    decision.checker = act.actor;
    m_workspace.decisions().save(decision);
    m_workspace.decisionQueue().begin({decision.id, act.actor, note});
    for (const DecisionQueue::Entry &entry : m_workspace.decisionQueue().take(decision.id, kCasesAtOnce)) {
        CaseRow row = existing(entry.caseId);
        release(row, state, act, note);
    }
}

void CaseBook::release(CaseRow &row, DecisionState state, const AuditStamp &act, const QString &note)
{
    const std::int64_t decision = std::exchange(row.decision, std::nullopt).value_or(0);
    log(row, state == DecisionState::Lapsed ? AuditAction::ProposalLapsed : AuditAction::ProposalRejected, act,
        {{"decision", std::to_string(decision)}, {"note", note.toStdString()}});
}

std::optional<KeyRow> CaseBook::keyOf(const CaseRow &row)
{
    const std::optional<KeyRow> key = m_workspace.keys().find(row.key.view(), {&row.keyRowId, 1});
    // A row gets another id only with a new record, so the retired index need not be searched for that.
    return key ? key
               : m_workspace.keys().find(
                     row.key.view(), findInIndex(m_workspace.database(), IndexName::Keys, hashOfKey(row.key.view())));
}

void CaseBook::moveKey(const CaseRow &row, Stage from, Stage to)
{
    const std::optional<KeyRow> before = row.kind == CaseKind::Difference ? keyOf(row) : std::nullopt;
    if (!before || before->stage != from)
        return;
    KeyRow after = *before;
    after.stage = to;
    m_workspace.keys().replace(before, after);
}

void CaseBook::lapse(CaseRow &row, Instant now)
{
    if (!row.awaitsApproval())
        return;
    // A decision that is no longer only proposed has just not reached this case yet, and loses it alone.
    if (const Decision decision = m_workspace.decisions().read(*row.decision);
        decision.state == DecisionState::Proposed)
        dropProposal(decision, DecisionState::Lapsed, {{}, now});
    if (CaseRow stored = existing(row.id); stored.decision)
        release(stored, DecisionState::Lapsed, {{}, now});
    row.decision.reset();
    ++row.revision; // The stored copy's has been raised.
}

void CaseBook::record(CaseRow &row, AuditAction action, const AuditStamp &act, AuditDetail detail)
{
    detail.merge(figuresOf(row));
    log(row, action, act, std::move(detail));
}

} // namespace fenhao
