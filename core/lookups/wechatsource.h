#pragma once

#include "core/lookups/httpsource.h"
#include "core/net/rsakey.h"

namespace fenhao {

/// WeChat Pay's v3 order and refund queries.
class WechatSource final : public WebSource
{
    Q_DECLARE_TR_FUNCTIONS(WechatSource)

public:
    WechatSource(const Connection &connection, int perSecond);

private:
    HttpRequest requestFor(const Question &question) const override;
    void interpret(const HttpResponse &response, Reply &reply) const override;
    /// The keys that a reply which names this serial may be signed with.
    std::vector<RsaKey> keysFor(const QByteArray &named) const;
    /// Returns why the reply's signature cannot be trusted, or an empty string if it is good.
    QString doubtAbout(const HttpResponse &response) const;

    Connection m_connection;
    RsaKey m_ours;
    /// WeChat Pay's public keys, by serial. The file is read again when a reply names a new serial, so a certificate
    /// can be added at any time.
    mutable std::multimap<QByteArray, RsaKey> m_theirs;
};

} // namespace fenhao
