#pragma once

#include "core/model/event.h"
#include "core/net/backoff.h"
#include "core/net/redisclient.h"
#include "core/store/records/recordblock.h"

#include <QDeadlineTimer>

namespace fenhao {

/// Keeps copies in Redis of the pool entries that have left memory, which saves reading them back from the record log.
/// A copy is named for this run and for the key's last record, and carries a checksum, so one that is stale, foreign or
/// damaged is never used. Nothing here throws: any error counts as a cache miss.
class RedisTier
{
public:
    explicit RedisTier(Connection connection);

    /// Queues a copy for the next flush(). `packed` is the encoded key and then the facts of its events up to
    /// `lastRecord`.
    void keep(RecordNo lastRecord, std::string_view packed);
    /// Sends the queued copies, and deletes those that recall() has used.
    void flush();
    /// Appends the packed facts of the key's events, if there is a good copy of them as of `lastRecord`.
    bool recall(KeyView key, RecordNo lastRecord, std::string &packed);

    /// The last error: an empty string while Redis works, and no value until it has been tried.
    const std::optional<QString> &error() const { return m_error; }

private:
    std::string nameOf(RecordNo lastRecord) const { return m_prefix + std::to_string(lastRecord); }
    std::string checksumOf(RecordNo lastRecord, std::string_view packed) const;
    std::vector<RedisValue> run(const std::vector<RedisClient::Command> &commands);

    Connection m_connection;
    std::uint64_t m_run;
    std::string m_prefix;
    std::optional<RedisClient> m_client;
    BackOff m_backOff;
    QDeadlineTimer m_nextTry{0};
    std::optional<QString> m_error;
    std::vector<RedisClient::Command> m_commands;
    RecordNo m_lastKept = 0;
};

} // namespace fenhao
