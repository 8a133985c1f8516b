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
    /// Empty when the signature is good.
    QString doubtAbout(const HttpResponse &response) const;

    Connection m_connection;
    RsaKey m_ours;
    RsaKey m_theirs;
};

} // namespace fenhao
