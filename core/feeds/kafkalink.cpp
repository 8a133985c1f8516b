#include "core/feeds/links.h"
#include "core/net/secrets.h"

#include <QDeadlineTimer>
#include <QRegularExpression>

#include <librdkafka/rdkafka.h>

namespace fenhao {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kMessagesAtOnce = 4000;
constexpr int kPollMs = 100;
/// A partition whose broker has gone is as quiet as one with nothing to say, until its end is asked for.
constexpr Duration kSurveyEvery = 3s;

template <auto destroy>
struct Destroy
{
    void operator()(auto *handle) const { destroy(handle); }
};

template <typename Handle, auto destroy>
using Owned = std::unique_ptr<Handle, Destroy<destroy>>;

/// Reads every partition of a topic from offsets of its own. It joins no consumer group and commits nothing to Kafka.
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
        , m_client(connect(connection))
        , m_topic(rd_kafka_topic_new(m_client.get(), m_topicName.c_str(), nullptr))
        , m_queue(rd_kafka_queue_new(m_client.get()))
    {
        if (!m_topic)
            refuse(rd_kafka_last_error());
    }

    ~KafkaLink() override
    {
        for (const auto &[id, partition] : m_partitions)
            rd_kafka_consume_stop(m_topic.get(), id);
    }
    Q_DISABLE_COPY_MOVE(KafkaLink)

    Delivery next() override
    {
        Delivery delivery;
        if (m_nextSurvey.hasExpired())
            survey(delivery);
        else
            consume(delivery);
        std::int64_t unread = 0;
        for (const auto &[id, partition] : m_partitions) {
            unread += std::max<std::int64_t>(0, partition.end - partition.next);
            m_position["offsets"][std::to_string(id)] = partition.next;
        }
        delivery.unreadRecords = unread;
        delivery.atEnd = unread == 0;
        delivery.position = dump(m_position);
        return delivery;
    }

private:
    using Offsets = std::map<std::int32_t, std::int64_t>;

    struct Partition
    {
        QString location;
        std::int64_t next = 0;
        std::int64_t end = 0;
    };

    static std::map<QString, QString> settingsOf(const Connection &connection)
    {
        std::map<QString, QString> settings = connection.pairs;
        const auto unlessSet = [&settings](const char *name, const QString &value) {
            if (!value.isEmpty())
                settings.try_emplace(QLatin1String(name), value);
        };
        unlessSet("bootstrap.servers", connection.text(Option::Brokers));
        unlessSet("client.id", QStringLiteral("fenhao"));
        unlessSet("security.protocol", connection.text(Option::Security));
        unlessSet("ssl.ca.location", connection.text(Option::CaFile));
        unlessSet("sasl.mechanism", connection.text(Option::Mechanism).toUpper());
        unlessSet("sasl.username", connection.text(Option::User));
        unlessSet("sasl.password", connection.text(Option::Password));
        unlessSet("fetch.wait.max.ms", QString::number(kPollMs));
        unlessSet("queued.max.messages.kbytes", QStringLiteral("32768"));
        unlessSet("queued.min.messages", QStringLiteral("1000000"));
        // Losing nothing rests on these, so they cannot be passed through.
        settings[QStringLiteral("auto.offset.reset")] = QStringLiteral("error");
        settings[QStringLiteral("enable.partition.eof")] = QStringLiteral("true");
        for (const char *name : {"enable.auto.commit", "auto.commit.enable", "enable.auto.offset.store"})
            settings[QLatin1String(name)] = QStringLiteral("false");
        return settings;
    }

    rd_kafka_t *connect(const Connection &connection)
    {
        std::array<char, 512> cause{};
        Owned<rd_kafka_conf_t, rd_kafka_conf_destroy> conf(rd_kafka_conf_new());
        for (const auto &[name, value] : settingsOf(connection)) {
            const QByteArray revealed = Secrets::reveal(value);
            if (rd_kafka_conf_set(conf.get(), name.toUtf8().constData(), revealed.constData(), cause.data(),
                                  cause.size()) != RD_KAFKA_CONF_OK)
                throw Failure(QString::fromUtf8(cause.data()).replace(QString::fromUtf8(revealed), value));
        }
        rd_kafka_conf_set_opaque(conf.get(), this);
        rd_kafka_conf_set_log_cb(conf.get(), [](const rd_kafka_t *, int, const char *, const char *) {});
        rd_kafka_conf_set_error_cb(conf.get(), [](rd_kafka_t *, int code, const char *reason, void *link) {
            if (code != RD_KAFKA_RESP_ERR__ALL_BROKERS_DOWN)
                static_cast<KafkaLink *>(link)->m_lastComplaint = QString::fromUtf8(reason);
        });
        rd_kafka_t *client = rd_kafka_new(RD_KAFKA_CONSUMER, conf.get(), cause.data(), cause.size());
        if (client == nullptr)
            throw Failure(QString::fromUtf8(cause.data()));
        std::ignore = conf.release();
        return client;
    }

