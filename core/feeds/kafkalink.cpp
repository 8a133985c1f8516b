#include "core/feeds/links.h"
#include "core/feeds/registryframe.h"
#include "core/net/kafkaclient.h"

#include <QDeadlineTimer>
#include <QRegularExpression>

#include <xxhash.h>

namespace fenhao {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kMessagesAtOnce = 4000;
constexpr int kPollMs = 100;
/// A partition whose broker has gone looks like an idle one, so the partitions' ends are asked for this often.
constexpr Duration kSurveyEvery = 3s;
/// Before 2.6.1, librdkafka sends its SCRAM nonce twice, which Kafka 4 refuses as it does a wrong password.
constexpr int kFirstWithRightScram = 0x02060100;

using kafka::Owned;

/// Reads every partition of a topic from offsets of its own. It joins no consumer group and commits nothing to Kafka.
/// An offset means nothing in another cluster, or in a topic that was made anew. So each partition resumes at the last
/// message that was read, and if that is not the same message, the whole topic is read from its start.
class KafkaLink final : public Link
{
    Q_DECLARE_TR_FUNCTIONS(KafkaLink)

public:
    KafkaLink(const Connection &connection, Json position)
        : m_position(std::move(position))
        , m_topicName(connection.text(Option::Topic).toStdString())
        , m_timeoutMs(static_cast<int>(connection.seconds(Option::Timeout).count()))
        , m_isNew(!m_position.contains("offsets"))
        , m_fromLatest(connection.text(Option::Start) == u"latest")
        , m_usesScram(
              settingsOf(connection)[QStringLiteral("sasl.mechanism")].startsWith(u"SCRAM", Qt::CaseInsensitive))
        , m_client(connect(connection))
        , m_topic(rd_kafka_topic_new(m_client.get(), m_topicName.c_str(), nullptr))
        , m_queue(rd_kafka_queue_new(m_client.get()))
    {
        if (!m_topic)
            refuse(rd_kafka_last_error());
        m_position.emplace("offsets", Json::object());
        m_position.emplace("last", Json::object());
    }

    ~KafkaLink() override { stopAll(); }
    Q_DISABLE_COPY_MOVE(KafkaLink)

    Delivery next() override
    {
        Delivery delivery;
        const bool wasAway = m_awayTooLong.hasExpired();
        if (!m_nextSurvey.hasExpired() && !wasAway)
            consume(delivery);
        rd_kafka_poll(m_client.get(), 0);
        // The client reconnects by itself, and what answers after a break or a long pause may not be the same topic.
        if (std::exchange(m_disturbed, false) || wasAway) {
            delivery = {};
            stopAll();
        }
        if (m_partitions.empty() || m_nextSurvey.hasExpired())
            survey(delivery);
        if (std::ranges::any_of(m_partitions, [](const auto &own) { return own.second.isForeign; }))
            startAnew(delivery);
        m_awayTooLong.setRemainingTime(kSurveyEvery);

        std::int64_t unread = 0;
        bool checking = false;
        for (const auto &[id, partition] : m_partitions) {
            unread += std::max<std::int64_t>(0, partition.end - partition.next);
            checking = checking || partition.checking;
            m_position["offsets"][std::to_string(id)] = partition.next;
            if (partition.last)
                m_position["last"][std::to_string(id)] = *partition.last;
        }
        delivery.unreadRecords = unread;
        delivery.atEnd = unread == 0 && !checking;
        delivery.position = dump(m_position);
        return delivery;
    }

private:
    using Offsets = std::map<std::int32_t, std::int64_t>;

    /// A message's offset and its digest.
    using Landmark = std::pair<std::int64_t, std::uint64_t>;

    struct Partition
    {
        QString location;
        std::int64_t next = 0;
        std::int64_t end = 0;
        std::optional<Landmark> last{};
        /// Reading began before `next`, and has not yet reached the last message that was read, to verify it.
        bool checking = false;
        bool isForeign = false;
    };

    static kafka::Settings settingsOf(const Connection &connection)
    {
        kafka::Settings settings = kafka::settingsOf(connection);
        settings.insert({{QStringLiteral("fetch.wait.max.ms"), QString::number(kPollMs)},
                         {QStringLiteral("queued.max.messages.kbytes"), QStringLiteral("32768")},
                         {QStringLiteral("queued.min.messages"), QStringLiteral("1000000")}});
        // These settings are what keeps messages from being lost, so the user's own cannot override them.
        settings[QStringLiteral("auto.offset.reset")] = QStringLiteral("error");
        settings[QStringLiteral("enable.partition.eof")] = QStringLiteral("true");
        for (const char *name : {"enable.auto.commit", "auto.commit.enable", "enable.auto.offset.store"})
            settings[QLatin1String(name)] = QStringLiteral("false");
        return settings;
    }

