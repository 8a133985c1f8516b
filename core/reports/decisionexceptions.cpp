#include "core/reports/exceptionlist.h"
#include "core/wording/auditstory.h"
#include "core/wording/figures.h"
#include "core/wording/terms.h"

#include <ranges>

namespace fenhao {

QString DecisionExceptions::Decided::maker() const
{
    return first.text("rule").isEmpty() ? first.text("maker") : tr("rule “%1”").arg(first.text("rule"));
}

void DecisionExceptions::follow(const AuditEntry &resolved)
{
    const auto [own, isNew] = m_decisions.try_emplace(resolved.text("decision").toLongLong());
    Decided &decision = own->second;
    if (isNew) {
        const QString checker = resolved.text("checker");
        decision = {resolved, fromName<Reason>(resolved.text("reason").toStdString()).value_or(Reason::Other),
                    m_list.config.cases.approvalAbove,
                    !checker.isEmpty() && m_list.sponsors.couldActAs(resolved.text("maker"), checker),
                    AuditStory::approvalOf(resolved.text("maker"), checker, m_list.sponsors)};
    }
    if (resolved.text("reason") != decision.first.text("reason"))
        decision.reason = Reason::AsListed;
    CaseRow row;
    row.atRisk = moneyIn(resolved, "at_risk").value_or(Money());
    row.delta = moneyIn(resolved, "delta");
    decision.totals.add(row);
    decision.channels.insert(resolved.channel());
    decision.inRange = decision.inRange || m_list.report.covers(resolved);
    if (!resolved.text("promised_ms").isEmpty() && !m_promisedCases.insert(resolved.subjectId()).second)
        decision.promisesAgain = true;
}

void DecisionExceptions::finish()
{
    findSplits();
    for (const Decided &decision : m_decisions | std::views::values)
        judge(decision);
}

void DecisionExceptions::add(ExceptionKind kind, const Decided &decision, const QString &sentence, const Amounts &sums)
{
    if (!decision.inRange)
        return;
    const AuditEntry &first = decision.first;
    const QString about = decision.totals.cases == 1 ? AuditStory::subjectOf(first)
                                                     : tr("%1 cases").arg(Figures::count(decision.totals.cases));
    m_list.found.push_back({kind,
                            {decision.maker(), first.act.at},
                            decision.channels.size() == 1 ? *decision.channels.begin() : std::string(),
                            tr("Decision %1: %2").arg(first.text("decision"), about),
                            {tr("%1.").arg(Terms::of(decision.reason)), sentence, AuditStory::noteOf(first)},
                            sums});
}

void DecisionExceptions::judge(const Decided &decision)
{
    constexpr Duration kUsualPromise = std::chrono::days(7);
    const AuditEntry &first = decision.first;
    const Amounts stake = decision.totals.stake(decision.reason);
    if (decision.reason == Reason::Linked && !decision.totals.isBalanced())
        add(ExceptionKind::ForcedLink, decision, tr("The linked cases leave a remainder."),
            decision.totals.remainder());
    const Duration within = fromMillis(first.text("promised_ms").toLongLong()) - first.act.at;
    if (decision.promisesAgain)
        add(ExceptionKind::LongPromise, decision, tr("A record was promised before, and did not come."), stake);
    else if (within > kUsualPromise)
        add(ExceptionKind::LongPromise, decision, tr("The record may take %1.").arg(Figures::duration(within)), stake);

    // An answer moves no money. A repair and a carry-over reopen by themselves unless a record bears them out.
    const bool isHarmless = decision.reason == Reason::Answered || decision.reason == Reason::OrderRepaired ||
                            decision.reason == Reason::CarriedOver;
    const QString checker = first.text("checker");
    if (decision.isDependent)
        add(ExceptionKind::DependentChecker, decision, decision.approval, stake);
    else if (!isHarmless)
        add(checker.isEmpty() ? ExceptionKind::NoSecondPerson : ExceptionKind::Approved, decision, decision.approval,
            stake);
}

/// Finds decisions that stay under the approval limit only by being split. It looks at every channel, since a sum can
/// be split across them.
void DecisionExceptions::findSplits()
{
    std::map<std::tuple<Day, QString, Currency>, std::vector<std::pair<const Decided *, Money>>> groups;
    for (const Decided &decision : m_decisions | std::views::values) {
        if (decision.reason == Reason::Answered || !decision.first.text("checker").isEmpty())
            continue;
        for (const Money &stake : decision.totals.stake(decision.reason)) {
            if (stake.scaled() <= decision.limit)
                groups[{m_list.report.dayOf({}, decision.first.act.at), decision.maker().toCaseFolded(),
                        stake.currency}]
                    .emplace_back(&decision, stake);
        }
    }
    for (const auto &group : groups | std::views::values) {
        Amounts together;
        for (const Money &stake : group | std::views::values)
            together.add(stake);
        for (const auto &[decision, stake] : group) {
            Amounts own;
            own.add(stake);
            if (together.scaled() > decision->limit)
                add(ExceptionKind::Split, *decision,
                    tr("One of %1 by this maker that day, each within the limit of %2, and together %3.")
                        .arg(QString::number(group.size()), toQString(formatTolerance(decision->limit)),
                             Figures::money(together)),
                    own);
        }
    }
}

} // namespace fenhao
