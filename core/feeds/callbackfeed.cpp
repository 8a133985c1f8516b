#include "core/feeds/callbackfeed.h"

#include "core/store/index/hashindex.h"
#include "core/store/recordreader.h"
#include "core/store/workspace.h"

namespace fenhao {

CallbackTranslator::CallbackTranslator(const FeedConfig &feed, QString workspacePath)
    : m_reader(CallbackReader::open(feed.callbacks.value()))
    , m_channel(feed.channel)
    , m_workspacePath(std::move(workspacePath))
{}

CallbackTranslator::~CallbackTranslator() = default;

std::array<RawRecords, 3> CallbackTranslator::translate(const RawRecords &callbacks, std::deque<std::string> &storage)
{
    RawRecords events{{}, callbacks.location};
    RawRecords others{{}, callbacks.location, Flaw::NoOrder};
    RawRecords refused{{}, callbacks.location, Flaw::NotGenuine};
    for (const RawRecord &record : callbacks.records) {
        Result<std::vector<CallbackItem>> items =
            attempt([&] { return m_reader->read(Callback::fromRecord(record.bytes), std::nullopt); });
        if (!items) {
            refused.records.push_back(record);
            continue;
        }
        for (CallbackItem &item : *items) {
            if (item.event)
                completeNumbers(*item.event);
            storage.push_back(item.event ? item.event->toRecord("callback", dump(item.evidence))
                                         : dump({{"callback", item.evidence}}));
            (item.event ? events : others).records.push_back(RawRecord::ofLine(storage.back(), record.line));
        }
    }
    return {std::move(events), std::move(others), std::move(refused)};
}

/// A refund whose payment is not known keeps an empty number, and so is quarantined.
void CallbackTranslator::completeNumbers(ChannelEvent &event)
{
    constexpr std::size_t kMostRecent = 200'000;
    if (event.paymentNo.empty() && !event.paymentTxnId.empty()) {
        const auto &known = m_recent.contains(event.paymentTxnId) ? m_recent : m_older;
        const auto found = known.find(event.paymentTxnId);
        event.paymentNo = found != known.end() ? found->second : storedPaymentWith(event.paymentTxnId);
    }
    // Adyen repeats the payment's reference for a refund that was given none, and its report then goes by the refund's
    // id.
    if (event.kind == Kind::Refund && !event.paymentTxnId.empty() &&
        (event.refundNo.empty() || event.refundNo == event.paymentNo))
        event.refundNo = event.channelTxnId;
    if (event.kind == Kind::Payment && !event.paymentNo.empty() && !event.channelTxnId.empty()) {
        if (m_recent.size() == kMostRecent)
            m_older = std::exchange(m_recent, {});
        m_recent[event.channelTxnId] = event.paymentNo;
    }
}

std::string CallbackTranslator::storedPaymentWith(const std::string &txnId)
{
    if (m_workspacePath.isEmpty())
        return {};
    if (!m_workspace)
        m_workspace = std::make_unique<Workspace>(m_workspacePath);
    std::string paymentNo;
    const auto take = [&](const StoredRecord &record) {
        if (record.event && record.event->key.channel == m_channel && !record.event->key.isRefund() &&
            record.event->channelTxnId == txnId)
            paymentNo = record.event->key.paymentNo;
    };
    try {
        m_workspace->read([&] {
            RecordReader reader(*m_workspace);
            for (const RecordNo number : findInIndex(m_workspace->database(), IndexName::Ids, hashOfId(txnId)))
                reader.visit(number, take);
        });
    } catch (const ArchiveAway &) {
        return {};
    }
    return paymentNo;
}

CallbackFeed::CallbackFeed(std::unique_ptr<Feed> carrier, FeedConfig feed, QString workspacePath)
    : m_carrier(std::move(carrier))
    , m_feed(std::move(feed))
    , m_workspacePath(std::move(workspacePath))
{}

FeedRead CallbackFeed::read()
{
    if (!m_translator && m_nextTry.hasExpired()) {
        const Result<void> opened = attempt([this] { m_translator.emplace(m_feed, m_workspacePath); });
        m_error = opened ? QString() : opened.error().text;
        m_nextTry.setRemainingTime(std::chrono::seconds(5));
    }
    if (!m_translator) {
        FeedRead nothing;
        nothing.state = FeedState::Failing;
        nothing.error = m_error;
        return nothing;
    }
    m_storage.clear();
    FeedRead read = m_carrier->read();
    std::vector<RawRecords> stretches = std::exchange(read.further, {});
    stretches.insert(stretches.begin(), {std::exchange(read.records, {}), read.location});
    for (const RawRecords &stretch : stretches)
        std::ranges::move(m_translator->translate(stretch, m_storage), std::back_inserter(read.further));
    return read;
}

} // namespace fenhao
