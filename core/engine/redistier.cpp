#include "core/engine/redistier.h"

#include "core/base/result.h"
#include "core/model/eventcodec.h"

#include <xxhash.h>

#include <algorithm>

namespace fenhao {
namespace {

constexpr std::size_t kChecksumBytes = sizeof(XXH64_canonical_t);
/// Copies expire, so that a run that stops leaves nothing behind for good.
constexpr const char *kLifetimeSeconds = "86400";

} // namespace

RedisTier::RedisTier(Connection connection)
    : m_connection(std::move(connection))
    , m_run(QRandomGenerator::system()->generate64())
    , m_prefix("fenhao:" + QString::number(m_run, 36).toStdString() + ':')
{}

std::string RedisTier::checksumOf(RecordNo lastRecord, std::string_view packed) const
{
    XXH64_canonical_t checksum;
    XXH64_canonicalFromHash(
        &checksum, XXH3_64bits_withSeed(packed.data(), packed.size(), m_run + static_cast<std::uint64_t>(lastRecord)));
    return {std::begin(checksum.digest), std::end(checksum.digest)};
}

void RedisTier::keep(RecordNo lastRecord, std::string_view packed)
{
    m_commands.push_back(
        {"SET", nameOf(lastRecord), checksumOf(lastRecord, packed).append(packed), "EX", kLifetimeSeconds});
    m_lastKept = std::max(m_lastKept, lastRecord);
}

void RedisTier::flush()
{
    if (m_commands.empty() && !m_client)
        m_commands.push_back({"PING"});
    if (!m_commands.empty())
        run(std::exchange(m_commands, {}));
}

bool RedisTier::recall(KeyView key, RecordNo lastRecord, std::string &packed)
{
    if (lastRecord > m_lastKept)
        return false;
    const std::vector<RedisValue> replies = run({{"GET", nameOf(lastRecord)}});
    if (replies.empty() || replies.front().text.size() < kChecksumBytes)
        return false;
    const std::string_view copy = std::string_view(replies.front().text).substr(kChecksumBytes);
    std::string packedKey;
    eventcodec::appendKey(packedKey, key);
    if (!copy.starts_with(packedKey) || !replies.front().text.starts_with(checksumOf(lastRecord, copy)))
        return false;
    packed += copy.substr(packedKey.size());
    m_commands.push_back({"DEL", nameOf(lastRecord)});
    return true;
}

std::vector<RedisValue> RedisTier::run(const std::vector<RedisClient::Command> &commands)
{
    if (!m_nextTry.hasExpired())
        return {};
    Result<std::vector<RedisValue>> replies =
        attempt([&] { return (m_client ? *m_client : m_client.emplace(m_connection)).runAll(commands); });
    m_error = replies ? QString() : replies.error().text;
    if (replies) {
        m_backOff.reset();
        return std::move(*replies);
    }
    m_client.reset();
    m_nextTry.setRemainingTime(m_backOff.next());
    return {};
}

} // namespace fenhao
