#include "core/engine/kinwatch.h"

#include "core/store/workspace.h"

#include <boost/sort/pdqsort/pdqsort.hpp>

namespace fenhao {
namespace {

// For each index. The rest are read as they are needed, once in a commit.
constexpr std::int64_t kFilterBytes = 4LL * 1024 * 1024;

bool hasChannelSpoken(const Judgement &judgement)
{
    const std::optional<SideView> &view = judgement.views[Side::Channel];
    return view && view->status != Status::Pending;
}

std::string_view paidOrderOf(const Judgement &judgement)
{
    return judgement.money[Side::Channel].empty() ? std::string_view() : judgement.orderNo();
}

/// Those at the front may be in order already.
void sortByHash(std::vector<IndexEntry> &entries)
{
    const auto byHash = [](const IndexEntry &a, const IndexEntry &b) { return a.hash < b.hash; };
    const auto unsorted = std::is_sorted_until(entries.begin(), entries.end(), byHash);
    boost::sort::pdqsort_branchless(unsorted, entries.end(), byHash);
    std::inplace_merge(entries.begin(), unsorted, entries.end(), byHash);
}

IndexExtract extractOf(const HashIndex &index, std::span<const IndexEntry> entries)
{
    std::vector<IndexHash> hashes(entries.size());
    std::ranges::transform(entries, hashes.begin(), &IndexEntry::hash);
    IndexExtract extract(std::move(hashes));
    index.update(extract);
    return extract;
}

} // namespace

KinWatch::KinWatch(Workspace &workspace)
    : m_workspace(workspace)
    , m_orderIndex(workspace.database(), IndexName::Orders, kFilterBytes, 2)
    , m_refundIndex(workspace.database(), IndexName::Refunds, kFilterBytes, 2)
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
        m_paidOrders.emplace_back(hashOfId(order), record);
    if (!orderBefore.empty())
        m_due.push_back(record);
}

void KinWatch::noticeFirstWord(KeyView key, RecordNo record)
{
    (key.isRefund() ? m_refunds : m_payments).emplace_back(hashOfKey({key.channel, key.paymentNo, {}}), record);
}

void KinWatch::prepare()
{
    m_refundIndex.sieve(m_payments);
    sortByHash(m_payments);
    sortByHash(m_paidOrders);
}

void KinWatch::write()
{
    // A payment can come after its refund.
    const IndexExtract refunds = extractOf(m_refundIndex, m_payments);
    for (const IndexEntry &payment : m_payments) {
        if (refunds.count(payment.hash) > 0)
            m_due.push_back(payment.record);
    }
    m_payments.clear();

    for (const IndexEntry &refund : m_refunds)
        m_due.push_back(refund.record);
    m_refundIndex.add(std::exchange(m_refunds, {}));

    sortByHash(m_paidOrders);
    const IndexExtract orders = extractOf(m_orderIndex, m_paidOrders);
    std::vector<IndexEntry> entries;
    entries.reserve(m_paidOrders.size());
    // Two entries are enough to mark an order as shared, however many payments it has.
    std::size_t known = 0;
    for (std::size_t i = 0; i < m_paidOrders.size(); ++i) {
        const IndexEntry &order = m_paidOrders[i];
        const bool isFirst = i == 0 || m_paidOrders[i - 1].hash != order.hash;
        known = isFirst ? orders.count(order.hash) : known + 1;
        if (known < 2)
            entries.push_back(order);
        if (known == 1 || (known > 1 && isFirst))
            m_due.push_back(order.record);
    }
    m_paidOrders.clear();

    m_orderIndex.add(entries);
    std::ranges::sort(m_due); // the queue is in this order
    for (const RecordNo record : std::exchange(m_due, {}))
        m_workspace.checks().add(record);
}

} // namespace fenhao
