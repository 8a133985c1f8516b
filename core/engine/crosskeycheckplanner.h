#pragma once

#include "core/model/verdict.h"
#include "core/store/index/hashindex.h"

namespace fenhao {

class Workspace;

/// Picks out the few payments that need a check across keys, such as those with refunds, and files each paid one under
/// its order for the OrderSweep.
class CrossKeyCheckPlanner
{
public:
    /// Inside a write transaction.
    explicit CrossKeyCheckPlanner(Workspace &workspace);

    /// A new key that both sides have as a success.
    void noticeMatch(KeyView key, IndexHash hash, std::string_view orderNo, RecordNo record);

    /// `before` is null for a new key.
    void notice(KeyView key, const Judgement *before, const Judgement &after, RecordNo record);

    /// Spares write() most of its work on what was noticed so far. It does not touch the database.
    void prepare();
    /// Queues the checks for what was noticed. Inside a write transaction.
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