    rd_kafka_t *connect(const Connection &connection)
    {
        return kafka::open(RD_KAFKA_CONSUMER, settingsOf(connection), [this](rd_kafka_conf_t *conf) {
            rd_kafka_conf_set_opaque(conf, this);
            rd_kafka_conf_set_error_cb(conf, [](rd_kafka_t *, int code, const char *reason, void *link) {
                static_cast<KafkaLink *>(link)->hear(code, QString::fromUtf8(reason));
            });
        });
    }

    void hear(int code, QString complaint)
    {
        static const QRegularExpression timing(QStringLiteral(R"( \(after \d+ms.*$)"));
        m_disturbed = true;
        m_loginFailed = m_loginFailed || code == RD_KAFKA_RESP_ERR__AUTHENTICATION || complaint.contains(u"SASL");
        if (code != RD_KAFKA_RESP_ERR__ALL_BROKERS_DOWN)
            m_lastComplaint = complaint.remove(timing);
    }

    /// A failed call only says that it timed out, so the client's last reported error is given as the cause.
    [[noreturn]] void refuse(rd_kafka_resp_err_t error)
    {
        rd_kafka_poll(m_client.get(), 0);
        const bool local = error < RD_KAFKA_RESP_ERR__END && !m_lastComplaint.isEmpty();
        const QString cause = local ? m_lastComplaint : QString::fromUtf8(rd_kafka_err2str(error));
        if (m_loginFailed && m_usesScram && rd_kafka_version() < kFirstWithRightScram)
            throw Failure(KafkaLink::tr("%1. If the broker is Kafka 4 or later, logging in by SCRAM needs librdkafka "
                                        "2.6.1 or later, and this is %2")
                              .arg(cause, QString::fromLatin1(rd_kafka_version_str())));
        throw Failure(cause);
    }

    void check(rd_kafka_resp_err_t error)
    {
        if (error != RD_KAFKA_RESP_ERR_NO_ERROR)
            refuse(error);
    }

    std::int32_t countPartitions()
    {
        const rd_kafka_metadata_t *answer = nullptr;
        check(rd_kafka_metadata(m_client.get(), 0, m_topic.get(), &answer, m_timeoutMs));
        const Owned<const rd_kafka_metadata_t, rd_kafka_metadata_destroy> metadata(answer);
        if (metadata->topic_cnt == 0 || metadata->topics->err == RD_KAFKA_RESP_ERR_UNKNOWN_TOPIC_OR_PART)
            throw Failure(KafkaLink::tr("there is no topic named “%1”").arg(toQString(m_topicName)));
        check(metadata->topics->err);
        return metadata->topics->partition_cnt;
    }

    /// `edge` is RD_KAFKA_OFFSET_BEGINNING or RD_KAFKA_OFFSET_END.
    Offsets offsetsAt(std::int64_t edge, std::int32_t partitions)
    {
        const Owned<rd_kafka_topic_partition_list_t, rd_kafka_topic_partition_list_destroy> list(
            rd_kafka_topic_partition_list_new(partitions));
        for (std::int32_t id = 0; id < partitions; ++id)
            rd_kafka_topic_partition_list_add(list.get(), m_topicName.c_str(), id)->offset = edge;
        check(rd_kafka_offsets_for_times(m_client.get(), list.get(), m_timeoutMs));
        Offsets offsets;
        for (const rd_kafka_topic_partition_t &own : std::span(list->elems, static_cast<std::size_t>(list->cnt))) {
            check(own.err);
            if (own.offset < 0) // The request skips a partition that has no leader.
                throw Failure(KafkaLink::tr("partition %1 has no broker").arg(own.partition));
            offsets[own.partition] = own.offset;
        }
        return offsets;
    }

    /// Returns an empty string if the brokers give no cluster id.
    std::string clusterId()
    {
        char *id = rd_kafka_clusterid(m_client.get(), 0);
        std::string text = id != nullptr ? id : "";
        rd_kafka_mem_free(m_client.get(), id);
        return text;
    }

    void stopAll()
    {
        for (const auto &[id, partition] : std::exchange(m_partitions, {}))
            rd_kafka_consume_stop(m_topic.get(), id);
    }

    void survey(Delivery &delivery)
    {
        const std::int32_t count = countPartitions();
        const std::string cluster = clusterId();
        // A topic never loses a partition, so a stored offset for one that does not exist means another topic.
        const bool isForeign = m_position["offsets"].contains(std::to_string(count)) ||
                               (!cluster.empty() && m_position.value("cluster", cluster) != cluster);
        if (!cluster.empty())
            m_position["cluster"] = cluster;
        if (isForeign)
            startAnew(delivery);
        else
            startPartitions(count, delivery);
        m_isNew = m_loginFailed = false;
        m_lastComplaint.clear();
        m_nextSurvey.setRemainingTime(kSurveyEvery);
    }

    void startAnew(Delivery &delivery)
    {
        stopAll();
        m_position["offsets"] = m_position["last"] = Json::object();
        startPartitions(countPartitions(), delivery);
        delivery.lost = 0;
    }

