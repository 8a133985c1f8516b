#include "core/cases/decisiondesk.h"

#include "core/access/roster.h"
#include "core/cases/casedesk.h"
#include "core/store/index/hashindex.h"
#include "core/store/index/retiredindex.h"
#include "core/store/workspace.h"

namespace fenhao {
namespace {

CaseTotals totalsOf(const CaseRow &row)
{
    CaseTotals totals;
    totals.add(row);
    return totals;
}

DecisionState stateFor(bool needsSecondPerson)
{
    return needsSecondPerson ? DecisionState::Proposed : DecisionState::Made;
}

/// Returns each of the resolution's cases once.
std::vector<DecisionQueue::Entry> entriesOf(const Resolution &resolution)
{
    std::vector<DecisionQueue::Entry> entries(resolution.cases.size());
    std::ranges::transform(resolution.cases, entries.begin(), [](const CaseStamp &stamp) {
        return DecisionQueue::Entry{stamp.id, stamp.revision};
    });
    std::ranges::sort(entries, {}, &DecisionQueue::Entry::caseId);
    entries.erase(std::ranges::unique(entries, {}, &DecisionQueue::Entry::caseId).begin(), entries.end());
    return entries;
}

QString listOf(const std::vector<Reason> &reasons)
{
    QStringList words;
    for (const Reason reason : reasons)
        words << toQString(nameOf(reason));
    return words.join(QLatin1String(", "));
}

} // namespace

CaseSelection DecisionDesk::select(const CaseFilter &filter)
{
    CaseSelection selection;
    m_workspace.cases().forEach(filter, [&selection](const CaseRow &row) { selection.add(row); });
    return selection;
}

Decision DecisionDesk::resolve(const Resolution &resolution, const AuditStamp &act)
{
    return decide(draft(resolution, act), entriesOf(resolution));
}

Decision DecisionDesk::resolveInTurns(const Resolution &resolution, const AuditStamp &act)
{
    if (std::ssize(resolution.cases) <= CaseBook::kCasesAtOnce || resolution.reason == Reason::Linked)
        return m_workspace.write([&] { return resolve(resolution, act); });
    const Decision checked = m_workspace.read([&] { return draft(resolution, act); });
    const std::vector<DecisionQueue::Entry> entries = entriesOf(resolution);
    return finish(m_workspace.write([&] { return decide(checked, entries); }).id, act.at);
}

Decision DecisionDesk::draft(const Resolution &resolution, const AuditStamp &act)
{
    if (resolution.cases.empty())
        throw Failure(tr("A decision takes at least one case."));
    CaseTotals totals;
    for (const DecisionQueue::Entry &entry : entriesOf(resolution))
        totals.add(decidable({entry.caseId, entry.revision.value_or(0)}, resolution.reason));
    Decision decision;
    decision.reason = resolution.reason;
    decision.note = CaseBook::checkedNote(resolution.note);
    decision.made = act;
    decision.within = resolution.within.value_or(std::min(m_workspace.policy().followUp, kLongestPromise));
    if (promisesRecord(decision.reason) && decision.within > kLongestPromise)
        throw Failure(tr("A promised record may take at most %1 hours.").arg(kLongestPromise / std::chrono::hours(1)));
    decision.refundNo = resolution.reason == Reason::Refunded ? resolution.refundNo : std::string();

    if (resolution.reason == Reason::Linked && (totals.longSum.empty() || totals.shortSum.empty()))
        throw Failure(tr("A link needs a case where the channel shows more, and one where it shows less."));
    if (decision.note.isEmpty() && needsNote(resolution.reason, totals))
        throw Failure(resolution.reason == Reason::Linked ? tr("A link that leaves a remainder needs a note.")
                                                          : tr("This reason needs a note."));
    if (!decision.refundNo.empty() && (totals.cases > 1 || decision.refundNo.size() > kMaxIdBytes))
        throw Failure(tr("A refund’s number goes with one case, and has at most %1 bytes.").arg(kMaxIdBytes));
    decision.state = stateFor(needsApproval(resolution.reason, totals, m_workspace.policy()));
    return decision;
}

CaseRow DecisionDesk::decidable(const ListedDecision &listed)
{
    if (listed.reason == Reason::Linked)
        throw Failure(tr("Cases are linked side by side, and not in a sheet."));
    CaseRow row = decidable(listed.seen, listed.reason);
    if (CaseBook::checkedNote(listed.note).isEmpty() && needsNote(listed.reason, totalsOf(row)))
        throw Failure(tr("This reason needs a note."));
    return row;
}

Decision DecisionDesk::resolveAsListed(const std::vector<ListedDecision> &listed, const QString &note,
                                       const AuditStamp &act)
{
    if (listed.empty() || listed.size() > DecisionSheet::kMostRows)
        throw Failure(tr("A decision takes from 1 to %L1 cases.").arg(DecisionSheet::kMostRows));
    std::set<std::int64_t> seen;
    std::vector<DecisionQueue::Entry> entries;
    entries.reserve(listed.size());
    std::map<Reason, CaseTotals> byReason;
    for (const ListedDecision &own : listed) {
        if (!seen.insert(own.seen.id).second)
            throw Failure(tr("Case #%1 is listed twice.").arg(own.seen.id));
        byReason[own.reason].add(decidable(own));
        entries.push_back({own.seen.id, own.seen.revision, own.reason, own.note.trimmed()});
    }
    Decision decision;
    decision.reason = Reason::AsListed;
    decision.note = CaseBook::checkedNote(note);
    decision.made = act;
    decision.within = std::min(m_workspace.policy().followUp, kLongestPromise);
    decision.state = stateFor(needsApproval(byReason, m_workspace.policy()));
    return decide(std::move(decision), entries);
}

Decision DecisionDesk::resolveByRule(const CaseRow &row, const AutoRule &rule, Instant now)
{
    Decision decision;
    decision.reason = rule.reason;
    decision.rule = rule.name;
    decision.made = {{}, now};
    decision.state = stateFor(needsApproval(rule.reason, totalsOf(row), m_workspace.policy()));
    const DecisionQueue::Entry entry{row.id, row.revision};
    return decide(std::move(decision), {&entry, 1});
}

void DecisionDesk::approve(std::int64_t decisionId, const AuditStamp &act)
{
    Decision decision = proposal(decisionId);
    Roster(m_workspace).requireSecondPerson(decision.made.actor, act.actor);
    if (m_workspace.decisionQueue().find(decisionId))
        throw Failure(tr("Not all of its cases have joined this decision yet. Look at it again in a moment."),
                      ErrorCode::Stale);
    decision.state = DecisionState::Made;
    decision.checker = act.actor;
    m_workspace.decisions().save(decision);
    m_workspace.decisionQueue().begin({decisionId, act.actor});
    carryOn(decisionId, CaseBook::kCasesAtOnce, act.at);
}

void DecisionDesk::reject(std::int64_t decisionId, const QString &note, const AuditStamp &act)
{
    m_book.dropProposal(proposal(decisionId), DecisionState::Rejected, act, CaseBook::checkedNote(note));
}

std::int64_t DecisionDesk::reverse(std::int64_t decisionId, const QString &note, const AuditStamp &act)
{
    Decision decision = m_workspace.decisions().read(decisionId);
    m_workspace.decisionQueue().begin({decisionId, act.actor, CaseBook::checkedNote(note)});
    const std::int64_t cases = m_workspace.decisionQueue().size(decisionId);
    if (decision.state != DecisionState::Made || cases == 0)
        throw Failure(tr("The decision is not in force, so there is nothing to reverse."));
    decision.state = DecisionState::Reversed;
    m_workspace.decisions().save(decision);
    carryOn(decisionId, CaseBook::kCasesAtOnce, act.at);
    return cases;
}

std::int64_t DecisionDesk::reopen(const CaseStamp &stamp, const QString &note, const AuditStamp &act)
{
    CaseRow row = m_book.asSeen(stamp);
    if (row.state != CaseState::Resolved)
        throw Failure(tr("Only a resolved case can be reopened."));
    const Decision decision = m_workspace.decisions().read(row.decision.value_or(0));
    if (decision.isIndivisible())
        return reverse(decision.id, note, act);
    undo(row, note, act);
    return 1;
}

Decision DecisionDesk::finish(std::int64_t decisionId, Instant now)
{
    constexpr std::int64_t kCasesOfAStep = 100;
    if (m_workspace.decisionQueue().find(decisionId)) {
        m_workspace.writeInTurns([&] {
            carryOn(decisionId, kCasesOfAStep, now);
            return m_workspace.decisionQueue().find(decisionId).has_value();
        });
    }
    return m_workspace.decisions().read(decisionId);
}

bool DecisionDesk::carryOnAny(Instant now)
{
    const std::optional<DecisionQueue::Step> step = m_workspace.decisionQueue().oldest();
    if (step)
        carryOn(step->decision, CaseBook::kCasesAtOnce, now);
    return step.has_value();
}

CaseRow DecisionDesk::decidable(const CaseStamp &stamp, Reason reason)
{
    CaseRow row = m_book.asSeen(stamp);
    if (row.state != CaseState::Open)
        throw Failure(tr("Case #%1 is not open.").arg(row.id));
    if (row.awaitsApproval())
        throw Failure(tr("Case #%1 awaits approval. Approve or reject that first.").arg(row.id));
    if (reason == Reason::Linked ? !isLinkable(row) : std::ranges::count(reasonsFor(row), reason) == 0)
        throw Failure(tr("That reason does not fit case #%1. These do: %2.")
                          .arg(QString::number(row.id), listOf(reasonsFor(row))));
    return row;
}

Decision DecisionDesk::decide(Decision decision, std::span<const DecisionQueue::Entry> entries)
{
    decision.cases = std::ssize(entries);
    m_workspace.decisions().save(decision);
    m_workspace.decisionQueue().begin({decision.id, decision.made.actor});
    for (const DecisionQueue::Entry &entry : entries)
        m_workspace.decisionQueue().add(decision.id, entry);
    carryOn(decision.id, CaseBook::kCasesAtOnce, decision.made.at);
    return decision;
}

void DecisionDesk::carryOn(std::int64_t decisionId, std::int64_t most, Instant now)
{
    const std::optional<DecisionQueue::Step> step = m_workspace.decisionQueue().find(decisionId);
    if (!step)
        return;
    Decision decision = m_workspace.decisions().read(decisionId);
    const std::int64_t cases = decision.cases;
    // The cases of a link offset each other, so none of them may be left out.
    for (const DecisionQueue::Entry &entry :
         m_workspace.decisionQueue().take(decisionId, decision.reason == Reason::Linked ? cases : most))
        decision.cases -= follow(decision, entry, {step->actor, now}, step->note) ? 0 : 1;
    if (decision.cases != cases)
        m_workspace.decisions().save(decision);
}

bool DecisionDesk::follow(const Decision &decision, const DecisionQueue::Entry &entry, const AuditStamp &act,
                          const QString &note)
{
    CaseRow row = m_book.existing(entry.caseId);
    const bool isInForce = decision.state == DecisionState::Made || decision.state == DecisionState::Proposed;
    if (entry.revision ? row.revision != entry.revision : row.decision != decision.id)
        return !isInForce;

    if (entry.revision) {
        Decision own = decision;
        if (entry.reason) {
            own.reason = *entry.reason;
            own.note = entry.note;
        }
        decision.state == DecisionState::Proposed ? propose(row, own, act) : carryOut(row, own, act);
    } else if (isInForce) {
        carryOut(row, asProposedFor(decision, row), act);
    } else if (row.awaitsApproval()) {
        m_book.release(row, decision.state, act, note);
    } else {
        undo(row, note, act);
    }
    return true;
}

// A decision from a sheet gives each case its own reason and note. Until it is approved, those are stored only in the
// case's audit entry, where nobody can change them, so they are read back from there.
Decision DecisionDesk::asProposedFor(Decision decision, const CaseRow &row)
{
    if (decision.reason == Reason::AsListed) {
        const AuditEntry entry =
            m_workspace.audit().latest(auditSubject("case", row.id), {AuditAction::ResolutionProposed}).value();
        decision.reason = fromName<Reason>(entry.text("reason").toStdString()).value();
        decision.note = entry.text("note");
    }
    return decision;
}

void DecisionDesk::propose(CaseRow &row, const Decision &decision, const AuditStamp &act)
{
    row.decision = decision.id;
    // A proposal must not overwrite how much an earlier decision moved. A day's fee finding needs the present figure,
    // as its proposal lapses once the sum has doubled.
    if (!row.hasMovedMoney() || !row.isAboutKey())
        row.atRiskWhenResolved = row.atRisk;
    m_book.log(row, AuditAction::ResolutionProposed, act,
               {{"decision", std::to_string(decision.id)},
                {"reason", std::string(nameOf(decision.reason))},
                {"note", decision.note.toStdString()},
                {"rule", decision.rule}});
}

void DecisionDesk::carryOut(CaseRow &row, const Decision &decision, const AuditStamp &act)
{
    if (promisesRecord(decision.reason) && !bearsOut(decision.reason, row.verdict, row.fields))
        row.promisedBy = act.at + decision.within;
    m_book.resolve(row, decision, act);
    if (decision.reason == Reason::Refunded) // The refund may be here already.
        checkAgain(row);
}

/// The engine may be the one that carries a decision on, so an index file that is away must not be an error here.
void DecisionDesk::checkAgain(const CaseRow &row)
{
    const IndexHash hash = hashOfKey(row.key.view());
    std::vector<RecordNo> records = findInIndex(m_workspace.database(), IndexName::Keys, hash);
    try {
        if (records.empty())
            records = RetiredIndex(m_workspace.database(), m_workspace.archives()).find(IndexName::Keys, hash);
    } catch (const ArchiveAway &) {
        records.assign(row.keyRowId != 0 ? 1 : 0, row.keyRowId);
    }
    for (const RecordNo record : records)
        m_workspace.checks().add(record);
}

Decision DecisionDesk::proposal(std::int64_t decisionId)
{
    Decision decision = m_workspace.decisions().read(decisionId);
    if (decision.state == DecisionState::Lapsed)
        throw Failure(tr("The facts have changed since this was proposed, so it has lapsed."), ErrorCode::Stale);
    if (decision.state != DecisionState::Proposed && decision.checker.isEmpty())
        throw Failure(tr("This does not await approval."));
    if (decision.state != DecisionState::Proposed)
        throw Failure(tr("%1 has decided on this in the meantime, so nothing was changed.").arg(decision.checker),
                      ErrorCode::Stale);
    return decision;
}

void DecisionDesk::undo(CaseRow &row, const QString &note, const AuditStamp &act)
{
    row.reason = m_book.replacedReason(row);
    m_book.reinstate(
        row, act,
        {{"reverses", std::to_string(row.decision.value_or(0))}, {"note", CaseBook::checkedNote(note).toStdString()}});
    if (row.kind == CaseKind::PaidTwice || row.kind == CaseKind::OverRefunded) // the finding may have ended meanwhile
        checkAgain(row);
    if (row.kind != CaseKind::Difference)
        return;
    const std::optional<KeyRow> key = m_book.keyOf(row);
    if (!key || key->stage == Stage::Settled) {
        if (!row.hasMovedMoney())
            m_book.clear(row, act.at);
        return;
    }
    if (CaseBook::copyFigures(row, *key))
        m_book.revise(row, act.at);
    m_book.moveKey(row, Stage::Resolved, Stage::Suspected);
}

} // namespace fenhao
