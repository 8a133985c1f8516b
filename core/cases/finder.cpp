#include "core/cases/finder.h"

#include "core/matching/staging.h"
#include "core/model/eventcodec.h"
#include "core/store/workspace.h"

namespace fenhao {

Money Family::refunded() const
{
    Money sum{0, payment ? payment->moved.currency : Currency()};
    for (const Standing &refund : refunds) {
        if (refund.moved.currency == sum.currency)
            sum.minor += refund.moved.minor;
    }
    return sum;
}

Finder::Finder(Workspace &workspace)
    : m_workspace(workspace)
    , m_recordReader(workspace)
    , m_rules(workspace.configs().followed())
    , m_retired(workspace.database(), workspace.archives())
{
    for (const IndexName index : allOf<IndexName>())
        m_runs[index] = IndexRun::all(workspace.database(), index);
}

std::vector<RecordNo> Finder::records(IndexName index, IndexHash hash)
{
    std::vector<RecordNo> found = recentRecords(index, hash);
    m_retired.complete(index, hash, found);
    return found;
}

std::vector<RecordNo> Finder::everyRecord(KeyView key)
{
    std::vector<RecordNo> known = records(IndexName::Keys, hashOfKey(key));
    const std::optional<KeyRow> row = m_retired.isEmpty() ? std::nullopt : m_workspace.keys().find(key, known);
    if (!row || agrees(row->outcome.verdict))
        return known;
    // Work on recent days must not need old archives.
    const auto retired = attempt([&] { return m_retired.find(IndexName::Keys, hashOfKey(key)); });
    std::vector<RecordNo> all;
    std::ranges::set_union(known, retired.value_or(known), std::back_inserter(all));
    return all;
}

std::pair<Judgement, KeyRow> Finder::judged(std::span<const Event> events, std::span<const RecordNo> records)
{
    const KeyView key = events.front().key;
    const ChannelConfig &channel = m_rules.channel(key.channel);
    std::optional<KeyRow> stored = m_workspace.keys().find(key, records);
    const Judgement judgement = judgeAsStored(events, channel, stored);
    // The row of a key that is split is that of only one of its parts.
    if (stored && (m_retired.isEmpty() || stored->outcome == judgement.outcome))
        return {judgement, std::move(*stored)};
    KeyRow row = rowOf(key, judgement, m_rules.calendar(channel));
    row.stage = settles(row.outcome.verdict) ? Stage::Settled : Stage::Waiting;
    return {judgement, std::move(row)};
}

std::vector<RecordNo> Finder::recordsFor(const Event &event)
{
    const IndexHash hash = hashOfKey(event.key);
    std::vector<RecordNo> found = recentRecords(IndexName::Keys, hash);
    if (!found.empty() || m_retired.mayHave(hash, event))
        m_retired.complete(IndexName::Keys, hash, found);
    return found;
}

std::vector<RecordNo> Finder::familyRecords(std::string_view channel, std::string_view paymentNo)
{
    std::vector<RecordNo> found = recentRecords(IndexName::Keys, hashOfId(paymentNo), kPaymentPart);
    // Refunds come after their payment, so one that has nothing retired has no retired refund.
    if (m_retired.isEmpty() ||
        (!m_retired.isBridged(found) && !recentRecords(IndexName::Keys, hashOfKey({channel, paymentNo, {}})).empty()))
        return found;
    std::ranges::copy(m_retired.find(IndexName::Keys, hashOfId(paymentNo), kPaymentPart), std::back_inserter(found));
    std::ranges::sort(found);
    return found;
}

std::vector<RecordNo> Finder::recentRecords(IndexName index, IndexHash hash, IndexHash mask)
{
    std::vector<RecordNo> found;
    for (const IndexRun &run : m_runs[index])
        run.find(m_workspace.database(), hash, mask, found);
    std::ranges::sort(found);
    return found;
}

Standing Finder::standing(const Key &key)
{
    std::optional<Standing> found = findStanding(key);
    if (!found)
        throw Failure(tr("Nothing is known of payment %1.").arg(toQString(key.paymentNo)));
    return std::move(*found);
}

std::optional<Standing> Finder::findStanding(const Key &key)
{
    std::string packed;
    const std::vector<RecordNo> candidates = everyRecord(key.view());
    m_recordReader.visitKey(key.view(), candidates,
                            [&packed](const StoredRecord &record) { eventcodec::appendFacts(packed, *record.event); });
    if (packed.empty())
        return std::nullopt;
    return standingOf(key.view(), packed, candidates);
}

Family Finder::family(std::string_view channel, std::string_view paymentNo)
{
    std::map<std::string, std::pair<std::string, std::vector<RecordNo>>> byRefundNo;
    const RecordReader::Visit keep = [&](const StoredRecord &record) {
        if (!record.event || record.event->key.paymentNo != paymentNo || record.event->key.channel != channel)
            return;
        auto &[packed, numbers] = byRefundNo[std::string(record.event->key.refundNo)];
        eventcodec::appendFacts(packed, *record.event);
        numbers.push_back(record.number);
    };
    for (const RecordNo number : familyRecords(channel, paymentNo))
        m_recordReader.visit(number, keep);

    Family family;
    for (const auto &[refundNo, found] : byRefundNo) {
        (refundNo.empty() ? family.payment.emplace() : family.refunds.emplace_back()) =
            standingOf({channel, paymentNo, refundNo}, found.first, found.second);
        if (!refundNo.empty())
            family.refundRecords.push_back(found.second);
    }
    return family;
}

std::vector<Family> Finder::order(const std::string &orderNo)
{
    // A number that more keys than this share is a placeholder, not a real order number.
    constexpr std::size_t kMostKeys = 50;
    std::set<Key> keys;
    collect(orderNo, keys, kMostKeys + 1);
    std::vector<Family> families;
    for (const Key &key : keys.size() > kMostKeys ? std::set<Key>() : keys) {
        if (key.isRefund())
            continue;
        if (Family own = family(key.channel, key.paymentNo); own.payment && own.payment->orderNumbers.contains(orderNo))
            families.push_back(std::move(own));
    }
    return families;
}

void Finder::collect(const std::string &id, std::set<Key> &keys, std::size_t limit)
{
    collectNamed(id, false, keys, limit);
}

void Finder::collectWithdrawn(const std::string &id, std::set<Key> &keys, std::size_t limit)
{
    collectNamed(id, true, keys, limit);
}

void Finder::collectNamed(const std::string &id, bool withdrawn, std::set<Key> &keys, std::size_t limit)
{
    bool isFound = false;
    const RecordReader::Visit keepIfNamed = [&](const StoredRecord &record) {
        const Event *event = record.event ? &*record.event : record.withdrawn;
        if (event != nullptr && (event->key.paymentNo == id || event->key.refundNo == id || event->orderNo == id ||
                                 event->channelTxnId == id)) {
            keys.insert(Key::copyOf(event->key));
            isFound = true;
        }
    };
    const auto search = [&](const auto &recordsIn) {
        for (const auto &[index, mask] : {std::pair(IndexName::Keys, kPaymentPart), {IndexName::Ids, kWholeHash}}) {
            for (const RecordNo number : recordsIn(index, mask)) {
                if (keys.size() < limit && m_recordReader.isWithdrawn(number) == withdrawn)
                    m_recordReader.visit(number, keepIfNamed);
            }
        }
    };
    search([&](IndexName index, IndexHash mask) { return recentRecords(index, hashOfId(id), mask); });
    try {
        search([&](IndexName index, IndexHash mask) { return m_retired.find(index, hashOfId(id), mask); });
    } catch (const ArchiveAway &) {
        // Work on recent days must not need old archives, but "nothing was found" would be a claim about them.
        if (!isFound && keys.size() < limit && !withdrawn)
            throw;
    }
}

void Finder::collect(Minor amount, Instant from, Instant to, std::set<Key> &keys, std::size_t limit)
{
    const RecordReader::Visit keepIfAlike = [&](const StoredRecord &record) {
        const auto &event = record.event;
        const auto isAmount = [&](std::int64_t minor) { return Money{minor, event->currency}.scaled() == amount; };
        // A customer knows what they paid, which is the amount less any coupon.
        if (event && keys.size() < limit && event->time >= from && event->time <= to &&
            (isAmount(event->amount) || isAmount(event->amount - event->discount.value_or(0))) &&
            !records(IndexName::Keys, hashOfKey(event->key)).empty())
            keys.insert(Key::copyOf(event->key));
    };
    for (const RecordNo first : m_workspace.recordLog().between(from, to)) {
        if (keys.size() < limit)
            m_recordReader.visitBlock(first, keepIfAlike);
    }
}

void Finder::collectEnding(const std::string &digits, Instant from, Instant to, std::set<Key> &keys, std::size_t limit)
{
    const RecordReader::Visit keepIfEnding = [&](const StoredRecord &record) {
        const auto &event = record.event;
        const auto endsSo = [&digits](std::string_view id) { return id.ends_with(digits); };
        if (event && event->time >= from && event->time <= to &&
            std::ranges::any_of(
                std::array{event->key.paymentNo, event->key.refundNo, event->orderNo, event->channelTxnId}, endsSo) &&
            !records(IndexName::Keys, hashOfKey(event->key)).empty())
            keys.insert(Key::copyOf(event->key));
    };
    for (const RecordNo first : m_workspace.recordLog().between(from, to)) {
        if (keys.size() >= limit)
            return;
        const std::shared_ptr<const OpenBlock> block = m_workspace.recordLog().blockOf(first);
        for (RecordNo number = first; block->holds(number) && keys.size() < limit; ++number) {
            // Looking through a record's bytes is far quicker than reading it as an event.
            if (block->record(number).bytes.find(digits) != std::string_view::npos)
                m_recordReader.visit(*block, number, keepIfEnding);
        }
    }
}

Standing Finder::standingOf(KeyView key, std::string_view packed, std::span<const RecordNo> candidates)
{
    Standing standing;
    const std::vector<Event> events = eventcodec::takeAllFacts(packed, key);
    for (const Event &event : events) {
        if (!event.orderNo.empty())
            standing.orderNumbers.emplace(event.orderNo);
    }
    auto [judgement, row] = judged(events, candidates);
    standing.row = std::move(row);
    for (const Side side : allOf<Side>()) {
        if (const auto &view = judgement.views[side])
            standing.statuses[side] = view->status;
    }
    const std::optional<SideView> &theirs = judgement.views[Side::Channel];
    standing.charge = (theirs ? theirs->amount : judgement.outcome.amount).abs();
    const Amounts &moved = judgement.money[Side::Channel];
    standing.moved = moved.empty() ? Money{0, judgement.outcome.amount.currency} : moved.begin()->abs();
    return standing;
}

} // namespace fenhao
