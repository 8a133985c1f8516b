#include "core/api/values/reasons.h"

namespace fenhao {
namespace {

std::vector<Reason> usualReasons(const CaseRow &row)
{
    using enum Reason;
    if (row.kind == CaseKind::Ticket)
        return {Answered, OrderRepaired, Refunded, Claimed};
    if (row.kind == CaseKind::PayoutDiffers)
        return {BankFee, Exchange, Claimed, Suspense, WrittenOff};
    if (row.kind == CaseKind::NotBilled || row.kind == CaseKind::DepositUnexpected)
        return {Suspense, Adjusted, Accepted, WrittenOff};
    if (kFundKinds.contains(row.kind))
        return {Claimed, Suspense, Adjusted, WrittenOff};
    if (row.kind == CaseKind::OverRefunded)
        return {Claimed, Adjusted, Suspense, WrittenOff};
    if (row.kind == CaseKind::PaidTwice)
        return {Refunded, Accepted, Suspense, Adjusted};
    if (row.kind == CaseKind::Chargeback)
        return {Claimed, Accepted, Adjusted, Suspense, WrittenOff};
    if (row.kind == CaseKind::Deleted)
        return {Accepted, TestTraffic, Adjusted, Suspense};
    if (row.fields == FieldSet{Field::Fee})
        return {Claimed, Accepted, Adjusted, WrittenOff};
    switch (row.verdict) {
    case Verdict::MissingBusiness: return {OrderRepaired, Refunded, CarriedOver, TestTraffic, Suspense, Adjusted};
    case Verdict::MissingChannel: return {BooksCorrected, Claimed, CarriedOver, TestTraffic, Suspense, WrittenOff};
    case Verdict::DuplicatePayment: return {Refunded, Suspense, Adjusted};
    case Verdict::Conflict:
    case Verdict::Mismatch: break;
    case Verdict::NoMoney:
    case Verdict::Explained:
    case Verdict::Matched: return {Accepted};
    }
    if (row.fields.contains(Field::Status))
        return {Refunded, OrderRepaired, BooksCorrected, Claimed, Suspense, WrittenOff};
    return {BooksCorrected, Adjusted, Claimed, Accepted, Refunded, Suspense, WrittenOff};
}

bool isForcedLink(Reason reason, const CaseTotals &totals)
{
    return reason == Reason::Linked && !totals.isBalanced();
}

} // namespace

std::vector<Reason> reasonsFor(const CaseRow &row)
{
    std::vector<Reason> reasons = usualReasons(row);
    if (row.kind != CaseKind::Difference) // a finding's key matches, so there is nothing for a bill to settle
        std::erase(reasons, Reason::CarriedOver);
    if (row.key.isRefund())
        std::erase(reasons, Reason::Refunded);
    // Where the channel holds less than our books show, there is nothing to give back and no order to repair.
    if (row.kind == CaseKind::Difference && !row.key.isRefund() && row.delta && row.delta->minor < 0)
        std::erase_if(reasons,
                      [](Reason reason) { return reason == Reason::Refunded || reason == Reason::OrderRepaired; });
    if (row.mayNeedReversing())
        reasons.insert(reasons.begin(), Reason::Reversed);
    reasons.push_back(Reason::Other);
    return reasons;
}

bool isLinkable(const CaseRow &row)
{
    return row.kind == CaseKind::Difference && row.delta && row.delta->minor != 0;
}

void CaseTotals::add(const CaseRow &row)
{
    ++cases;
    atRisk.add(row.atRisk);
    if (row.delta && row.delta->minor != 0)
        (row.delta->minor > 0 ? longSum : shortSum).add(*row.delta);
}

Amounts CaseTotals::remainder() const
{
    Amounts rest = longSum;
    for (const Money &money : shortSum)
        rest.add(money);
    return rest;
}

bool CaseTotals::isBalanced() const
{
    return std::ranges::all_of(remainder(), [](const Money &money) { return money.minor == 0; });
}

Amounts CaseTotals::stake(Reason reason) const
{
    if (reason != Reason::Linked)
        return atRisk;
    Amounts larger = longSum;
    for (const Money &rest : remainder())
        larger.add({std::max<Minor>(0, -rest.minor), rest.currency});
    return larger;
}

void CaseSelection::add(const CaseRow &row)
{
    const std::vector<Reason> own = reasonsFor(row);
    if (cases.empty())
        reasons = own;
    std::erase_if(reasons, [&own](Reason reason) { return std::ranges::count(own, reason) == 0; });
    cases.push_back({row.id, row.revision});
    totals.add(row);
}

bool needsNote(Reason reason, const CaseTotals &totals)
{
    return movesMoney(reason) || reason == Reason::Other || isForcedLink(reason, totals);
}

bool needsApproval(Reason reason, const CaseTotals &totals, const CasePolicy &policy)
{
    return policy.approval && reason != Reason::Answered &&
           (reason == Reason::WrittenOff || isForcedLink(reason, totals) || policy.isAboveLimit(totals.stake(reason)));
}

} // namespace fenhao
