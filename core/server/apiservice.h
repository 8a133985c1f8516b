#pragma once

#include "core/server/eventhub.h"
#include "core/server/exchange.h"
#include "core/server/keptuploads.h"
#include "core/server/throttles.h"

namespace fenhao {

struct CallCodec;

/// Answers the requests of docs/server.md. It lives in the server's thread, and never waits for the host.
///
/// Each request passes screen() before its body is read, so a stranger can make the server hold only a sign-in.
class ApiService : public QObject
{
    Q_DECLARE_TR_FUNCTIONS(ApiService)

public:
    static constexpr std::uint64_t kMostCallBytes = std::uint64_t{32} * 1024 * 1024;
    static constexpr std::size_t kMostExchangesOfAToken = 64;

    explicit ApiService(Gate &gate);
    ~ApiService() override;
    Q_DISABLE_COPY_MOVE(ApiService)

    HttpServer::Service service();

private:
    using Asked = HttpServer::Request;
    using Answered = HttpServer::Response;
    /// An exchange belongs to the token that began it.
    using ExchangeKey = std::pair<std::string, QUuid>;
    class Mailbox;

    std::optional<Answered> screen(const Asked &request);
    HttpServer::BodyPlan planBody(const Asked &request);
    HttpServer::BodyPlan planUpload(const Asked &request);
    void serve(const Asked &request, const HttpServer::Respond &respond);
    void serveCall(const Asked &request, const HttpServer::Respond &respond);
    void startCall(const CallCodec &codec, const Asked &request, const ExchangeKey &key);
    void noteSignIn(const QString &address, bool succeeded);
    void endCall(const ExchangeKey &key, const std::shared_ptr<Exchange> &exchange, Answered response,
                 const QStringList &outputs);
    Answered serveExchange(const Asked &request);
    /// Makes the exchange if it is new. Throws Failure if the token has too many.
    std::shared_ptr<Exchange> exchangeOf(const ExchangeKey &key);

    Gate &m_gate;
    std::shared_ptr<Mailbox> m_mailbox;
    EventHub m_events;
    SignInThrottle m_signIns;
    RequestThrottle m_requests;
    KeptUploads m_uploads;
    std::map<ExchangeKey, std::shared_ptr<Exchange>> m_exchanges;
    QTimer m_sweeping;
};

} // namespace fenhao
