#include "core/server/apiserver.h"

#include "core/server/apiservice.h"

#include <QEventLoop>

#include <future>

namespace fenhao {

ApiServer::ApiServer(Gate &gate, const QHostAddress &host, quint16 port, const QSslConfiguration &tls)
{
    std::promise<Result<quint16>> listening;
    std::future<Result<quint16>> started = listening.get_future();
    m_thread.reset(QThread::create([&gate, host, port, tls, listening = std::move(listening)]() mutable {
        ApiService service(gate);
        std::optional<HttpServer> server;
        const Result<quint16> ownPort =
            attempt([&] { return server.emplace(host, port, service.service(), tls).port(); });
        QEventLoop loop;
        // The owner hears of it only once the loop runs, as quit() would be lost before that.
        QTimer::singleShot(0, &loop, [&] { listening.set_value(ownPort); });
        loop.exec();
    }));
    m_thread->setObjectName(QStringLiteral("server"));
    m_thread->start();
    const Result<quint16> result = started.get();
    if (!result) {
        m_thread->quit();
        m_thread->wait();
    }
    m_port = valueOrThrow(result);
}

ApiServer::~ApiServer()
{
    m_thread->quit();
    m_thread->wait();
}

} // namespace fenhao
