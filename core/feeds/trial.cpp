#include "core/feeds/trial.h"

#include "core/feeds/callbackfeed.h"
#include "core/feeds/link.h"
#include "core/feeds/registryframe.h"
#include "core/formats/eventreader.h"
#include "core/formats/json/envelope.h"

#include <QCoreApplication>
#include <QDeadlineTimer>

namespace fenhao {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kRecordsShown = 50;
constexpr std::size_t kMostColumns = 200;

void fromFile(const FeedConfig &feed, const Config &config, Delivery &delivery)
{
    const std::unique_ptr<Feed> file = openFeed(feed, {}, config, Instant::max());
    const FeedRead read = file->read();
    if (read.state == FeedState::Missing)
        throw Failure(QCoreApplication::translate("FeedTrial", "%1 does not exist").arg(feed.path));
    if (read.state == FeedState::Failing)
        throw Failure(read.error);
    for (const RawRecord &record : read.records)
        delivery.add(read.location, record);
}

Delivery firstDelivery(const FeedConfig &feed, const Config &config)
{
    Delivery delivery;
    if (!feed.connection) {
        fromFile(feed, config, delivery);
        return delivery;
    }
    Connection connection = *feed.connection;
    connection.values.erase(Option::Start);
    const std::unique_ptr<Link> link = Link::open(connection, {}, feed.callbacks);
    // A webhook has no earlier records to read, so the trial waits for someone to send one.
    const bool waits = connection.connector == Connector::Webhook;
    const QDeadlineTimer deadline(waits ? 8s : connection.seconds(Option::Timeout) + 1s);
    while (delivery.messages.empty() && (waits || !delivery.atEnd) && !deadline.hasExpired())
        delivery = link->next();
    if (!delivery.complaint.isEmpty())
        throw Failure(delivery.complaint);
    return delivery;
}

FeedTrial tryCallbacks(const FeedConfig &feed, const std::vector<RawRecord> &records, const Config &config)
{
    std::deque<std::string> storage;
    EventReader reader(config);
    FeedTrial trial;
    for (const RawRecords &stretch : CallbackTranslator(feed, {}).translate({records}, storage)) {
        const Origin origin{.feed = feed.name,
                            .side = Side::Channel,
                            .channel = feed.channel.empty() ? feed.name : feed.channel,
                            .layout = Layout{.setAside = stretch.setAside}.toText()};
        for (const RawRecord &record : stretch.records)
            trial.rows.push_back(EventRow::of(record.line, reader.read(record, origin)));
    }
    return trial;
}

void addCell(TableSample &sample, const std::string &name, const std::string &value)
{
    const auto column = static_cast<std::size_t>(std::ranges::find(sample.header, name) - sample.header.begin());
    if (column >= kMostColumns)
        return;
    if (column == sample.header.size())
        sample.header.push_back(name);
    sample.rows.back().resize(sample.header.size());
    sample.rows.back()[column] = value;
}

void addToSample(std::string_view record, FeedTrial &trial)
{
    const Envelope envelope = Envelope::open(record);
    const bool isChange = !envelope.table.empty() || envelope.schema.exists();
    if (isChange && !trial.binlog && envelope.action != Envelope::Action::None)
        trial.binlog = {.table = envelope.table};
    if (trial.binlog && trial.binlog->table != envelope.table)
        return;
    trial.sample.rows.emplace_back();
    for (const auto &[name, value] : envelope.row.all) {
        if (isChange || !value.isObject())
            addCell(trial.sample, name, value.text());
        for (const auto &[inner, own] : (isChange ? JsonPart() : value).members().all)
            addCell(trial.sample, std::string(name).append(".").append(inner), own.text());
    }
}

} // namespace

FeedTrial tryFeed(const FeedConfig &feed, Config config)
{
    config.feeds = {feed};
    const Delivery delivery = firstDelivery(feed, config);
    std::vector<RawRecord> records;
    for (const auto &[location, messages] : delivery.messages) {
        for (const Delivery::Message &message : messages)
            records.push_back({message.bytes, message.line, message.cut});
    }
    records.resize(std::min(records.size(), kRecordsShown));
    if (feed.callbacks)
        return tryCallbacks(feed, records, config);
    std::deque<std::string> separated;
    if (config.readsBinlog(feed.mapping))
        separateRows(records, separated);

    const Origin origin{.feed = feed.name,
                        .side = feed.side,
                        .channel = feed.channel,
                        .layout = Layout{.mapping = feed.mapping}.toText()};
    EventReader reader(config);
    JsonRecordParser parser;
    FeedTrial trial;
    for (const RawRecord &record : records) {
        tl::expected<Event, Rejection> event = reader.read(record, origin);
        if (!event && feed.type == FeedType::Kafka)
            registry::explain(record.bytes, event.error());
        trial.rows.push_back(EventRow::of(record.line, event));
        if (parser.isCompleteObject(record.bytes))
            addToSample(record.bytes, trial);
    }
    for (std::vector<std::string> &row : trial.sample.rows)
        row.resize(trial.sample.header.size());
    trial.needsBinlogMapping = trial.binlog && !config.readsBinlog(feed.mapping);
    return trial;
}

} // namespace fenhao
