#include "core/funds/fundbooks.h"

#include "core/base/timetext.h"
#include "core/config/calendar.h"
#include "core/funds/disputes.h"
#include "core/store/workspace.h"

#include <ranges>

namespace fenhao {

namespace {

std::optional<CaseKind> caseKindOf(PayoutState state)
{
    switch (state) {
    case PayoutState::Missing: return CaseKind::PayoutMissing;
    case PayoutState::Differs: return CaseKind::PayoutDiffers;
    case PayoutState::Returned: return CaseKind::PayoutReturned;
    default: return std::nullopt;
    }
}

FundDifference differenceOf(const std::string &channel, const BalanceGap &gap)
{
    return {CaseKind::BalanceGap,
            {channel, {}, {}},
            formatDay(gap.day),
            std::string(trimmed(gap.account + ' ' + std::string(gap.delta.currency.code()))),
            gap.day,
            gap.expected,
            gap.delta};
}

/// A day's gaps in one account share a case, so they are one difference.
void addGaps(std::vector<FundDifference> &differences, const std::string &channel, std::span<const BalanceGap> gaps)
{
    std::map<std::pair<Day, std::string>, FundDifference> byCase;
    for (const BalanceGap &gap : gaps) {
        const FundDifference own = differenceOf(channel, gap);
        if (const auto [first, isNew] = byCase.try_emplace({own.day, own.qualifier}, own); !isNew)
            first->second.delta.minor += own.delta.minor;
    }
    for (const auto &[name, own] : byCase) {
        if (own.delta.minor != 0)
            differences.push_back(own);
    }
}

/// Returns the line that takes a resolved case's delta out of suspense, if its reason says where that goes.
std::optional<FundLine> lineOfDecision(const CaseRow &row)
{
    if (row.kind == CaseKind::Chargeback)
        return row.reason == Reason::Suspense ? std::nullopt : std::optional(FundLine::ChargebacksLost);
    if (row.reason == Reason::BankFee || row.reason == Reason::Exchange)
        return row.reason == Reason::BankFee ? FundLine::BankFees : FundLine::Exchange;
    if (row.reason == Reason::WrittenOff)
        return row.delta->minor < 0 ? FundLine::WrittenOff : FundLine::Gains;
    return std::nullopt;
}

} // namespace

bool isWithin(const Scope &scope, const std::string &channel, Day day)
{
    return (scope.channel.empty() || scope.channel == channel) && day >= scope.firstDay &&
           day <= scope.lastDay.value_or(day);
}

FundRow rowOf(const BankLine &line)
{
    const Movement &own = line.movement;
    return {.day = own.day,
            .reference = own.reference,
            .description = own.party + (own.party.empty() || own.text.empty() ? "" : " · ") + own.text,
            .amount = own.amount,
            .line = own.line,
            .importId = line.importId};
}

FundBooks::FundBooks(Workspace &workspace)
    : m_workspace(workspace)
    , m_config(workspace.configs().latest())
{
    const std::vector<Statement> statements = workspace.statements().inForce();
    m_accounts = BankAccount::of(workspace, statements);
    std::vector<Payout> payouts;
    for (ChannelFiles &files : ChannelFiles::of(statements, m_config)) {
        const ChannelLedger &ledger = m_channels.emplace_back(workspace, std::move(files));
        m_routes.emplace_back(ledger.files(), ledger.daysListingPayouts(), m_accounts);
        std::ranges::move(ledger.payouts(), std::back_inserter(payouts));
    }
    m_matcher.emplace(std::move(payouts), m_routes, m_accounts, workspace.handTies().inForce());
    forEachBankRow(std::bind_front(&FundBooks::add, this));
    findDifferences();
}

void FundBooks::add(const std::string &channel, FundLine line, const FundRow &row)
{
    for (ChannelLedger &ledger : m_channels) {
        if (ledger.files().channel == channel)
            ledger.add(row.day, line, row.amount);
    }
}

const ChannelLedger *FundBooks::channel(std::string_view name) const
{
    const auto found =
        std::ranges::find_if(m_channels, [name](const ChannelLedger &own) { return own.files().channel == name; });
    return found == m_channels.end() ? nullptr : &*found;
}

void FundBooks::forEachBankRow(const Visit &visit) const
{
    using enum FundLine;
    std::set<std::string_view> counted;
    for (const Payout &payout : matcher().payouts()) {
        const auto give = [&](FundLine line, FundRow row, const Money &amount) {
            row.payout = payout.reference;
            row.amount = amount;
            if (amount.minor != 0)
                visit(payout.channel, line, row);
        };
        const FundRow own{.day = payout.day, .reference = payout.reference};
        const Money sent{payout.state == PayoutState::Cancelled ? 0 : payout.amount.minor, payout.amount.currency};
        const bool isConverted = payout.remainder.currency != sent.currency;
        give(InTransit, own, {payout.state == PayoutState::InTransit ? -sent.minor : 0, sent.currency});
        give(PayoutDifferences, own, payout.remainder);
        if (payout.lines.empty())
            continue;
        give(Arrived, own, {sent.minor + (isConverted ? 0 : payout.remainder.minor), sent.currency});
        // A converted payout leaves the money in transit in its own currency, and its remainder stays in the bank's.
        if (isConverted) {
            give(Received, rowOf(payout.lines.front()), sent);
            give(Received, rowOf(payout.lines.back()), payout.remainder);
            continue;
        }
        for (const BankLine &line : payout.lines) {
            if (counted.insert(line.id).second)
                give(Received, rowOf(line), line.movement.amount);
        }
    }
    for (const auto &[route, line] : matcher().unexpectedDeposits())
        visit(route->channel(), UnexpectedDeposits, rowOf(*line));
}

void FundBooks::findDifferences()
{
    for (const ChannelLedger &ledger : m_channels) {
        for (const TradeDifference &own : TieTable(m_workspace.database(), ledger.files().channel).differences())
            m_differences.push_back(own.difference);
        addGaps(m_differences, ledger.files().channel, ledger.gaps());
    }
    for (const Payout &own : matcher().payouts()) {
        if (const std::optional<CaseKind> kind = caseKindOf(own.state))
            m_differences.push_back(
                {*kind, {own.channel, {}, {}}, own.reference, {}, own.day, own.amount, own.remainder});
    }
    for (const auto &[route, line] : matcher().unexpectedDeposits()) {
        const Movement &own = line->movement;
        m_differences.push_back({CaseKind::DepositUnexpected,
                                 {route->channel(), {}, {}},
                                 own.reference.empty() ? formatDay(own.day) : own.reference,
                                 line->id,
                                 own.day,
                                 {0, own.amount.currency},
                                 own.amount});
    }
    // A bank's gap is listed once, for the first channel that is paid into the account.
    for (const BankAccount &account : m_accounts) {
        const auto route = std::ranges::find_if(
            m_routes, [&account](const PayoutRoute &own) { return std::ranges::count(own.accounts(), &account) > 0; });
        if (route != m_routes.end())
            addGaps(m_differences, route->channel(), account.gaps());
    }
    std::ranges::stable_sort(m_differences, {}, &FundDifference::day);
}

void FundBooks::forEachDecidedRow(const Visit &visit) const
{
    const CaseFilter decided{
        .states = {CaseState::Resolved},
        .kinds = kFundKinds | EnumSet{CaseKind::Difference, CaseKind::Chargeback},
        .reasons = {Reason::Suspense, Reason::WrittenOff, Reason::BankFee, Reason::Exchange, Reason::Accepted}};
    std::map<std::string, Calendar> calendars;
    m_workspace.cases().forEach(decided, [&](const CaseRow &row) {
        if (!row.delta || row.delta->minor == 0 || (row.reason == Reason::Accepted && row.kind != CaseKind::Chargeback))
            return;
        const Calendar &calendar =
            calendars.try_emplace(row.key.channel, m_config.channel(row.key.channel)).first->second;
        const FundRow own{.day = std::max(row.day, calendar.dayOf(row.closedAt.value_or(row.openedAt))),
                          .reference = row.number(),
                          .description = row.note.toStdString(),
                          .amount = *row.delta,
                          .caseId = row.id};
        // A difference in the funds is in suspense from the day that it is found, and one in the orders from its
        // decision.
        if (row.kind == CaseKind::Difference)
            visit(row.key.channel, FundLine::OrderDifferences, own);
        if (const std::optional<FundLine> line = lineOfDecision(row))
            visit(row.key.channel, *line, own);
    });
}

void FundBooks::addDecisions()
{
    forEachDecidedRow(std::bind_front(&FundBooks::add, this));
}

std::vector<FundBalance> FundBooks::balances(const Scope &scope) const
{
    std::vector<FundBalance> all;
    for (std::size_t place = 0; place < m_channels.size(); ++place) {
        if (!scope.channel.empty() && scope.channel != m_channels[place].files().channel)
            continue;
        for (FundBalance &balance : m_channels[place].balances(scope.firstDay, scope.lastDay)) {
            balance.bankThrough = m_routes[place].bankThrough();
            all.push_back(std::move(balance));
        }
    }
    return all;
}

Funds FundBooks::within(const Scope &scope) const
{
    Funds funds{balances(scope)};
    for (FundDifference own : m_differences) {
        if (!isWithin(scope, own.key.channel, own.day))
            continue;
        if (const std::optional<CaseRow> row =
                m_workspace.cases().findOfFunds(own.kind, own.key.channel, own.reference, own.qualifier)) {
            own.caseId = row->id;
            own.state = row->state;
        }
        funds.differences.push_back(std::move(own));
    }
    std::ranges::copy_if(matcher().payouts(), std::back_inserter(funds.payouts),
                         [&scope](const Payout &own) { return isWithin(scope, own.channel, own.day); });
    for (const ChannelLedger &ledger : m_channels)
        std::ranges::copy_if(disputesOf(m_workspace, ledger), std::back_inserter(funds.disputes),
                             [&scope](const Dispute &own) { return isWithin(scope, own.channel, own.opened); });
    std::set<std::int64_t> seen;
    const std::vector<Statement> statements = m_workspace.statements().inForce();
    for (const Statement &own : statements | std::views::reverse) {
        const Day day = std::clamp(scope.firstDay.value_or(own.firstDay), own.firstDay, own.lastDay);
        if (isWithin(scope, own.channel.empty() ? scope.channel : own.channel, day) && seen.insert(own.importId).second)
            funds.files.push_back(m_workspace.imports().read(own.importId));
    }
    return funds;
}

} // namespace fenhao
