#include "core/cases/casedesk.h"

#include "core/config/calendar.h"
#include "core/store/workspace.h"

namespace fenhao {
namespace {

constexpr int kPromisesPerStep = 2000;

bool isRefundOfSecondPayment(const CaseRow &row)
{
    return row.kind == CaseKind::PaidTwice && row.state == CaseState::Resolved && row.reason == Reason::Refunded;
}

} // namespace

bool bearsOut(Reason reason, Verdict verdict, FieldSet fields)
{
    // A repair's event may be stamped with the time of the repair.
    if (reason == Reason::OrderRepaired)
        return agrees(verdict) || (verdict == Verdict::Mismatch && fields == FieldSet{Field::Time});
    return reason == Reason::CarriedOver && settles(verdict);
}

void CaseDesk::suspect(const KeyRow &key, Instant now)
{
    CaseRow row = m_workspace.cases().findDifference(key.key.view()).value_or(CaseRow());
    CaseBook::copyFigures(row, key);
    row.basis = key.progress.lastAnswer.value_or(Answer::NotAsked);
    row.incident = key.progress.incident;
    row.keyRowId = key.id;
    if (row.id != 0 && row.state == CaseState::Open)
        m_book.revise(row, now);
    else
        m_book.open(row, {{}, now}, {{"basis", std::string(nameOf(row.basis))}});
}

void CaseDesk::follow(KeyRow &key, Instant now)
{
    for (const CaseRow &listed : m_workspace.cases().about(key.key.view())) {
        if (listed.kind != CaseKind::Difference && listed.kind != CaseKind::Ticket)
            continue;
        // Read again, as a proposal that lapses with one of the key's cases changes the others.
        CaseRow row = m_book.existing(listed.id);
        if (row.state == CaseState::Open)
            followOpen(row, key, now);
        else if (row.state == CaseState::Resolved)
            followResolved(row, key, now);
        if (row.kind == CaseKind::Difference && row.state == CaseState::Open && key.stage == Stage::Resolved)
            key.stage = Stage::Suspected;
    }
}

void CaseDesk::followOpen(CaseRow &row, const KeyRow &key, Instant now)
{
    if (row.kind == CaseKind::Difference && key.stage == Stage::Settled && !row.hasMovedMoney()) {
        m_book.clear(row, now); // the cleared case keeps its last figures
    } else {
        CaseBook::copyFigures(row, key);
        m_book.revise(row, now);
    }
}

void CaseDesk::followResolved(CaseRow &row, const KeyRow &key, Instant now)
{
    const Reason reason = row.reason.value_or(Reason::Other);
    if (bearsOut(reason, key.outcome.verdict, key.outcome.fields)) {
        if (row.promisedBy)
            m_book.bearOut(row, now);
        return;
    }
    const bool changed = CaseBook::copyFigures(row, key);
    const bool contrary =
        changed && reason == Reason::OrderRepaired && (row.promisedBy || key.stage == Stage::Resolved);
    if (changed && reason == Reason::Linked)
        breakLink(row, key, now);
    else if (contrary)
        m_book.relapse(row, Relapse::ContraryRecord, now);
    else if (row.hasMovedMoney() || (changed && (row.kind == CaseKind::Ticket || key.stage == Stage::Resolved)))
        m_book.relapse(row, Relapse::FactsChanged, now);
}

void CaseDesk::reopenLinked(const CaseRow &row, Instant now)
{
    for (CaseRow &other : m_workspace.cases().all({.decision = row.decision.value_or(0)})) {
        if (other.id == row.id)
            continue;
        m_book.relapse(other, Relapse::LinkBroken, now);
        m_book.moveKey(other, Stage::Resolved, Stage::Suspected);
    }
}

void CaseDesk::breakLink(CaseRow &row, const KeyRow &key, Instant now)
{
    reopenLinked(row, now);
    m_book.relapse(row, Relapse::FactsChanged, now);
    if (key.stage == Stage::Settled)
        m_book.clear(row, now);
}

void CaseDesk::followFeeFinding(CaseKind kind, const TotalsKey &account, const std::optional<FeeSum> &fees, Instant now)
{
    const std::optional<CaseRow> stored = m_workspace.cases().findFinding(kind, account);
    const bool isOpen = stored && stored->state == CaseState::Open;
    CaseRow row = stored.value_or(CaseRow());
    if (!fees) {
        if (isOpen)
            m_book.clear(row, now);
        return;
    }
    if (!stored)
        row.time = Calendar(m_workspace.configs().latest().channel(account.channel)).startOf(account.day);
    row.kind = kind;
    row.key.channel = account.channel;
    row.day = account.day;
    row.verdict = Verdict::Explained;
    row.fields = {Field::Fee};
    row.delta = Money{fees->sum, account.currency};
    row.amount = row.atRisk = row.delta->abs();
    row.keys = fees->keys;

    // The sum grows with every order, so growth alone is not a new revision. A decision holds until the sum has
    // doubled.
    const bool covered = row.decision && row.atRiskWhenResolved && row.atRisk.minor < 2 * row.atRiskWhenResolved->minor;
    if (row.awaitsApproval() && !covered)
        m_book.revise(row, now);
    else if (isOpen || covered)
        m_workspace.cases().save(row);
    else
        m_book.open(row, {{}, now});
    // Drift changes at nearly every commit, so logFeeDrift() enters it from time to time instead.
    if (isOpen && kind != CaseKind::FeeDrift)
        m_book.logFigures(row, now);
}

void CaseDesk::followKeyFinding(const Key &key, EnumSet<CaseKind> kinds, const std::optional<KeyFinding> &finding,
                                Instant now)
{
    std::optional<CaseRow> stored = m_workspace.cases().find(key.view(), kinds);
    if (!finding) {
        if (stored)
            withdrawFinding(*stored, now);
        return;
    }
    CaseRow row = stored.value_or(CaseRow());
    row.key = key;
    row.orderNo = finding->orderNo;
    row.day = finding->day;
    row.time = finding->time;
    row.amount = finding->amount;
    row.basis = kinds == kBillFindings ? Answer::Compared : Answer::NotAsked;
    const auto figures = [](auto &own) { return std::tie(own.kind, own.verdict, own.fields, own.atRisk, own.delta); };
    // A refund that comes in parts shrinks the finding step by step, which does not count as a change of facts.
    const bool shrinking = isRefundOfSecondPayment(row) && finding->atRisk.minor < row.atRisk.minor;
    const bool changed = !shrinking && figures(row) != figures(*finding);
    figures(row) = figures(*finding);
    if (!stored || row.state == CaseState::Cleared)
        m_book.open(row, {{}, now});
    else if (row.state == CaseState::Resolved && (changed || (row.borneOut && row.kind == CaseKind::PaidTwice)))
        m_book.relapse(row, row.borneOut ? Relapse::ContraryRecord : Relapse::FactsChanged, now);
    else if (changed)
        m_book.revise(row, now);
    else if (shrinking)
        m_workspace.cases().save(row);
}

void CaseDesk::followFundDifference(const FundDifference &difference, Instant dayStart, Instant now)
{
    const std::string &channel = difference.key.channel;
    CaseRow row = m_workspace.cases()
                      .findOfFunds(difference.kind, channel, difference.reference, difference.qualifier)
                      .value_or(CaseRow());
    row.kind = difference.kind;
    row.key = difference.key;
    row.reference = difference.reference;
    row.qualifier = difference.qualifier;
    row.day = difference.day;
    row.time = dayStart;
    row.verdict = Verdict::Matched;
    row.amount = difference.expected;
    row.delta = difference.delta;
    row.atRisk = difference.delta.abs();
    row.keys = difference.rows;
    if (row.id == 0 || row.state == CaseState::Cleared)
        m_book.open(row, {{}, now});
    else if (row.state == CaseState::Resolved)
        m_book.relapse(row, Relapse::FactsChanged, now);
    else
        m_book.revise(row, now);
}

void CaseDesk::dropFundDifference(std::int64_t caseId, Instant now)
{
    CaseRow row = m_book.existing(caseId);
    withdrawFinding(row, now);
}

void CaseDesk::withdrawFinding(CaseRow &row, Instant now)
{
    if (isRefundOfSecondPayment(row)) {
        if (row.promisedBy)
            m_book.bearOut(row, now);
    } else if (row.state == CaseState::Open && !row.hasMovedMoney()) {
        m_book.clear(row, now);
    } else if (row.state != CaseState::Cleared && row.hasMovedMoney()) {
        // The loss is gone, and all that is left is to reverse what was done about it.
        const Money nothing{0, row.atRisk.currency};
        const bool changed = std::exchange(row.delta, nothing) != nothing;
        row.atRisk = row.toReverse().value_or(nothing);
        if (row.state == CaseState::Resolved && changed)
            m_book.relapse(row, Relapse::FactsChanged, now);
        else if (changed)
            m_book.revise(row, now);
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

void CaseDesk::dropCause(std::int64_t caseId, std::int64_t withdrawal, Instant now)
{
    CaseRow row = m_book.existing(caseId);
    const bool resolved = row.state == CaseState::Resolved;
    if (row.state == CaseState::Cleared || (resolved && row.reason == Reason::Reversed))
        return;
    if (resolved && row.reason == Reason::Linked)
        reopenLinked(row, now);
    if (!resolved && !row.mayNeedReversing()) {
        m_book.clear(row, now,
                     {{"cause", std::string(nameOf(Relapse::Withdrawn))}, {"withdrawal", std::to_string(withdrawal)}});
        return;
    }
    row.delta = {0, row.atRisk.currency};
    row.atRisk = row.toReverse().value_or(*row.delta);
    row.verdict = Verdict::NoMoney;
    row.fields = {};
    if (resolved)
        m_book.relapse(row, Relapse::Withdrawn, now);
    else
        m_book.revise(row, now);
}

void CaseDesk::expirePromises(Instant now)
{
    for (CaseRow &row : m_workspace.cases().promisedBefore(now, kPromisesPerStep)) {
        m_book.relapse(row, Relapse::RecordNeverCame, now);
        m_book.moveKey(row, Stage::Resolved, Stage::Suspected);
    }
}

} // namespace fenhao
