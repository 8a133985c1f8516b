#pragma once

#include "core/model/verdict.h"
#include "core/store/index/hashindex.h"

namespace fenhao {

class Workspace;

/// Picks out the few payments that need a check across keys, such as those with refunds, and queues them in the
/// CheckQueue. It also indexes each paid payment under its order, for the OrderSweep, and each refund under its
/// payment.
class CrossKeyCheckPlanner
{
public:
    /// Must be constructed inside a write transaction.
    explicit CrossKeyCheckPlanner(Workspace &workspace);

    /// Notes a new key that both sides report as a success.
    void noticeMatch(KeyView key, IndexHash hash, std::string_view orderNo, RecordNo record);
    /// Notes the order of a payment that the channel had already reported without one.
    void noticeOrder(KeyView key, std::string_view orderNo, RecordNo record);

    /// Notes that a key was judged. `before` is its earlier judgement, or null for a new key.
    void notice(KeyView key, const Judgement *before, const Judgement &after, RecordNo record);

    /// Filters and sorts what was noticed so far, to shorten write(). It does not touch the database, so it can run
    /// while another thread uses that.
    void prepare();
    /// Queues the checks for what was noticed, and adds to both indexes. Call it inside a write transaction.
    void write(Pace pace);
    bool isMerging() const { return m_orderIndex.isMerging() || m_refundIndex.isMerging(); }

private:
    void noticeFirstWord(KeyView key, RecordNo record);

    Workspace &m_workspace;
    HashIndex m_orderIndex;
    HashIndex m_refundIndex;
    std::vector<IndexEntry> m_payments;
    std::vector<IndexEntry> m_refunds;
    std::vector<IndexEntry> m_paidOrders;
    std::vector<RecordNo> m_due;
};

} // namespace fenhao
