#include "core/cases/decisiondesk.h"

#include "core/access/roster.h"
#include "core/cases/casedesk.h"
#include "core/store/index/hashindex.h"
#include "core/store/workspace.h"

namespace fenhao {
namespace {

CaseTotals totalsOf(const std::vector<CaseRow> &rows)
{
    CaseTotals totals;
    for (const CaseRow &row : rows)
        totals.add(row);
    return totals;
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
    return resolve(resolution, act, std::nullopt);
}

Decision DecisionDesk::resolveInSteps(const Resolution &resolution, const AuditStamp &act, std::size_t casesEach)
{
    if (resolution.cases.size() <= casesEach || resolution.reason == Reason::Linked)
        return m_workspace.write([&] { return resolve(resolution, act); });

    std::vector<Resolution> steps;
    for (std::span<const CaseStamp> rest = resolution.cases; !rest.empty();
         rest = rest.subspan(steps.back().cases.size())) {
        const std::span<const CaseStamp> own = rest.first(std::min(casesEach, rest.size()));
        steps.push_back(
            {{own.begin(), own.end()}, resolution.reason, resolution.note, resolution.within, resolution.refundNo});
    }
    // Whatever would refuse a later step should do so before the first is made.
    CaseTotals totals;
    m_workspace.read([&] {
        for (const Resolution &step : steps)
            std::ranges::for_each(decidable(step), [&totals](const CaseRow &row) { totals.add(row); });
    });
    Decision first = m_workspace.write([&] { return resolve(steps.front(), act, totals); });
    for (const Resolution &step : std::span(steps).subspan(1)) {
        const Result<Decision> next =
            attempt([&] { return m_workspace.write([&] { return resolve(step, act, totals); }); });
        if (!next)
            throw Failure(tr("Only the first %L1 cases were decided. %2").arg(first.cases).arg(next.error().text),
                          next.error().code);
        first.cases += next->cases;
        first.lastStep = next->id;
    }
    return first;
}

Decision DecisionDesk::resolve(const Resolution &resolution, const AuditStamp &act,
                               const std::optional<CaseTotals> &ofAllSteps)
{
    std::vector<CaseRow> rows = decidable(resolution);
    const CaseTotals totals = ofAllSteps ? *ofAllSteps : totalsOf(rows);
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
    if (!decision.refundNo.empty() && (rows.size() > 1 || decision.refundNo.size() > kMaxIdBytes))
        throw Failure(tr("A refund’s number goes with one case, and has at most %1 bytes.").arg(kMaxIdBytes));
    return decide(std::move(decision), std::move(rows), needsApproval(resolution.reason, totals, m_workspace.policy()));
}

CaseRow DecisionDesk::decidable(const ListedDecision &listed)
{
    if (listed.reason == Reason::Linked)
        throw Failure(tr("Cases are linked side by side, and not in a sheet."));
    CaseRow row = decidable(Resolution{{listed.seen}, listed.reason}).front();
    if (CaseBook::checkedNote(listed.note).isEmpty() && needsNote(listed.reason, totalsOf({row})))
        throw Failure(tr("This reason needs a note."));
    return row;
}

Decision DecisionDesk::resolveAsListed(const std::vector<ListedDecision> &listed, const QString &note,
                                       const AuditStamp &act)
{
    if (listed.empty() || listed.size() > DecisionSheet::kMostRows)
        throw Failure(tr("A decision takes from 1 to %L1 cases.").arg(DecisionSheet::kMostRows));
    Listed byCase;
    std::vector<CaseRow> rows;
    std::map<Reason, CaseTotals> byReason;
    for (const ListedDecision &own : listed) {
        if (!byCase.emplace(own.seen.id, own).second)
            throw Failure(tr("Case #%1 is listed twice.").arg(own.seen.id));
        byReason[own.reason].add(rows.emplace_back(decidable(own)));
    }
    Decision decision;
    decision.reason = Reason::AsListed;
    decision.note = CaseBook::checkedNote(note);
    decision.made = act;
    decision.within = std::min(m_workspace.policy().followUp, kLongestPromise);
    return decide(std::move(decision), std::move(rows), needsApproval(byReason, m_workspace.policy()), byCase);
}

Decision DecisionDesk::resolveByRule(const CaseRow &row, const AutoRule &rule, Instant now)
{
    Decision decision;
    decision.reason = rule.reason;
    decision.rule = rule.name;
    decision.made = {{}, now};
    return decide(std::move(decision), {row}, needsApproval(rule.reason, totalsOf({row}), m_workspace.policy()));
}

void DecisionDesk::approve(std::int64_t decisionId, const AuditStamp &act)
{
    Decision decision = proposal(decisionId);
    Roster(m_workspace).requireSecondPerson(decision.made.actor, act.actor);
    decision.state = DecisionState::Made;
    decision.checker = act.actor;
    m_workspace.decisions().save(decision);
    std::vector<CaseRow> rows = m_workspace.cases().all({.decision = decision.id});
    carryOut(decision, rows, act, proposedFor(decision, rows));
}

void DecisionDesk::reject(std::int64_t decisionId, const QString &note, const AuditStamp &act)
{
    m_book.dropProposal(proposal(decisionId), DecisionState::Rejected, act, CaseBook::checkedNote(note));
}

std::int64_t DecisionDesk::reverse(std::int64_t decisionId, const QString &note, const AuditStamp &act)
{
    Decision decision = m_workspace.decisions().read(decisionId);
    std::vector<CaseRow> rows = m_workspace.cases().all({.decision = decisionId});
    if (decision.state != DecisionState::Made || rows.empty())
        throw Failure(tr("The decision is not in force, so there is nothing to reverse."));
    decision.state = DecisionState::Reversed;
    m_workspace.decisions().save(decision);
    for (CaseRow &row : rows)
        undo(row, note, act);
    return std::ssize(rows);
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

std::vector<CaseRow> DecisionDesk::decidable(const Resolution &resolution)
{
    if (resolution.cases.empty() || resolution.cases.size() > kMostCases)
        throw Failure(tr("A decision takes from 1 to %L1 cases.").arg(kMostCases));
    std::vector<CaseRow> rows;
    std::set<std::int64_t> seen;
    for (const CaseStamp &stamp : resolution.cases) {
        if (!seen.insert(stamp.id).second)
            continue;
        const CaseRow &row = rows.emplace_back(m_book.asSeen(stamp));
        if (row.state != CaseState::Open)
            throw Failure(tr("Case #%1 is not open.").arg(row.id));
        if (row.awaitsApproval())
            throw Failure(tr("Case #%1 awaits approval. Approve or reject that first.").arg(row.id));
        if (resolution.reason == Reason::Linked ? !isLinkable(row)
                                                : std::ranges::count(reasonsFor(row), resolution.reason) == 0)
            throw Failure(tr("That reason does not fit case #%1. These do: %2.")
                              .arg(QString::number(row.id), listOf(reasonsFor(row))));
    }
    return rows;
}

Decision DecisionDesk::forCase(Decision decision, const CaseRow &row, const Listed &listed)
{
    if (decision.reason == Reason::AsListed) {
        decision.reason = listed.at(row.id).reason;
        decision.note = listed.at(row.id).note.trimmed();
    }
    return decision;
}

// A decision from a sheet gives each case its own reason and note. Until it is approved, those are stored only in the
// case's audit entry, where nobody can change them, so they are read back from there.
DecisionDesk::Listed DecisionDesk::proposedFor(const Decision &decision, const std::vector<CaseRow> &rows)
{
    Listed listed;
    if (decision.reason != Reason::AsListed)
        return listed;
    for (const CaseRow &row : rows) {
        for (const AuditEntry &entry : m_workspace.audit().about(auditSubject("case", row.id))) {
            if (entry.action == AuditAction::ResolutionProposed)
                listed[row.id] = {{}, fromName<Reason>(entry.text("reason").toStdString()).value(), entry.text("note")};
        }
    }
    return listed;
}

Decision DecisionDesk::decide(Decision decision, std::vector<CaseRow> rows, bool proposed, const Listed &listed)
{
    decision.state = proposed ? DecisionState::Proposed : DecisionState::Made;
    decision.cases = std::ssize(rows);
    m_workspace.decisions().save(decision);
    if (!proposed) {
        carryOut(decision, rows, decision.made, listed);
        return decision;
    }
    for (CaseRow &row : rows) {
        row.decision = decision.id;
        // A proposal must not overwrite how much an earlier decision moved. A day's fee finding needs the present
        // figure, as its proposal lapses once the sum has doubled.
        if (!row.hasMovedMoney() || !row.isAboutKey())
            row.atRiskWhenResolved = row.atRisk;
        const Decision own = forCase(decision, row, listed);
        m_book.log(row, AuditAction::ResolutionProposed, decision.made,
                   {{"decision", std::to_string(decision.id)},
                    {"reason", std::string(nameOf(own.reason))},
                    {"note", own.note.toStdString()},
                    {"rule", decision.rule}});
    }
    return decision;
}

void DecisionDesk::carryOut(const Decision &decision, std::vector<CaseRow> &rows, const AuditStamp &act,
                            const Listed &listed)
{
    for (CaseRow &row : rows) {
        const Decision own = forCase(decision, row, listed);
        if (promisesRecord(own.reason) && !bearsOut(own.reason, row.verdict, row.fields))
            row.promisedBy = act.at + own.within;
        m_book.resolve(row, own, act);
        if (own.reason == Reason::Refunded) // The refund may be here already.
            checkAgain(row.key);
    }
}

void DecisionDesk::checkAgain(const Key &key)
{
    for (const RecordNo record : findInIndex(m_workspace.database(), IndexName::Keys, hashOfKey(key.view())))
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
        checkAgain(row.key);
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
