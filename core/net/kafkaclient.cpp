#include "core/net/kafkaclient.h"

#include "core/base/result.h"
#include "core/net/secrets.h"

namespace fenhao {

kafka::Settings kafka::settingsOf(const Connection &connection)
{
    Settings settings = connection.pairs;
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
    return settings;
}

rd_kafka_t *kafka::open(rd_kafka_type_t type, const Settings &settings,
                        const std::function<void(rd_kafka_conf_t *)> &prepare)
{
    std::array<char, 512> cause{};
    Owned<rd_kafka_conf_t, rd_kafka_conf_destroy> conf(rd_kafka_conf_new());
    for (const auto &[name, value] : settings) {
        const QByteArray revealed = Secrets::reveal(value);
        if (rd_kafka_conf_set(conf.get(), name.toUtf8().constData(), revealed.constData(), cause.data(),
                              cause.size()) != RD_KAFKA_CONF_OK)
            throw Failure(QString::fromUtf8(cause.data()).replace(QString::fromUtf8(revealed), value));
    }
    rd_kafka_conf_set_log_cb(conf.get(), [](const rd_kafka_t *, int, const char *, const char *) {});
    prepare(conf.get());
    rd_kafka_t *client = rd_kafka_new(type, conf.get(), cause.data(), cause.size());
    if (client == nullptr)
        throw Failure(QString::fromUtf8(cause.data()));
    std::ignore = conf.release();
    return client;
}

} // namespace fenhao
