#pragma once

#include "core/lookups/httpsource.h"
#include "core/net/rsakey.h"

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

    Connection m_connection;
    RsaKey m_ours;
    RsaKey m_theirs;
};

} // namespace fenhao
