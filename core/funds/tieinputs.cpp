#include "core/funds/tieinputs.h"

#include "core/base/cores.h"
#include "core/config/calendar.h"
#include "core/funds/tradekeys.h"
#include "core/store/recordscan.h"
#include "core/store/workspace.h"

namespace fenhao {

namespace {

std::int32_t numberOf(Day day)
{
    return static_cast<std::int32_t>(day.time_since_epoch().count());
}

/// A bill can have a few rows from just across its cut-off, which count for the nearest day that it covers.
Day nearestOf(const std::set<Day> &days, Day day)
{
    const auto next = days.lower_bound(day);
    return next == days.end() ? *days.rbegin() : *next;
}

FreshEntry entryOf(const Event &event, const TradeKeys &keys)
{
    const bool isRefund = event.key.isRefund();
    const bool isRevoked = event.status == Status::Revoked;
    const std::int64_t paid = event.paid.value_or(event.amount);
    const std::int64_t fee = event.fee.value_or(0);
    return {.entry = {.hash = keys.of(event.key, event.channelTxnId),
                      .amount = (isRefund || isRevoked ? -paid : paid) - fee,
                      .fee = fee,
                      .currency = event.currency,
                      .kind = isRefund ? MovementKind::Refund : MovementKind::Payment,
                      .isShared = isRefund && keys.sharesRefunds()},
            .identity = static_cast<std::uint32_t>(identityOf(event)),
            .isRevoked = isRevoked};
}

FreshEntry entryOf(const Movement &row, const Statement &statement, const TradeKeys &keys)
{
    const std::uint64_t identity = identityOf(row, statement.account);
    const bool isTrade = isOfTrade(row.kind);
    const bool isOfRefund = row.kind == MovementKind::Refund || (row.kind == MovementKind::Fee && row.amount.minor > 0);
    return {.entry = {.hash = isTrade ? keys.of(row) : identity,
                      .amount = static_cast<std::int64_t>(row.amount.minor),
                      .fee = static_cast<std::int64_t>(row.fee),
                      .dayNumber = numberOf(row.day),
                      .currency = row.amount.currency,
                      .source = TieSource::Statements,
                      .role = isTrade ? TieRole::Fund : TieRole::Other,
                      .kind = row.kind,
                      .isShared = isOfRefund && keys.sharesRefunds()},
            .identity = static_cast<std::uint32_t>(identity),
            .namesBatch = !row.batch.empty()};
}

FundLine lineOfOther(MovementKind kind)
{
    switch (kind) {
    case MovementKind::AccountFee: return FundLine::AccountFees;
    case MovementKind::Reserve: return FundLine::Reserves;
    case MovementKind::Deposit: return FundLine::Deposits;
    case MovementKind::Transfer: return FundLine::Transfers;
    default: return FundLine::OtherMovements;
    }
}

} // namespace

TieInputs::TieInputs(Workspace &workspace, const Config &config, const ChannelFiles &files)
    : m_workspace(workspace)
    , m_config(config)
    , m_files(files)
{
    if (files.statements.empty())
        return;
    std::set<std::int64_t> statementImports;
    for (const Statement &own : files.statements) {
        statementImports.insert(own.importId);
        for (Day day = own.firstDay; day <= own.lastDay; day += std::chrono::days(1))
            m_all[{TieSource::Statements, day}] += std::to_string(own.importId) + '.' + std::to_string(own.place) + ' ';
    }
    // Earlier trades would have settled before the first statement.
    const Day earliest = files.firstDay() - std::chrono::days(files.rules.settleDays);
    for (const Coverage &bill : workspace.imports().coverage(files.channel)) {
        if (bill.side != Side::Channel || statementImports.contains(bill.importId))
            continue;
        m_billDays[bill.importId].insert(bill.day.day);
        if (bill.day.day >= earliest)
            m_all[{TieSource::TradeBills, bill.day.day}] +=
                std::to_string(bill.importId) + '.' + std::to_string(workspace.quarantine().retriedOf(bill.importId)) +
                (workspace.inbox().holds(bill.importId) ? " in part " : " ") + std::string(nameOf(files.format())) +
                ' ';
    }
}

CoveredDays TieInputs::billedDays() const
{
    CoveredDays days;
    for (const DayKey &own : wholeDays(m_workspace.imports().coverage(m_files.channel), Side::Channel))
        days.add(own.day, own.day);
    return days;
}

void TieInputs::read(const std::set<TieInput> &wanted, EntrySorter &sorter, const ProgressReport &progress)
{
    std::vector<std::function<void(const ProgressReport &)>> steps;
    for (const auto &[id, days] : m_billDays) {
        const auto isWanted = [&](Day day) {
            return wanted.contains({TieSource::TradeBills, day}) && m_all.contains({TieSource::TradeBills, day});
        };
        if (std::ranges::any_of(days, isWanted))
            steps.emplace_back(
                [&, own = id](const ProgressReport &report) { readTradeBill(own, wanted, sorter, report); });
    }
    for (const auto &[source, day] : wanted) {
        if (source == TieSource::Statements)
            steps.emplace_back([&, own = day](const ProgressReport &report) { readStatementDay(own, sorter, report); });
    }
    for (std::int64_t done = 0; const auto &step : steps)
        step(stepOf(progress, done++, std::ssize(steps)));
}

void TieInputs::readTradeBill(std::int64_t importId, const std::set<TieInput> &wanted, EntrySorter &sorter,
                              const ProgressReport &progress)
{
    const std::set<Day> &days = m_billDays.at(importId);
    std::set<Day> wantedDays;
    std::ranges::copy_if(days, std::inserter(wantedDays, wantedDays.end()), [&](Day day) {
        return wanted.contains({TieSource::TradeBills, day}) && m_all.contains({TieSource::TradeBills, day});
    });
    const TradeKeys keys(m_files.format());
    const bool areClaims = isAlsoTradeBill(m_files.format());
    const std::vector calendars(workerCount(), Calendar(m_config.channel(m_files.channel)));
    const RecordScan::Visit add = [&](std::size_t worker, const StoredRecord &record) {
        const auto &event = record.event;
        if (!event || event->side != Side::Channel || event->status < Status::Success ||
            event->key.channel != m_files.channel || (areClaims && event->channelTxnId.empty()))
            return;
        const Day day = nearestOf(days, calendars[worker].dayOf(event->time));
        if (!wantedDays.contains(day))
            return;
        FreshEntry fresh = entryOf(*event, keys);
        fresh.entry.locator = record.number;
        fresh.entry.dayNumber = numberOf(day);
        fresh.entry.role = areClaims ? TieRole::Claim : TieRole::Trade;
        sorter.add(worker, fresh);
    };
    RecordScan(m_workspace).visitBlocks(m_workspace.recordLog().imported(importId), add, progress);
}

void TieInputs::readStatementDay(Day day, EntrySorter &sorter, const ProgressReport &progress)
{
    std::uint16_t place = 0;
    for (const Statement &statement : m_files.statements) {
        if (day < statement.firstDay || day > statement.lastDay)
            continue;
        const TradeKeys keys(statement.format);
        const auto add = [&, own = place++](const Movement &row, std::int64_t locator) {
            FreshEntry fresh = entryOf(row, statement, keys);
            fresh.entry.locator = locator;
            fresh.statement = own;
            sorter.add(0, fresh);
            if (fresh.entry.role != TieRole::Fund || !isAlsoTradeBill(statement.format))
                return;
            fresh.entry.role = TieRole::Trade;
            fresh.entry.amount -= static_cast<std::int64_t>(row.discrepancy);
            sorter.add(0, fresh);
        };
        const std::vector<std::int64_t> blocks =
            m_workspace.statements().blocksOf(statement, {.isListed = false, .day = day});
        for (std::int64_t done = 0; const std::int64_t id : blocks) {
            progress(done++, std::ssize(blocks));
            m_workspace.statements().block(id).forEach(statement.currency, add);
        }
    }
}

std::array<std::pair<FundLine, FundSum>, 2> linesOf(const TieEntry &entry)
{
    using enum FundLine;
    const FundSum gross{1, entry.amount + entry.fee};
    const FundSum fee{entry.fee != 0 ? 1 : 0, -entry.fee};
    const bool isRefund = entry.kind == MovementKind::Refund;
    if (entry.role == TieRole::Other)
        return {{{lineOfOther(entry.kind), gross}, {AccountFees, fee}}};
    if (entry.role != TieRole::Fund)
        return {{{isRefund ? Refunds : Takings, gross}, {Fees, fee}}};
    return {{{entry.kind == MovementKind::Fee ? SettledFees
              : isRefund                      ? SettledRefunds
                                              : SettledTakings,
              gross},
             {SettledFees, fee}}};
}

void addToSums(const TieEntry &entry, DailySums &sums)
{
    FundSums &own = sums[{entry.currency, entry.day()}];
    for (const auto &[line, sum] : linesOf(entry))
        own[line] += sum;
}

} // namespace fenhao
