#include "core/routine/outlet.h"

#include "core/net/httptransfer.h"
#include "core/net/kafkaclient.h"
#include "core/net/secrets.h"

#include <QDateTime>
#include <QMessageAuthenticationCode>

namespace fenhao {

namespace {

class HookOutlet final : public Outlet
{
public:
    explicit HookOutlet(const Connection &connection)
        : m_url(connection.text(Option::Url))
        , m_settings(connection)
        , m_secret(Secrets::reveal(connection, Option::SigningSecret))
    {}

    void send(const Json &messages) override
    {
        const QByteArray body = QByteArray::fromStdString(dump(messages));
        const QByteArray time = QByteArray::number(QDateTime::currentSecsSinceEpoch());
        const QByteArray signature =
            QMessageAuthenticationCode::hash(time + '.' + body, m_secret, QCryptographicHash::Sha256).toHex();
        const HttpRequest request{m_url,
                                  {{"content-type", "application/json; charset=utf-8"},
                                   {"fenhao-signature", "t=" + time + ",v1=" + signature}},
                                  body};
        if (const HttpResponse response = HttpTransfer(m_settings, request).perform(); response.status / 100 != 2)
            throw Failure(response.describe());
    }

private:
    QUrl m_url;
    HttpSettings m_settings;
    QByteArray m_secret;
};

class KafkaOutlet final : public Outlet
{
public:
    explicit KafkaOutlet(const Connection &connection)
        : m_timeoutMs(static_cast<int>(connection.seconds(Option::Timeout).count()))
        , m_client(connect(connection))
        , m_topic(rd_kafka_topic_new(m_client.get(), connection.text(Option::Topic).toUtf8().constData(), nullptr))
    {
        if (!m_topic)
            check(rd_kafka_last_error());
    }

    void send(const Json &messages) override
    {
        for (const Json &message : messages) {
            // Kafka keeps order only within a partition, so all news of one payment has one key.
            const std::string key = message.value("channel", "") + ' ' + message.value("payment_no", "");
            std::string value = dump(message);
            if (rd_kafka_produce(m_topic.get(), kAnyPartition, RD_KAFKA_MSG_F_COPY, value.data(), value.size(),
                                 key.data(), key.size(), nullptr) != 0)
                check(rd_kafka_last_error());
        }
        const rd_kafka_resp_err_t flushed = rd_kafka_flush(m_client.get(), 2 * m_timeoutMs);
        check(m_undelivered != RD_KAFKA_RESP_ERR_NO_ERROR ? m_undelivered : flushed);
    }

private:
    static constexpr std::int32_t kAnyPartition = -1; // RD_KAFKA_PARTITION_UA

    rd_kafka_t *connect(const Connection &connection)
    {
        kafka::Settings settings = kafka::settingsOf(connection);
        // These settings are what keeps the messages whole and in order, so the user's own cannot override them.
        settings[QStringLiteral("enable.idempotence")] = QStringLiteral("true");
        settings[QStringLiteral("message.timeout.ms")] = QString::number(m_timeoutMs);
        return kafka::open(RD_KAFKA_PRODUCER, settings, [this](rd_kafka_conf_t *conf) {
            rd_kafka_conf_set_opaque(conf, this);
            rd_kafka_conf_set_dr_msg_cb(conf, [](rd_kafka_t *, const rd_kafka_message_t *message, void *outlet) {
                if (message->err != RD_KAFKA_RESP_ERR_NO_ERROR)
                    static_cast<KafkaOutlet *>(outlet)->m_undelivered = message->err;
            });
        });
    }

    static void check(rd_kafka_resp_err_t error)
    {
        if (error != RD_KAFKA_RESP_ERR_NO_ERROR)
            throw Failure(QString::fromUtf8(rd_kafka_err2str(error)));
    }

    int m_timeoutMs;
    rd_kafka_resp_err_t m_undelivered = RD_KAFKA_RESP_ERR_NO_ERROR;
    kafka::Owned<rd_kafka_t, rd_kafka_destroy> m_client;
    kafka::Owned<rd_kafka_topic_t, rd_kafka_topic_destroy> m_topic;
};

} // namespace

std::unique_ptr<Outlet> Outlet::open(const Connection &connection)
{
    if (connection.connector == Connector::OutboxKafka)
        return std::make_unique<KafkaOutlet>(connection);
    return std::make_unique<HookOutlet>(connection);
}

} // namespace fenhao
