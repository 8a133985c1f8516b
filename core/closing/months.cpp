#include "core/closing/months.h"

#include "core/base/timetext.h"
#include "core/cases/casebook.h"
#include "core/cases/proposals.h"
#include "core/closing/days.h"
#include "core/funds/fundbooks.h"
#include "core/funds/tiefunds.h"
#include "core/store/funds/closedmonths.h"
#include "core/store/workspace.h"

namespace fenhao {

namespace {

class MonthReader
{
    Q_DECLARE_TR_FUNCTIONS(MonthReader)

public:
    MonthReader(Workspace &workspace, Instant now)
        : m_workspace(workspace)
        , m_books(workspace)
        , m_now(now)
    {}

    const FundBooks &books() const { return m_books; }

    MonthRow read(const MonthKey &month) const
    {
        const Scope scope{month.channel, month.firstDay, month.lastDay()};
        const std::vector<FundBalance> balances = m_books.balances(scope);
        MonthRow row{.key = month, .close = closeOf(m_workspace.audit(), month)};
        // What is unsettled or in transit changes as the next month's files come, so a seal leaves it out.
        for (const FundBalance &own : balances) {
            row.figures.append(row.figures.empty() ? "" : "; ")
                .append(own.account.currency.code())
                .append(" opening " + own.money(own.opening).toString());
            for (const FundLine line : {FundLine::Takings, FundLine::Refunds, FundLine::Fees, FundLine::Payouts})
                row.figures.append(" ").append(nameOf(line)).append(' ' + own[line].toString());
            row.figures += " closing " + own.money(own.closing).toString();
        }
        if (row.close)
            return row;
        if (balances.empty())
            row.obstacles << tr("It has no fund bills.");
        else
            row.obstacles << obstaclesOfFiles(month, balances) << obstaclesOfWork(scope);
        return row;
    }

private:
    QStringList obstaclesOfFiles(const MonthKey &month, const std::vector<FundBalance> &balances) const
    {
        const auto date = [](Day day) { return toQString(formatDay(day)); };
        const Day lastDay =
            std::min(month.lastDay(), m_books.config().channel(month.channel).retired.value_or(Day::max()));
        const FundBalance &first = balances.front();
        QStringList obstacles;
        if (!areFundsTied(m_workspace))
            obstacles << tr("Its latest files are still being tied.");
        if (!first.missingDays.empty())
            obstacles << tr("The fund bill of %1 is missing.").arg(date(first.missingDays.front()));
        if (first.statedThrough < lastDay)
            obstacles << tr("Its fund bills do not reach %1.").arg(date(lastDay));
        if (first.bankThrough < lastDay &&
            std::ranges::any_of(balances, [](const FundBalance &own) { return own.lines[FundLine::Payouts].rows > 0; }))
            obstacles << tr("The bank’s statements do not reach %1.").arg(date(lastDay));
        if (std::ranges::any_of(balances, [](const FundBalance &own) { return own.unexplained != 0; }))
            obstacles << tr("Its funds do not tie. Verify the workspace.");
        return obstacles;
    }

    QStringList obstaclesOfWork(const Scope &scope) const
    {
        QStringList obstacles;
        if (const std::int64_t days = readDays(m_workspace, scope, DayList::NotClosed, {.after = 0}, m_now).total;
            days > 0)
            obstacles << tr("Days that are not closed: %L1.").arg(days);
        if (const std::int64_t cases = m_workspace.cases().countByChannel(
                {.scope = scope, .states = {CaseState::Open}, .kinds = kFundKinds})[scope.channel];
            cases > 0)
            obstacles << tr("Open cases in its funds: %L1.").arg(cases);
        return obstacles;
    }

    Workspace &m_workspace;
    FundBooks m_books;
    Instant m_now;
};

void requireClosable(Workspace &workspace, const MonthKey &month, const std::string &seenFigures, Instant now)
{
    const MonthRow row = MonthReader(workspace, now).read(month);
    if (row.close)
        throw Failure(MonthReader::tr("The month is closed already."), ErrorCode::Stale);
    if (!row.obstacles.isEmpty())
        throw Failure(MonthReader::tr("The month cannot be closed yet. %1").arg(row.obstacles.join(u' ')));
    if (row.figures != seenFigures)
        throw Failure(
            MonthReader::tr("The month’s figures have changed in the meantime. Look at it before you close it."),
            ErrorCode::Stale);
}

} // namespace

std::vector<MonthRow> readMonths(Workspace &workspace, const Scope &scope, Instant now)
{
    const MonthReader reader(workspace, now);
    std::set<MonthKey> months;
    for (const FundBalance &balance : reader.books().balances(scope)) {
        for (Day day = balance.firstDay; day <= balance.lastDay;)
            day = months.insert(MonthKey::of(balance.account.channel, day)).first->lastDay() + std::chrono::days(1);
    }
    std::vector<MonthRow> rows;
    std::ranges::transform(months, std::back_inserter(rows), std::bind_front(&MonthReader::read, &reader));
    std::ranges::stable_sort(rows, std::greater(), [](const MonthRow &own) { return own.key.firstDay; });
    return rows;
}

std::optional<Seal> askToCloseMonth(Workspace &workspace, const MonthKey &month, const std::string &seenFigures,
                                    const QString &note, const AuditStamp &act)
{
    if (!workspace.policy().closeApproval)
        return closeMonth(workspace, month, seenFigures, note, act);
    requireClosable(workspace, month, seenFigures, act.at);
    propose(workspace, {.kind = ProposalKind::CloseMonth,
                        .day = {month.channel, month.firstDay},
                        .path = toQString(seenFigures),
                        .note = CaseBook::checkedNote(note),
                        .made = act});
    return std::nullopt;
}

Seal closeMonth(Workspace &workspace, const MonthKey &month, const std::string &seenFigures, const QString &note,
                const AuditStamp &act, const QString &checker)
{
    requireClosable(workspace, month, seenFigures, act.at);
    workspace.audit().append({act,
                              AuditAction::MonthClosed,
                              month.subject(),
                              {{"channel", month.channel},
                               {"month", month.name()},
                               {"figures", seenFigures},
                               {"checker", checker.toStdString()},
                               {"note", CaseBook::checkedNote(note).toStdString()}}});
    return closeOf(workspace.audit(), month).value().seal();
}

void reopenMonth(Workspace &workspace, const MonthKey &month, const QString &note, const AuditStamp &act)
{
    if (!closeOf(workspace.audit(), month))
        throw Failure(MonthReader::tr("The month is not closed."));
    if (CaseBook::checkedNote(note).isEmpty())
        throw Failure(MonthReader::tr("Reopening a month needs a reason."));
    workspace.audit().append(
        {act,
         AuditAction::MonthReopened,
         month.subject(),
         {{"channel", month.channel}, {"month", month.name()}, {"note", CaseBook::checkedNote(note).toStdString()}}});
}

} // namespace fenhao
