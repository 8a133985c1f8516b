#pragma once

#include "core/channels/wechatpay.h"
#include "core/lookups/httpsource.h"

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

    QByteArray m_merchant;
    WechatSigner m_signer;
    WechatVerifier m_verifier;
};

} // namespace fenhao