    /// Starts the partitions that are not being read yet, and updates the end offsets of all.
    void startPartitions(std::int32_t count, Delivery &delivery)
    {
        const Offsets ends = offsetsAt(RD_KAFKA_OFFSET_END, count);
        const Offsets starts =
            count > std::ssize(m_partitions) ? offsetsAt(RD_KAFKA_OFFSET_BEGINNING, count) : Offsets();
        for (const auto &[id, end] : ends) {
            if (!m_partitions.contains(id))
                start(id, starts.at(id), end, delivery);
            m_partitions[id].end = end;
        }
    }

    void start(std::int32_t id, std::int64_t first, std::int64_t end, Delivery &delivery)
    {
        const std::string name = std::to_string(id);
        Partition partition{QStringLiteral("%1/%2").arg(toQString(m_topicName)).arg(id), m_fromLatest ? end : first};
        if (!m_isNew)
            partition.next = m_position["offsets"].value(name, std::int64_t{0});
        if (m_position["last"].contains(name))
            partition.last = m_position["last"][name].get<Landmark>();
        partition.isForeign = partition.next > end;
        if (partition.next < first) // Retention has deleted messages that were never read.
            delivery.lost = delivery.lost.value_or(0) + first - partition.next;
        if (partition.next < first || partition.isForeign || (partition.last && partition.last->first < first)) {
            partition.next = first;
            partition.last.reset();
            m_position["last"].erase(name);
        }
        // If no last message is known, the one before the position is read to serve as the landmark.
        const std::int64_t from = partition.last ? partition.last->first : std::max(first, partition.next - 1);
        partition.checking = from < partition.next;
        if (rd_kafka_consume_start_queue(m_topic.get(), id, from, m_queue.get()) != 0)
            refuse(rd_kafka_last_error());
        m_partitions[id] = partition;
    }

    void consume(Delivery &delivery)
    {
        for (std::size_t count = 0; count < kMessagesAtOnce && !delivery.isFull(); ++count) {
            const Owned<rd_kafka_message_t, rd_kafka_message_destroy> message(
                rd_kafka_consume_queue(m_queue.get(), count == 0 ? kPollMs : 0));
            if (!message)
                return;
            if (message->err != RD_KAFKA_RESP_ERR_NO_ERROR && message->err != RD_KAFKA_RESP_ERR__PARTITION_EOF)
                throw Failure(QString::fromUtf8(rd_kafka_message_errstr(message.get())));
            Partition &partition = m_partitions.at(message->partition);
            take(*message, partition, delivery);
            if (partition.isForeign)
                return;
        }
    }

    void take(const rd_kafka_message_t &message, Partition &partition, Delivery &delivery)
    {
        const bool atEnd = message.err == RD_KAFKA_RESP_ERR__PARTITION_EOF;
        const std::string_view payload(static_cast<const char *>(message.payload), message.len);
        const auto time = static_cast<std::uint64_t>(rd_kafka_message_timestamp(&message, nullptr));
        const Landmark landmark{message.offset, XXH3_64bits_withSeed(payload.data(), payload.size(), time)};
        if (std::exchange(partition.checking, false) && partition.last && (atEnd || landmark != partition.last)) {
            partition.isForeign = true;
            return;
        }
        // The end can lie past the last message, behind a transaction's marker.
        if (atEnd) {
            partition.end = partition.next = std::max(partition.next, message.offset);
            return;
        }
        partition.last = landmark;
        if (message.offset < partition.next)
            return;
        partition.next = message.offset + 1;
        std::int64_t first = 0;
        std::int64_t end = 0;
        rd_kafka_get_watermark_offsets(m_client.get(), m_topicName.c_str(), message.partition, &first, &end);
        partition.end = std::max(partition.end, end);
        // A tombstone has no payload, and so is no record.
        delivery.add(partition.location, RawRecord::ofLine(registry::unframed(payload), message.offset));
    }

    Json m_position;
    std::string m_topicName;
    int m_timeoutMs;
    bool m_isNew;
    bool m_fromLatest;
    bool m_usesScram;
    bool m_loginFailed = false;
    /// The client has reported an error, as it does when it loses a connection.
    bool m_disturbed = false;
    QString m_lastComplaint;
    Owned<rd_kafka_t, rd_kafka_destroy> m_client;
    Owned<rd_kafka_topic_t, rd_kafka_topic_destroy> m_topic;
    Owned<rd_kafka_queue_t, rd_kafka_queue_destroy> m_queue;
    std::map<std::int32_t, Partition> m_partitions;
    QDeadlineTimer m_nextSurvey{0};
    QDeadlineTimer m_awayTooLong{0};
};

} // namespace

std::unique_ptr<Link> links::kafka(const Connection &connection, const Json &position)
{
    return std::make_unique<KafkaLink>(connection, position);
}

} // namespace fenhao
