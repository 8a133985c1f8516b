#include "core/engine/crosskeycheckplanner.h"

#include "core/store/workspace.h"

namespace fenhao {
namespace {

// A backlog looks up no orders, so even the merges of its own runs can wait.
constexpr IndexPlan kOrderIndex{.longMerge = 1'000'000};
constexpr IndexPlan kRefundIndex{.filterBytesInMemory = 8LL * 1024 * 1024, .mostRuns = 128};

bool hasChannelSpoken(const Judgement &judgement)
{
    const std::optional<SideView> &view = judgement.views[Side::Channel];
    return view && view->status != Status::Pending;
}

std::string_view paidOrderOf(const Judgement &judgement)
{
    return judgement.money[Side::Channel].empty() ? std::string_view() : judgement.orderNo();
}

/// Two entries are enough to mark an order as shared, however many payments it has in a commit.
std::vector<IndexEntry> twoOfEachHash(std::span<const IndexEntry> sorted)
{
    std::vector<IndexEntry> kept;
    kept.reserve(sorted.size());
    for (std::size_t i = 0; i < sorted.size(); ++i) {
        if (i < 2 || sorted[i - 2].hash != sorted[i].hash)
            kept.push_back(sorted[i]);
    }
    return kept;
}

} // namespace

CrossKeyCheckPlanner::CrossKeyCheckPlanner(Workspace &workspace)
    : m_workspace(workspace)
    , m_orderIndex(workspace.database(), IndexName::Orders, kOrderIndex)
    , m_refundIndex(workspace.database(), IndexName::Refunds, kRefundIndex)
{}

void CrossKeyCheckPlanner::noticeMatch(KeyView key, IndexHash hash, std::string_view orderNo, RecordNo record)
{
    if (key.isRefund()) {
        noticeFirstWord(key, record);
        return;
    }
    m_payments.emplace_back(hash, record);
    noticeOrder(key, orderNo, record);
}

void CrossKeyCheckPlanner::noticeOrder(KeyView key, std::string_view orderNo, RecordNo record)
{
    if (!key.isRefund() && !orderNo.empty())
        m_paidOrders.emplace_back(hashOfId(orderNo), record);
}

void CrossKeyCheckPlanner::notice(KeyView key, const Judgement *before, const Judgement &after, RecordNo record)
{
    const bool hadSpoken = before != nullptr && hasChannelSpoken(*before);
    if (!hadSpoken && hasChannelSpoken(after))
        noticeFirstWord(key, record);
    else if (hadSpoken && before->money[Side::Channel] != after.money[Side::Channel])
        m_due.push_back(record);

    const std::string_view orderBefore = before != nullptr ? paidOrderOf(*before) : std::string_view();
    const std::string_view order = paidOrderOf(after);
    if (key.isRefund() || order == orderBefore)
        return;
    if (!order.empty())
        m_paidOrders.emplace_back(hashOfId(order), record);
    if (!orderBefore.empty())
        m_due.push_back(record);
}

void CrossKeyCheckPlanner::noticeFirstWord(KeyView key, RecordNo record)
{
    (key.isRefund() ? m_refunds : m_payments).emplace_back(hashOfKey({key.channel, key.paymentNo, {}}), record);
}

void CrossKeyCheckPlanner::prepare()
{
    m_refundIndex.sieve(m_payments);
    sortByHash(m_payments);
    sortByHash(m_paidOrders);
}

void CrossKeyCheckPlanner::write(Pace pace)
{
    // A payment can arrive after its refund, so each new payment is looked up in the index of refunds.
    sortByHash(m_payments);
    BatchLookup refunds(hashesOf(m_payments));
    m_refundIndex.update(refunds);
    for (const IndexEntry &payment : m_payments) {
        if (refunds.count(payment.hash) > 0)
            m_due.push_back(payment.record);
    }
    m_payments.clear();

    for (const IndexEntry &refund : m_refunds)
        m_due.push_back(refund.record);
    m_refundIndex.add(std::exchange(m_refunds, {}), pace);

    sortByHash(m_paidOrders);
    m_orderIndex.add(twoOfEachHash(m_paidOrders), pace);
    m_paidOrders.clear();

    // The queue's table is ordered by record, so the rows are inserted in that order.
    std::ranges::sort(m_due);
    for (const RecordNo record : std::exchange(m_due, {}))
        m_workspace.checks().add(record);
}

} // namespace fenhao
