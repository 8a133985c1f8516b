#include "core/engine/kinwatch.h"

#include "core/store/workspace.h"

#include <boost/sort/pdqsort/pdqsort.hpp>

namespace fenhao {
namespace {

// The rest are read as they are needed, once in a commit.
constexpr std::int64_t kFilterBytes = 32LL * 1024 * 1024;

bool hasChannelSpoken(const Judgement &judgement)
{
    const std::optional<SideView> &view = judgement.views[Side::Channel];
    return view && view->status != Status::Pending;
}

std::string_view paidOrderOf(const Judgement &judgement)
{
    return judgement.money[Side::Channel].empty() ? std::string_view() : judgement.orderNo();
}

void sortByHash(std::vector<IndexEntry> &entries)
{
    boost::sort::pdqsort_branchless(entries.begin(), entries.end(),
                                    [](const IndexEntry &a, const IndexEntry &b) { return a.hash < b.hash; });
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
    m_payments.emplace_back(hash, record);
    if (!orderNo.empty())
        m_paidOrders.emplace_back(hashOfId(orderNo), record);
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
    sortByHash(m_payments);
    std::vector<std::size_t> kin = m_index.count(m_payments);
    for (std::size_t i = 0; i < m_payments.size(); ++i) {
        if (kin[i] > 0)
            m_due.push_back(m_payments[i].record);
    }
    m_payments.clear();

    std::vector<IndexEntry> entries = std::exchange(m_refunds, {});
    for (const IndexEntry &refund : entries)
        m_due.push_back(refund.record);

    sortByHash(m_paidOrders);
    kin = m_index.count(m_paidOrders);
    entries.reserve(entries.size() + m_paidOrders.size());
    // Two entries are enough to mark an order as shared, however many payments it has.
    std::size_t known = 0;
    for (std::size_t i = 0; i < m_paidOrders.size(); ++i) {
        const IndexEntry &order = m_paidOrders[i];
        const bool isFirst = i == 0 || m_paidOrders[i - 1].hash != order.hash;
        known = isFirst ? kin[i] : known + 1;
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
