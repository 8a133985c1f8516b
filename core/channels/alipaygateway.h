#pragma once

#include "core/channels/channelevent.h"
#include "core/net/httptransfer.h"
#include "core/net/rsakey.h"

namespace fenhao {

/// Signs an app's requests to Alipay's gateway, and checks the replies.
class AlipayGateway
{
    Q_DECLARE_TR_FUNCTIONS(AlipayGateway)

public:
    struct Answer
    {
        /// The node borrows from the response.
        JsonPart node;
        /// It is empty for a success.
        std::string subCode;
    };

    /// Throws Failure.
    explicit AlipayGateway(const Connection &connection);

    HttpRequest request(const QByteArray &method, const Json &content) const;
    /// Returns a signed answer that is a success, or a business failure with one of these sub-codes.
    Result<Answer> answerIn(const HttpResponse &response, QByteArray method,
                            std::initializer_list<std::string_view> expected) const;

private:
    Connection m_connection;
    RsaKey m_ours;
    RsaKey m_theirs;
};

/// Alipay's times have no zone, and are Beijing's.
std::string alipayTime(const std::string &text);

} // namespace fenhao
