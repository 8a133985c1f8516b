#include "core/cases/checkscreen.h"

#include "core/model/eventcodec.h"
#include "core/store/index/batchlookup.h"
#include "core/store/index/retiredindex.h"
#include "core/store/recordscan.h"
#include "core/store/workspace.h"

#include <map>
#include <set>
#include <unordered_map>

namespace fenhao {
namespace {

// A payment with more records than this, its refunds' included, is left for its own check.
constexpr std::size_t kMostRecords = 64;

class Screen
{
public:
    explicit Screen(Workspace &workspace)
        : m_workspace(workspace)
        , m_scan(workspace)
        , m_endOfArchived(workspace.recordLog().endOfArchived())
        , m_retired(workspace.database(), workspace.archives())
    {}

    std::vector<RecordNo> run(std::span<const RecordNo> records)
    {
        read({records.begin(), records.end()});
        std::vector<IndexHash> payments;
        for (const RecordNo record : records) {
            if (const std::optional<Event> event = eventAt(record))
                payments.push_back(hashOfKey(paymentOf(*event)));
        }
        m_refunds = lookUp(IndexName::Refunds, payments);
        read(recordsIn(m_refunds));

        std::vector<IndexHash> keys = payments;
        for (const IndexEntry &entry : m_refunds.entries()) {
            if (const std::optional<Event> refund = eventAt(entry.record))
                keys.push_back(hashOfKey(refund->key));
        }
        m_keys = lookUp(IndexName::Keys, std::move(keys));
        read(recordsIn(m_keys));

        std::vector<IndexHash> orders;
        for (const IndexEntry &entry : m_keys.entries()) {
            if (const std::optional<Event> event = eventAt(entry.record);
                event && !event->key.isRefund() && !event->orderNo.empty())
                orders.push_back(hashOfId(event->orderNo));
        }
        m_orders = lookUp(IndexName::Orders, std::move(orders));

        std::vector<RecordNo> left;
        std::ranges::copy_if(records, std::back_inserter(left), [this](RecordNo record) { return !isIdle(record); });
        return left;
    }

private:
    struct Read
    {
        std::string packed;
        bool withdrawn = false;
    };

    static KeyView paymentOf(const Event &event) { return {event.key.channel, event.key.paymentNo, {}}; }

    static std::vector<RecordNo> recordsIn(const BatchLookup &lookup)
    {
        std::vector<RecordNo> records;
        for (const IndexEntry &entry : lookup.entries()) {
            if (lookup.count(entry.hash) <= kMostRecords)
                records.push_back(entry.record);
        }
        return records;
    }

    BatchLookup lookUp(IndexName index, std::vector<IndexHash> hashes)
    {
        BatchLookup lookup(std::move(hashes));
        lookup.update(m_workspace.database(), index);
        return lookup;
    }

    /// Archives are slow to open, so what may lie in one is not read, and its check is not ruled out.
    void read(std::vector<RecordNo> records)
    {
        std::erase_if(records,
                      [this](RecordNo record) { return record <= m_endOfArchived || m_read.contains(record); });
        std::ranges::sort(records);
        records.erase(std::unique(records.begin(), records.end()), records.end());
        for (const RecordNo record : records)
            m_read[record];
        // The loop above made every entry of m_read, so the scan's threads never insert into the map and need no lock.
        m_scan.visitRecords(records, [this](std::size_t /*worker*/, const StoredRecord &record) {
            Read &own = m_read.at(record.number);
            own.withdrawn = record.withdrawn != nullptr;
            if (const Event *event = record.event ? &*record.event : record.withdrawn)
                eventcodec::appendEvent(own.packed, *event);
        });
    }

    std::optional<Event> eventAt(RecordNo record) const
    {
        const auto found = m_read.find(record);
        if (found == m_read.end() || found->second.packed.empty())
            return std::nullopt;
        std::string_view packed = found->second.packed;
        const KeyView key = eventcodec::takeKey(packed);
        return eventcodec::takeFacts(packed, key);
    }

