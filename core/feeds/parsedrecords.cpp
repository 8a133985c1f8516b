#include "core/feeds/parsedrecords.h"

#include "core/base/sha256.h"
#include "core/feeds/registryframe.h"
#include "core/model/eventcodec.h"

namespace fenhao {
namespace {

constexpr std::int64_t kTimesSampled = 15;

} // namespace

std::size_t ParsedRecords::bytes() const
{
    std::size_t sum = packed.size();
    for (const RecordBlock &block : blocks)
        sum += block.data.size();
    for (const QuarantineRow &row : rejected)
        sum += sizeof row + row.raw.size();
    return sum;
}

ParsedRecordsBuilder::ParsedRecordsBuilder(const Config &config, std::set<std::string, std::less<>> channels)
    : m_reader(config)
    , m_channels(std::move(channels))
{
    for (const auto &[name, channel] : config.channels)
        m_configured.insert(name);
    for (const FeedConfig &feed : config.feeds)
        m_configured.insert(feed.channel);
}

ParsedRecords ParsedRecordsBuilder::parse(const Origin &origin, std::span<const RawRecord> records, const auto &keep)
{
    ParsedRecords chunk;
    chunk.origin = origin;
    chunk.events.reserve(records.size());
    std::size_t packedSize = 0;
    std::vector<Instant> lastTimes;
    const EventReader::Context context = m_reader.contextOf(origin);
    for (const RawRecord &record : records) {
        const RecordNo number = chunk.records++;
        const auto event = read(record, context);
        keep(record, event ? std::optional(event->time) : std::nullopt);
        if (!event && event.error().isQuarantined()) {
            chunk.rejected.push_back({number, origin.feed, origin.location, record.line, origin.receivedAt,
                                      event.error(), std::string(record.bytes), origin.importId});
        } else if (!event) {
            chunk.others.add(event.error());
        }
        if (!event)
            continue;
        ParsedRecords::ParsedEvent &parsed = chunk.events.emplace_back();
        parsed.record = number;
        parsed.hash = hashOfKey(event->key);
        parsed.change = m_reader.lastChange();
        parsed.offset = static_cast<std::uint32_t>(packedSize);
        if (const std::size_t most = packedSize + eventcodec::mostBytesOf(*event); most > m_packed.size())
            m_packed.resize(2 * most);
        packedSize = static_cast<std::size_t>(eventcodec::putEvent(&m_packed[packedSize], *event) - m_packed.data());
        if (number + kTimesSampled >= std::ssize(records))
            lastTimes.push_back(event->time);
    }
    chunk.packed = m_packed.substr(0, packedSize);

    if (!lastTimes.empty()) {
        std::sort(lastTimes.begin(), lastTimes.end());
        chunk.reached = lastTimes[lastTimes.size() / 2];
    }
    return chunk;
}

ParsedRecords ParsedRecordsBuilder::build(const Origin &origin, std::span<const RawRecord> records)
{
    std::vector<RecordBlock> blocks;
    ParsedRecords chunk = parse(origin, records, [&](const RawRecord &record, std::optional<Instant> time) {
        m_writer.add(record, time);
        if (m_writer.isFull())
            blocks.push_back(m_writer.finish(origin));
    });
    if (!m_writer.isEmpty())
        blocks.push_back(m_writer.finish(origin));
    chunk.blocks = std::move(blocks);
    return chunk;
}

ParsedRecords ParsedRecordsBuilder::adopt(RecordBlock block, std::span<const RawRecord> records)
{
    ParsedRecords chunk = parse(block.origin, records, [&block](const RawRecord &, std::optional<Instant> time) {
        if (time) {
            block.earliest = std::min(*time, block.earliest.value_or(*time));
            block.latest = std::max(block.latest, time);
        }
    });
    block.digest = Sha256::of(block.data);
    chunk.blocks.push_back(std::move(block));
    return chunk;
}

tl::expected<Event, Rejection> ParsedRecordsBuilder::read(const RawRecord &record, const EventReader::Context &context)
{
    auto event = m_reader.readIn(context, record);
    if (!event && context.feed != nullptr && context.feed->type == FeedType::Kafka)
        registry::explain(record.bytes, event.error());
    if (!event || m_channels.contains(event->key.channel))
        return event;
    const Key key = Key::copyOf(event->key);
    if (m_channels.size() < kMaxChannels || m_configured.contains(key.channel))
        m_channels.insert(key.channel);
    else
        event =
            tl::unexpected(Rejection{Flaw::TooManyChannels, Field::Channel, key.channel, key.channel, key.paymentNo});
    return event;
}

} // namespace fenhao
