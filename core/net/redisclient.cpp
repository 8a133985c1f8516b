#include "core/net/redisclient.h"

#include "core/base/result.h"
#include "core/net/secrets.h"
#include "core/net/tls.h"

#include <QNetworkProxy>
#include <QUrl>

#include <hiredis/hiredis.h>

namespace fenhao {
namespace {

constexpr int kUsualPort = 6379;

RedisValue valueOf(const redisReply &reply) // NOLINT(misc-no-recursion): hiredis refuses deep nesting
{
    RedisValue value{reply.type == REDIS_REPLY_INTEGER ? std::to_string(reply.integer) : std::string()};
    if (reply.str != nullptr)
        value.text.assign(reply.str, reply.len);
    if (reply.type == REDIS_REPLY_ERROR)
        throw Failure(
            QStringLiteral("Redis: %1").arg(toQString(value.text).section(QLatin1String(", with args"), 0, 0)));
    for (const redisReply *item : std::span(reply.element, reply.elements))
        value.items.push_back(valueOf(*item));
    return value;
}

} // namespace

std::int64_t RedisValue::number() const
{
    return QByteArray::fromStdString(text).toLongLong();
}

const RedisValue &RedisValue::operator[](std::string_view name) const
{
    static const RedisValue nothing;
    for (std::size_t i = 0; i + 1 < items.size(); i += 2) {
        if (items[i].text == name)
            return items[i + 1];
    }
    return nothing;
}

RedisClient::RedisClient(const Connection &connection)
    : m_timeoutMs(static_cast<int>(connection.seconds(Option::Timeout).count()))
    , m_reader(redisReaderCreate(), redisReaderFree)
{
    const QUrl url(connection.text(Option::Url));
    const auto port = static_cast<quint16>(url.port(kUsualPort));
    const bool secure = url.scheme() == u"rediss";
    m_socket.setProxy(QNetworkProxy::NoProxy);
    if (secure) {
        m_socket.setSslConfiguration(clientTls(connection));
        m_socket.connectToHostEncrypted(url.host(), port);
    } else {
        m_socket.connectToHost(url.host(), port);
    }
    if (!(secure ? m_socket.waitForEncrypted(m_timeoutMs) : m_socket.waitForConnected(m_timeoutMs)))
        throw Failure(m_socket.errorString());

    if (connection.has(Option::Password)) {
        run({"AUTH", url.userName().isEmpty() ? "default" : url.userName().toStdString(),
             Secrets::reveal(connection, Option::Password).toStdString()});
    }
    if (const QString database = url.path().mid(1); !database.isEmpty())
        run({"SELECT", database.toStdString()});
}

std::vector<RedisValue> RedisClient::runAll(const std::vector<Command> &commands)
{
    return runWithin(commands, std::numeric_limits<std::int64_t>::max()).value();
}

std::optional<std::vector<RedisValue>> RedisClient::runWithin(const std::vector<Command> &commands,
                                                              std::int64_t mostBytes)
{
    std::string text;
    for (const Command &command : commands) {
        text.append("*").append(std::to_string(command.size())).append("\r\n");
        for (const std::string &word : command)
            text.append("$").append(std::to_string(word.size())).append("\r\n").append(word).append("\r\n");
    }
    m_socket.write(text.data(), std::ssize(text));
    std::vector<RedisValue> replies;
    while (replies.size() < commands.size()) {
        std::optional<RedisValue> reply = nextReply(mostBytes);
        if (!reply)
            return std::nullopt;
        replies.push_back(std::move(*reply));
    }
    return replies;
}

std::optional<RedisValue> RedisClient::nextReply(std::int64_t &bytesLeft)
{
    for (;;) {
        void *parsed = nullptr;
        if (redisReaderGetReply(m_reader.get(), &parsed) != REDIS_OK)
            throw Failure(tr("what answers is not Redis"));
        if (const std::unique_ptr<void, void (*)(void *)> reply(parsed, freeReplyObject); reply)
            return valueOf(*static_cast<const redisReply *>(parsed));
        if (m_socket.bytesAvailable() == 0 && !m_socket.waitForReadyRead(m_timeoutMs))
            throw Failure(m_socket.errorString());
        const QByteArray bytes = m_socket.readAll();
        bytesLeft -= bytes.size();
        if (bytesLeft < 0)
            return std::nullopt;
        redisReaderFeed(m_reader.get(), bytes.constData(), static_cast<std::size_t>(bytes.size()));
    }
}

} // namespace fenhao
