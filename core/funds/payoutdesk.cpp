#include "core/funds/payoutdesk.h"

#include "core/cases/casebook.h"
#include "core/cases/proposals.h"
#include "core/funds/fundbooks.h"
#include "core/store/funds/closedmonths.h"
#include "core/store/workspace.h"

namespace fenhao {

namespace {

/// Returns the sum of the bank lines with these ids, and leaves only the ids that no line has.
Amounts takeKnownLines(const FundBooks &books, std::set<std::string> &ids)
{
    Amounts sum;
    for (const BankAccount &account : books.bankAccounts()) {
        for (const BankLine &line : account.lines()) {
            if (ids.erase(line.id) > 0)
                sum.add(line.movement.amount);
        }
    }
    return sum;
}

} // namespace

std::optional<std::int64_t> PayoutDesk::tie(HandTie tie, const AuditStamp &act)
{
    tie.note = CaseBook::checkedNote(tie.note);
    tie.rate = trimmed(tie.rate);
    for (std::vector<std::string> *list : {&tie.payouts, &tie.lines}) {
        std::ranges::sort(*list);
        list->erase(std::ranges::unique(*list).begin(), list->end());
    }
    if (tie.note.isEmpty())
        throw Failure(tr("A tie by hand needs a note that says why."));
    const auto [sum, day] = check(tie);
    Amounts stake;
    stake.add(sum);
    const std::int64_t id = m_workspace.handTies().add(tie);
    if (m_workspace.policy().approval && m_workspace.policy().isAboveLimit(stake))
        return propose(m_workspace, {.kind = ProposalKind::Tie,
                                     .day = {tie.channel, day},
                                     .subjectId = id,
                                     .rows = std::ssize(tie.payouts),
                                     .stake = stake,
                                     .note = tie.note,
                                     .made = act});
    carryOut(id, tie, act, {});
    return std::nullopt;
}

void PayoutDesk::approve(std::int64_t id, const AuditStamp &act, const QString &checker)
{
    const HandTie tie = m_workspace.handTies().find(id).value();
    check(tie);
    carryOut(id, tie, act, checker);
}

void PayoutDesk::untie(std::int64_t id, const QString &note, const AuditStamp &act)
{
    const std::map<std::int64_t, HandTie> ties = m_workspace.handTies().inForce();
    if (!ties.contains(id))
        throw Failure(tr("There is no tie %1, or it has been undone.").arg(id), ErrorCode::NotFound);
    if (CaseBook::checkedNote(note).isEmpty())
        throw Failure(tr("Undoing a tie needs a note that says why."));
    const FundBooks books(m_workspace);
    for (const Payout &payout : books.matcher().payouts()) {
        if (payout.tieId == id)
            requireOpenMonth(payout.channel, payout.day);
    }
    m_workspace.handTies().setInForce(id, false);
    AuditDetail detail = describe(ties.at(id));
    detail["note"] = CaseBook::checkedNote(note).toStdString();
    m_workspace.audit().append({act, AuditAction::PayoutUntied, auditSubject("tie", id), detail});
}

AuditDetail PayoutDesk::describe(const HandTie &tie)
{
    const auto listOf = [](const std::vector<std::string> &items) {
        std::string text;
        for (const std::string &item : items)
            text.append(text.empty() ? "" : ", ").append(item);
        return text;
    };
    return {{"channel", tie.channel},
            {"payouts", listOf(tie.payouts)},
            {"lines", listOf(tie.lines)},
            {"rate", tie.rate},
            {"note", tie.note.toStdString()}};
}

void PayoutDesk::carryOut(std::int64_t id, const HandTie &tie, const AuditStamp &act, const QString &checker)
{
    m_workspace.handTies().setInForce(id, true);
    AuditDetail detail = describe(tie);
    detail["checker"] = checker.toStdString();
    m_workspace.audit().append({act, AuditAction::PayoutTied, auditSubject("tie", id), detail});
}

void PayoutDesk::requireOpenMonth(const std::string &channel, Day day)
{
    if (const MonthKey month = MonthKey::of(channel, day); closeOf(m_workspace.audit(), month))
        throw Failure(tr("%1 is closed. Reopen that month first.").arg(toQString(month.name())));
}

std::pair<Money, Day> PayoutDesk::check(const HandTie &tie)
{
    if (tie.payouts.empty() || tie.lines.empty())
        throw Failure(tr("A tie needs a payout and a bank line."));
    const FundBooks books(m_workspace);
    const auto isNamed = [&tie](const Payout &own) {
        return own.channel == tie.channel && std::ranges::count(tie.payouts, own.reference) > 0;
    };
    std::set<std::string> payouts(tie.payouts.begin(), tie.payouts.end());
    Amounts sent;
    Day firstDay = Day::max();
    for (const Payout &payout : books.matcher().payouts()) {
        const bool hasLine = std::ranges::any_of(
            payout.lines, [&tie](const BankLine &own) { return std::ranges::count(tie.lines, own.id) > 0; });
        if ((isNamed(payout) && payout.tiedBy == TiedBy::Hand) || (hasLine && !isNamed(payout)))
            throw Failure(tr("Payout %1 has that tie already. Undo it, or name that payout too.")
                              .arg(toQString(payout.reference)),
                          ErrorCode::Stale);
        if (!isNamed(payout))
            continue;
        payouts.erase(payout.reference);
        sent.add(payout.amount);
        firstDay = std::min(firstDay, payout.day);
    }
    std::set<std::string> lines(tie.lines.begin(), tie.lines.end());
    const Amounts arrived = takeKnownLines(books, lines);
    if (!payouts.empty() || !lines.empty())
        throw Failure((payouts.empty() ? tr("There is no bank line “%1”.") : tr("The channel has no payout “%1”."))
                          .arg(toQString(*(payouts.empty() ? lines : payouts).begin())),
                      ErrorCode::NotFound);
    if (sent.size() > 1 || arrived.size() > 1)
        throw Failure(tr("The payouts have to be in one currency, and so do the bank lines."));
    constexpr int kRateDigits = 6;
    if (!tie.rate.empty() && (sent.begin()->currency == arrived.begin()->currency ||
                              parseDecimal(tie.rate, PayoutMatcher::kRateDecimals, kRateDigits).value_or(0) <= 0))
        throw Failure(
            tr("A rate is a number such as 7.1234, and is only for a payout that arrived in another currency."));
    return {*sent.begin(), firstDay};
}

} // namespace fenhao
