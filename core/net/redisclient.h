#pragma once

#include "core/config/connections/connection.h"

#include <QCoreApplication>
#include <QSslSocket>

#include <memory>

struct redisReader;

namespace fenhao {

/// A reply from Redis. A number is its digits, and nil is empty.
struct RedisValue // NOLINT(misc-no-recursion): hiredis refuses deep nesting
{
    std::string text{};
    std::vector<RedisValue> items{};

    std::int64_t number() const;
    /// Looks up a value in a list of alternating names and values. The result is empty if the name is not there.
    const RedisValue &operator[](std::string_view name) const;
};

/// hiredis's protocol over Qt's socket, which brings TLS. Every call waits, and throws Failure, after which the
/// client is of no more use. One thread.
class RedisClient
{
    Q_DECLARE_TR_FUNCTIONS(RedisClient)

public:
    using Command = std::vector<std::string>;

    explicit RedisClient(const Connection &connection);

    RedisValue run(const Command &command) { return std::move(runAll({command}).front()); }
    /// Runs the commands in one round trip.
    std::vector<RedisValue> runAll(const std::vector<Command> &commands);
    /// Gives up once the replies have more than `mostBytes`, after which the client is of no further use.
    std::optional<std::vector<RedisValue>> runWithin(const std::vector<Command> &commands, std::int64_t mostBytes);

private:
    std::optional<RedisValue> nextReply(std::int64_t &bytesLeft);

    int m_timeoutMs;
    QSslSocket m_socket;
    std::unique_ptr<redisReader, void (*)(redisReader *)> m_reader;
};

} // namespace fenhao
