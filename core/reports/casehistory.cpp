#include "core/reports/casehistory.h"

#include "core/base/timetext.h"
#include "core/reports/reporting.h"
#include "core/store/workspace.h"

namespace fenhao {
namespace {

/// Returns how much of a finding of this kind the case already stands for. A difference does so while it is open or
/// awaits a record, and once money has been moved for it.
Minor overlapWith(const PastCase &past, CaseKind finding)
{
    const bool stands = past.state == CaseState::Open || past.awaitsRecord || (past.reason && movesMoney(*past.reason));
    // A write-off that has to be reversed because its key now matches is the same money as a finding against that
    // match.
    if (kBillFindings.contains(finding))
        return past.kind == CaseKind::Difference && stands && agrees(past.verdict) ? past.atRisk.minor : 0;
    if (past.kind != CaseKind::Difference || !stands || !past.delta || past.verdict == Verdict::DuplicatePayment ||
        past.key.isRefund() != (finding == CaseKind::OverRefunded))
        return 0;
    return std::max<Minor>(0, past.key.isRefund() ? -past.delta->minor : past.delta->minor);
}

Key paymentOf(const PastCase &past)
{
    return {past.key.channel, past.key.paymentNo, {}};
}

} // namespace

void CaseSums::add(const PastCase &past)
{
    const Minor own = past.ownRisk().minor;
    if (past.state == CaseState::Open) {
        open += past.count();
        atRisk += own;
        const Minor delta = past.delta && past.delta->currency == past.atRisk.currency ? past.delta->minor : 0;
        (delta > 0 ? longSum : shortSum) += std::clamp(delta, -own, own);
    } else if (past.awaitsRecord) {
        awaiting += past.count();
        awaitingSum += own;
    } else if (past.state == CaseState::Resolved && past.reason != Reason::Reversed) {
        (past.isWrittenOff() ? writtenOff : otherwiseResolved) += own;
    }
}

CaseSums &CaseSums::operator+=(const CaseSums &other)
{
    open += other.open;
    atRisk += other.atRisk;
    longSum += other.longSum;
    shortSum += other.shortSum;
    awaiting += other.awaiting;
    awaitingSum += other.awaitingSum;
    writtenOff += other.writtenOff;
    otherwiseResolved += other.otherwiseResolved;
    return *this;
}

CaseHistory::CaseHistory(Workspace &workspace, MoveVisit visitMove)
    : m_workspace(workspace)
    , m_visitMove(std::move(visitMove))
{}

void CaseHistory::follow(const AuditEntry &entry)
{
    const bool isKnown = m_cases.contains(entry.subjectId());
    if (entry.text("kind") == toQString(nameOf(CaseKind::Ticket)) || (!isKnown && !kCaseSteps.contains(entry.action)))
        return;
    PastCase &past = caseOf(entry);
    if (!entry.text("due_ms").isEmpty())
        past.due = fromMillis(entry.text("due_ms").toLongLong());
    if (entry.action == AuditAction::CaseAssigned) {
        past.owner = entry.text("owner");
        return;
    }
    if (entry.action == AuditAction::ResolutionBorneOut)
        past.awaitsRecord = false;
    else
        changeState(past, entry);
    recount(past, entry.act.at);
}

void CaseHistory::catchUp(Instant now)
{
    for (const CaseRow &row : m_workspace.cases().openOfKind(CaseKind::FeeDrift)) {
        PastCase &past = m_cases.at(row.id);
        if (past.atRisk == row.atRisk)
            continue;
        move(past, now, Move::New, -1);
        past.atRisk = row.atRisk;
        past.delta = row.delta;
        move(past, now, Move::New, +1);
    }
}

std::vector<const PastCase *> CaseHistory::ofDay(const DayKey &day) const
{
    std::vector<const PastCase *> found;
    if (const auto ids = m_byDay.find(day); ids != m_byDay.end()) {
        for (const std::int64_t id : ids->second)
            found.push_back(&m_cases.at(id));
    }
    return found;
}

PastCase &CaseHistory::caseOf(const AuditEntry &entry)
{
    const auto [own, isNew] = m_cases.try_emplace(entry.subjectId());
    PastCase &past = own->second;
    if (!isNew)
        return past;
    past.id = entry.subjectId();
    past.key = {entry.channel(), entry.text("payment_no").toStdString(), entry.text("refund_no").toStdString()};
    past.reference = entry.text("reference").toStdString();
    // Entries of format 1 state neither the day nor the order.
    if (const auto row = entry.text("day").isEmpty() ? m_workspace.cases().find(past.id) : std::nullopt) {
        past.day = row->day;
        past.orderNo = row->orderNo;
    }
    return past;
}

void CaseHistory::restate(PastCase &past, const AuditEntry &entry)
{
    m_byDay[{past.key.channel, past.day}].erase(past.id);
    past.kind = fromName<CaseKind>(entry.text("kind").toStdString()).value_or(past.kind);
    past.verdict = fromName<Verdict>(entry.text("verdict").toStdString()).value_or(past.verdict);
    past.atRisk = moneyIn(entry, "at_risk").value_or(past.atRisk);
    past.delta = moneyIn(entry, "delta");
    past.countedElsewhere = std::min(past.countedElsewhere, past.atRisk.minor);
    if (const std::optional<Day> day = parseDay(entry.text("day").toStdString())) {
        past.day = *day;
        past.orderNo = entry.text("order_no").toStdString();
    }
    m_byDay[{past.key.channel, past.day}].insert(past.id);
    m_byPayment[paymentOf(past)].insert(past.id);
    if (!past.orderNo.empty())
        m_byOrder[past.orderNo].insert(past.id);
    if (past.kind == CaseKind::PaidTwice)
        m_ordersPaidTwice.insert(past.orderNo);
}

void CaseHistory::changeState(PastCase &past, const AuditEntry &entry)
{
    const Instant at = entry.act.at;
    const bool opens = entry.action == AuditAction::CaseOpened || entry.action == AuditAction::CaseReopened;
    const std::optional<Reason> reason = fromName<Reason>(entry.text("reason").toStdString());

    // A case that reopens takes its write-off back. Whatever else has changed in its amount counts as new.
    const bool wasOpen = past.state == CaseState::Open;
    const bool takesBack = opens && past.isWrittenOff();
    if (takesBack)
        move(past, at, Move::WrittenOff, -1);
    if (wasOpen || takesBack)
        move(past, at, Move::New, -1);
    restate(past, entry);
    if (reason == Reason::WrittenOff)
        past.countedElsewhere = 0;
    if (wasOpen || opens)
        move(past, at, Move::New, +1);
    if (entry.action == AuditAction::CaseRevised)
        return;

    // A reversal and a promise that was not kept leave the case as old as it was.
    if (opens && entry.text("reverses").isEmpty() && entry.text("cause") != u"record_never_came")
        past.openedAt = at;
    if (opens && entry.text("due_ms").isEmpty() && entry.text("reverses").isEmpty())
        past.due = at + m_workspace.policy().due;
    const bool resolves = entry.action == AuditAction::CaseResolved;
    past.state = opens ? CaseState::Open : (resolves ? CaseState::Resolved : CaseState::Cleared);
    past.reason = reason;
    past.writeOff = past.isWrittenOff() ? std::optional(entry) : std::nullopt;
    past.awaitsRecord = !entry.text("promised_ms").isEmpty();
    if (wasOpen && !opens)
        move(past, at, past.isWrittenOff() ? Move::WrittenOff : (resolves ? Move::Resolved : Move::Cleared), +1);
}

void CaseHistory::recount(const PastCase &changed, Instant at)
{
    if (m_ordersPaidTwice.contains(changed.orderNo))
        recount(m_byOrder[changed.orderNo], CaseKind::PaidTwice, at);
    if (changed.key.isRefund() || changed.kind == CaseKind::OverRefunded)
        recount(m_byPayment[paymentOf(changed)], CaseKind::OverRefunded, at);
    if (changed.key.paymentNo.empty())
        return;
    std::set<std::int64_t> ofKey = m_byPayment[paymentOf(changed)];
    std::erase_if(ofKey, [&](std::int64_t id) { return m_cases.at(id).key != changed.key; });
    for (const CaseKind kind : kBillFindings.values())
        recount(ofKey, kind, at);
}

void CaseHistory::recount(const std::set<std::int64_t> &group, CaseKind kind, Instant at)
{
    std::map<Currency, Minor> overlap;
    for (const std::int64_t id : group)
        overlap[m_cases.at(id).atRisk.currency] += overlapWith(m_cases.at(id), kind);
    for (const std::int64_t id : group) {
        PastCase &finding = m_cases.at(id);
        if (finding.kind != kind || finding.state != CaseState::Open)
            continue;
        Minor &left = overlap[finding.atRisk.currency];
        move(finding, at, Move::New, -1);
        finding.countedElsewhere = std::min(left, finding.atRisk.minor);
        left -= finding.countedElsewhere;
        move(finding, at, Move::New, +1);
    }
}

void CaseHistory::move(const PastCase &past, Instant at, Move move, int sign)
{
    if (m_visitMove)
        m_visitMove(past.key.channel, at, move, sign * past.count(),
                    {sign * past.ownRisk().minor, past.atRisk.currency});
}

} // namespace fenhao
