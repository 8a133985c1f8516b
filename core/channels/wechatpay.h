#pragma once

#include "core/base/instant.h"
#include "core/channels/channelevent.h"
#include "core/net/httptransfer.h"
#include "core/net/rsakey.h"

namespace fenhao {

/// Signs a merchant's requests to WeChat Pay's v3 API.
class WechatSigner
{
public:
    /// Throws Failure.
    explicit WechatSigner(const Connection &connection);

    /// Returns a GET of this path and query, which are percent-encoded. It always goes to the configured host.
    HttpRequest get(const QByteArray &target) const;

private:
    Connection m_connection;
    RsaKey m_key;
};

/// Checks WeChat Pay's signature on a reply or a callback. One thread at a time.
class WechatVerifier
{
    Q_DECLARE_TR_FUNCTIONS(WechatVerifier)

public:
    /// Throws Failure.
    explicit WechatVerifier(const Connection &connection);

    /// Returns why the message cannot be trusted, or nothing. With no `now`, it may be of any age.
    QString doubtAbout(const HttpResponse &message, std::optional<Instant> now) const;

private:
    /// Returns the keys that a message which names this serial may be signed with.
    std::vector<RsaKey> keysFor(const QByteArray &named) const;

    QString m_path;
    /// The keys are listed by serial. The file is read again when a message names a new one, so a certificate can be
    /// added at any time.
    mutable std::multimap<QByteArray, RsaKey> m_theirs;
};

/// Reads an order or a refund, as a query or a callback gives it. Returns nothing if its state is not known.
std::optional<ChannelEvent> wechatEventOf(const JsonPart::Members &order, Kind kind, const std::string &state);

} // namespace fenhao