    /// Returns the key's events that count, or nothing if some of its records were not read.
    std::optional<std::vector<Event>> eventsOf(KeyView key) const
    {
        std::vector<Event> events;
        for (const IndexEntry &entry : m_keys.entriesOf(hashOfKey(key))) {
            const std::optional<Event> event = eventAt(entry.record);
            if (!event)
                return std::nullopt;
            if (event->key == key && !m_read.at(entry.record).withdrawn)
                events.push_back(*event);
        }
        return events;
    }

    bool mayBeRetired(KeyView key)
    {
        if (m_retired.isEmpty())
            return false;
        const std::vector<RecordNo> records = m_keys.recordsOf(hashOfKey(key));
        return records.empty() || m_retired.isBridged(records);
    }

    /// Whether the record's check would find nothing, and has nothing to clear.
    bool isIdle(RecordNo record)
    {
        const std::optional<Event> event = eventAt(record);
        if (!event)
            return false;
        const KeyView payment = paymentOf(*event);
        if (mayBeRetired(payment))
            return false;
        const std::optional<std::vector<Event>> events = eventsOf(payment);
        const auto isShared = [this](const Event &own) {
            return !own.orderNo.empty() && m_orders.count(hashOfId(own.orderNo)) > 1;
        };
        if (!events || !m_workspace.cases().about(payment).empty() || std::ranges::any_of(*events, isShared))
            return false;
        const std::optional<std::vector<Event>> refunds = refundsOf(payment);
        if (!refunds || isUpToAClosedDay(*event) ||
            std::ranges::any_of(event->key.isRefund() ? *refunds : *events,
                                [this](const Event &own) { return isUpToAClosedDay(own); }))
            return false;
        const std::optional<SideView> paid = viewOf(*events, Side::Channel);
        if (!paid)
            return true;
        const Minor taken = paid->succeeded() && paid->conflicts.empty() ? paid->amount.minor : 0;
        return mostRefunded(*refunds) <= taken;
    }

    /// Returns the events of each refund that the channel has reported on, one refund after another.
    std::optional<std::vector<Event>> refundsOf(KeyView payment) const
    {
        if (m_refunds.count(hashOfKey(payment)) > kMostRecords)
            return std::nullopt;
        std::vector<Event> all;
        for (const IndexEntry &entry : m_refunds.entriesOf(hashOfKey(payment))) {
            const std::optional<Event> refund = eventAt(entry.record);
            const std::optional<std::vector<Event>> events = refund ? eventsOf(refund->key) : std::nullopt;
            if (!events)
                return std::nullopt;
            all.insert(all.end(), events->begin(), events->end());
        }
        return all;
    }

    /// Adds up every distinct amount that the channel ever gave for each part and id of each refund, which is at least
    /// what any reading of them comes to.
    static Minor mostRefunded(std::span<const Event> refunds)
    {
        std::set<std::tuple<KeyView, std::string_view, std::string_view, std::int64_t>> amounts;
        Minor sum = 0;
        for (const Event &event : refunds) {
            if (event.side == Side::Channel && event.status == Status::Success &&
                amounts.emplace(event.key, event.part, event.channelTxnId, event.amount).second)
                sum += magnitude(event.amount);
        }
        return sum;
    }

    /// A closed day's bill has to confirm a late match.
    bool isUpToAClosedDay(const Event &event)
    {
        const auto [end, isNew] = m_endOfClosed.try_emplace(std::string(event.key.channel));
        if (const std::optional<Day> day = isNew ? m_workspace.comparisons().lastClosedDay(end->first) : std::nullopt)
            end->second =
                Calendar(m_workspace.configs().read(m_workspace.state().appliedConfig).channel(end->first)).endOf(*day);
        return event.time < end->second;
    }

    Workspace &m_workspace;
    RecordScan m_scan;
    RecordNo m_endOfArchived;
    RetiredIndex m_retired;
    std::unordered_map<RecordNo, Read> m_read;
    BatchLookup m_refunds;
    BatchLookup m_keys;
    BatchLookup m_orders;
    std::map<std::string, std::optional<Instant>> m_endOfClosed;
};

} // namespace

std::vector<RecordNo> screenChecks(Workspace &workspace, std::span<const RecordNo> records)
{
    return Screen(workspace).run(records);
}

} // namespace fenhao
