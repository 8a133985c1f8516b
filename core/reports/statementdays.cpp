#include "core/reports/statementdays.h"

#include "core/config/rulehistory.h"
#include "core/store/workspace.h"
#include "core/wording/terms.h"

#include <limits>

namespace fenhao {
namespace {

CaseSumsByKind sumsOf(const std::vector<const PastCase *> &cases)
{
    CaseSumsByKind sums;
    for (const PastCase *past : cases) {
        if (past->state != CaseState::Cleared)
            sums[{past->kind, past->atRisk.currency}].add(*past);
    }
    return sums;
}

} // namespace

StatementDays::StatementDays(const Reporting &report)
    : m_report(report)
{
    Workspace &workspace = report.workspace();
    const PageRequest everything{.after = std::numeric_limits<int>::max()};
    std::map<std::int64_t, Config> configs;
    for (DayRow &row : readDays(workspace, report.range().scope(), DayList::Due, everything, report.now()).rows) {
        if (!report.range().has(row.key.channel))
            continue;
        const std::int64_t version =
            row.close() != nullptr ? row.close()->text("config").toLongLong() : workspace.state().appliedConfig;
        if (!configs.contains(version))
            configs[version] = workspace.configs().read(version);
        ChannelConfig rules = configs[version].channel(row.key.channel);
        rules.compare = rulesOn(rules, row.key.day).compare;
        m_days.push_back({std::move(row), version, rules});
    }
    readCases();
}

void StatementDays::readCases()
{
    std::map<std::string, std::int64_t> lastCloses;
    for (const StatementDay &day : m_days) {
        if (const AuditEntry *close = day.row.close())
            lastCloses[day.row.key.channel] = std::max(lastCloses[day.row.key.channel], close->id);
    }
    std::multimap<std::int64_t, StatementDay *> byLastClose;
    for (StatementDay &day : m_days) {
        if (day.row.closing)
            byLastClose.emplace(lastCloses[day.row.key.channel], &day);
    }

    CaseHistory history(m_report.workspace());
    m_report.workspace().audit().forEach(
        {.actions = CaseHistory::kActions | EnumSet{AuditAction::DayClosed}}, [&](const AuditEntry &entry) {
            if (entry.action != AuditAction::DayClosed)
                history.follow(entry);
            for (auto [day, end] = byLastClose.equal_range(entry.id); day != end; ++day)
                day->second->casesAtClose = sumsOf(history.ofDay(day->second->row.key));
        });
    history.catchUp(m_report.now());
    for (StatementDay &day : m_days) {
        const std::vector<const PastCase *> cases = history.ofDay(day.row.key);
        day.casesToday = sumsOf(cases);
        for (const PastCase *past : cases) {
            const bool isReturned = past->state == CaseState::Cleared || past->delta.value_or(Money()).minor == 0;
            if (past->isWrittenOff() || (past->kind == CaseKind::Chargeback && !isReturned))
                day.losses.push_back(*past);
        }
    }
}

void StatementDays::begin(TableHead head) const
{
    head.columns.insert(head.columns.begin(), {{tr("Day")}, columnOf(Field::Channel)});
    head.optional = true;
    m_report.out().begin(std::move(head));
}

void StatementDays::add(const StatementDay &day, Values values) const
{
    values.insert(values.begin(), {cell::of(day.row.key.day), day.row.key.channel});
    m_report.out().add(values);
}

void StatementDays::beginSide(const QString &title, const QString &note, const std::vector<TableColumn> &further) const
{
    using enum TableColumn::Kind;
    TableHead head{title,
                   note,
                   {columnOf(Field::Currency),
                    {tr("Payments"), Sum},
                    {tr("Sum of payments"), Sum},
                    {tr("Refunds"), Sum},
                    {tr("Sum of refunds"), Sum},
                    {tr("Net of refunds"), Sum},
                    {tr("Fees stated"), Sum}}};
    head.columns.insert(head.columns.end(), further.begin(), further.end());
    begin(std::move(head));
}

void StatementDays::addSide(const StatementDay &day, Currency currency, const SideFigures &side,
                            const Values &further) const
{
    Values row{cell::of(currency),
               side.payments,
               Money{side.paymentSum, currency},
               side.refunds,
               Money{side.refundSum, currency},
               Money{side.total(), currency},
               Money{side.fees, currency}};
    row.insert(row.end(), further.begin(), further.end());
    add(day, std::move(row));
}

void StatementDays::writeCases(const QString &title, CaseSumsByKind StatementDay::*cases) const
{
    using enum TableColumn::Kind;
    begin({title,
           tr("A finding is a loss on a payment that matches, and is in none of the totals. Money that has two cases "
              "counts once."),
           {{tr("Kind")},
            columnOf(Field::Currency),
            {tr("Open cases"), Sum},
            {tr("Long"), Sum},
            {tr("Short"), Sum},
            {tr("At risk"), Sum},
            {tr("Awaiting a record"), Sum},
            {tr("Written off"), Sum},
            {tr("Otherwise resolved"), Sum}}});
    for (const StatementDay &day : m_days) {
        for (const auto &[key, sums] : day.*cases) {
            Values row{cell::of(Terms::of(key.first)), cell::of(key.second), sums.open};
            for (const Minor sum :
                 {sums.longSum, sums.shortSum, sums.atRisk, sums.awaitingSum, sums.writtenOff, sums.otherwiseResolved})
                row.emplace_back(Money{sum, key.second});
            add(day, std::move(row));
        }
    }
}

} // namespace fenhao
