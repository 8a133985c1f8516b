#include "core/engine/kinwatch.h"

#include "core/store/workspace.h"

#include <boost/sort/pdqsort/pdqsort.hpp>

namespace fenhao {
namespace {

// About a week of ten million orders.
constexpr std::int64_t kFilterBytes = 128LL * 1024 * 1024;

bool hasChannelSpoken(const Judgement &judgement)
{
    const std::optional<SideView> &view = judgement.views[Side::Channel];
    return view && view->status != Status::Pending;
}

std::string_view paidOrderOf(const Judgement &judgement)
{
    return judgement.money[Side::Channel].empty() ? std::string_view() : judgement.orderNo();
}

std::size_t countKin(const HashIndex &index, std::span<const IndexEntry> entries, std::size_t at)
{
    if (at + HashIndex::kLookAhead < entries.size())
        index.expect(entries[at + HashIndex::kLookAhead].hash);
    return index.find(entries[at].hash).size();
}

} // namespace

KinWatch::KinWatch(Workspace &workspace)
    : m_workspace(workspace)
    , m_index(workspace.database(), IndexName::Kin, kFilterBytes, 2)
{}

void KinWatch::noticeMatch(KeyView key, IndexHash hash, std::string_view orderNo, RecordNo record)
{
    if (key.isRefund()) {
        noticeFirstWord(key, record);
        return;
    }
    m_payments.push_back({hash, record});
    if (!orderNo.empty())
        m_paidOrders.push_back({hashOfId(orderNo), record});
}

void KinWatch::notice(KeyView key, const Judgement *before, const Judgement &after, RecordNo record)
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
        m_paidOrders.push_back({hashOfId(order), record});
    if (!orderBefore.empty())
        m_due.push_back(record);
}

void KinWatch::noticeFirstWord(KeyView key, RecordNo record)
{
    (key.isRefund() ? m_refunds : m_payments).push_back({hashOfKey({key.channel, key.paymentNo, {}}), record});
}

void KinWatch::write()
{
    // A payment can come after its refund.
    for (std::size_t i = 0; i < m_payments.size(); ++i) {
        if (countKin(m_index, m_payments, i) > 0)
            m_due.push_back(m_payments[i].record);
    }
    m_payments.clear();

    std::vector<IndexEntry> entries = std::exchange(m_refunds, {});
    for (const IndexEntry &refund : entries)
        m_due.push_back(refund.record);

    boost::sort::pdqsort_branchless(m_paidOrders.begin(), m_paidOrders.end(),
                                    [](const IndexEntry &a, const IndexEntry &b) { return a.hash < b.hash; });
    // Two entries are enough to mark an order as shared, however many payments it has.
    std::size_t known = 0;
    for (std::size_t i = 0; i < m_paidOrders.size(); ++i) {
        const IndexEntry &order = m_paidOrders[i];
        const bool isFirst = i == 0 || m_paidOrders[i - 1].hash != order.hash;
        known = isFirst ? countKin(m_index, m_paidOrders, i) : known + 1;
        if (known < 2)
            entries.push_back(order);
        if (known == 1 || (known > 1 && isFirst))
            m_due.push_back(order.record);
    }
    m_paidOrders.clear();

    m_index.add(entries);
    for (const RecordNo record : std::exchange(m_due, {}))
        m_workspace.checks().add(record);
}

} // namespace fenhao