    /// A call only says that it timed out. The client's last complaint says why.
    [[noreturn]] void refuse(rd_kafka_resp_err_t error)
    {
        static const QRegularExpression timing(QStringLiteral(R"( \(after \d+ms.*$)"));
        rd_kafka_poll(m_client.get(), 0);
        const bool local = error < RD_KAFKA_RESP_ERR__END && !m_lastComplaint.isEmpty();
        throw Failure(local ? m_lastComplaint.remove(timing) : QString::fromUtf8(rd_kafka_err2str(error)));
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

    /// `edge` is the beginning or the end.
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
            if (own.offset < 0) // a partition with no leader is left out of the question
                throw Failure(KafkaLink::tr("partition %1 has no broker").arg(own.partition));
            offsets[own.partition] = own.offset;
        }
        return offsets;
    }

    void survey(Delivery &delivery)
    {
        const std::int32_t count = countPartitions();
        const Offsets ends = offsetsAt(RD_KAFKA_OFFSET_END, count);
        const Offsets starts =
            count > std::ssize(m_partitions) ? offsetsAt(RD_KAFKA_OFFSET_BEGINNING, count) : Offsets();
        for (const auto &[id, end] : ends) {
            if (!m_partitions.contains(id))
                start(id, starts.at(id), end, delivery);
            m_partitions[id].end = end;
        }
        m_isNew = false;
        m_lastComplaint.clear();
        m_nextSurvey.setRemainingTime(kSurveyEvery);
    }

    void start(std::int32_t id, std::int64_t first, std::int64_t end, Delivery &delivery)
    {
        std::int64_t next = m_fromLatest ? end : first;
        if (!m_isNew)
            next = m_position["offsets"].value(std::to_string(id), std::int64_t{0});
        // Before the first, retention has been at work. Past the end, the topic was made anew.
        if (next < first || next > end) {
            delivery.lost = delivery.lost.value_or(0) + std::max<std::int64_t>(0, first - next);
            next = first;
        }
        if (rd_kafka_consume_start_queue(m_topic.get(), id, next, m_queue.get()) != 0)
            refuse(rd_kafka_last_error());
        m_partitions[id] = {QStringLiteral("%1/%2").arg(toQString(m_topicName)).arg(id), next};
    }

    void consume(Delivery &delivery)
    {
        rd_kafka_poll(m_client.get(), 0);
        for (std::size_t count = 0; count < kMessagesAtOnce; ++count) {
            const Owned<rd_kafka_message_t, rd_kafka_message_destroy> message(
                rd_kafka_consume_queue(m_queue.get(), count == 0 ? kPollMs : 0));
            if (!message)
                return;
            if (message->err != RD_KAFKA_RESP_ERR_NO_ERROR && message->err != RD_KAFKA_RESP_ERR__PARTITION_EOF)
                throw Failure(QString::fromUtf8(rd_kafka_message_errstr(message.get())));
            Partition &partition = m_partitions.at(message->partition);
            // The end can lie past the last message, behind a transaction's marker.
            if (message->err == RD_KAFKA_RESP_ERR__PARTITION_EOF) {
                partition.end = partition.next = std::max(partition.next, message->offset);
                continue;
            }
            partition.next = message->offset + 1;
            std::int64_t first = 0;
            std::int64_t end = 0;
            rd_kafka_get_watermark_offsets(m_client.get(), m_topicName.c_str(), message->partition, &first, &end);
            partition.end = std::max(partition.end, end);
            // A tombstone has no payload, and so is no record.
            const std::string_view payload(static_cast<const char *>(message->payload), message->len);
            delivery.add(partition.location, RawRecord::ofLine(payload, message->offset));
        }
    }

    Json m_position;
    std::string m_topicName;
    int m_timeoutMs;
    bool m_isNew;
    bool m_fromLatest;
    QString m_lastComplaint;
    Owned<rd_kafka_t, rd_kafka_destroy> m_client;
    Owned<rd_kafka_topic_t, rd_kafka_topic_destroy> m_topic;
    Owned<rd_kafka_queue_t, rd_kafka_queue_destroy> m_queue;
    std::map<std::int32_t, Partition> m_partitions;
    QDeadlineTimer m_nextSurvey{0};
};

} // namespace

std::unique_ptr<Link> links::kafka(const Connection &connection, const Json &position)
{
    return std::make_unique<KafkaLink>(connection, position);
}

} // namespace fenhao
