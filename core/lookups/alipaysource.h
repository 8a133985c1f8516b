#pragma once

#include "core/channels/alipaygateway.h"
#include "core/lookups/httpsource.h"

namespace fenhao {

/// Alipay's trade and refund queries, through its gateway.
class AlipaySource final : public WebSource
{
    Q_DECLARE_TR_FUNCTIONS(AlipaySource)

public:
    AlipaySource(const Connection &connection, int perSecond);

private:
    HttpRequest requestFor(const Question &question) const override;
    void interpret(const HttpResponse &response, Reply &reply) const override;

    AlipayGateway m_gateway;
};

} // namespace fenhao
