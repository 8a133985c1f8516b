#include "core/client/remoteworkbench.h"

#include "core/api/facets/admin.h"
#include "core/api/facets/status.h"
#include "core/api/wire/protocol.h"
#include "core/client/remotecall.h"
#include "core/net/eventstream.h"

#include <QDeadlineTimer>

namespace fenhao {

using namespace std::chrono_literals;

RemoteWorkbench::RemoteWorkbench(const QString &address, Trust trust, QString token)
    : m_address(address)
    , m_scriptToken(std::move(token))
    , m_link(address, std::move(trust))
    , m_listener(QThread::create([this] { listen(); }))
{
    // A long job keeps its thread until it is answered.
    constexpr int kMostCallsAtOnce = 12;
    m_calls.setMaxThreadCount(kMostCallsAtOnce);
    m_listener->start();
}

RemoteWorkbench::~RemoteWorkbench()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_isClosing = true;
    }
    m_changed.notify_all();
    m_calls.waitForDone();
    m_listener->wait();
    signOut(m_sessionToken);
}

QString RemoteWorkbench::token()
{
    const std::scoped_lock lock(m_mutex);
    return m_sessionToken.isEmpty() ? m_scriptToken : m_sessionToken;
}

HttpHeaders RemoteWorkbench::headersWith(const QString &token) const
{
    HttpHeaders headers{{protocol::kVersion, QCoreApplication::applicationVersion().toLatin1()}};
    if (!token.isEmpty())
        headers["authorization"] = "Bearer " + token.simplified().toLatin1();
    return headers;
}

void RemoteWorkbench::submit(Request request)
{
    // The token is taken now, so that a call never counts as that of someone who signs in after it was made.
    m_calls.start([this, request = std::move(request), own = token()] { carryOut(request, own); });
}

void RemoteWorkbench::carryOut(const Request &request, const QString &token)
{
    const ScopedLanguage spoken(request.language);
    const ScopedAudience addressed(request.audience);
    std::unique_lock lock(m_mutex);
    const auto entry = m_controls.emplace(request.id, request.control);
    lock.unlock();
    const Result<std::any> response =
        attempt([&] { return RemoteCall(m_link, headersWith(token), request, m_isClosing).run(); });
    lock.lock();
    m_controls.erase(entry);
    if (request.call.type() == typeid(call::Stop))
        m_sessionToken.clear();
    lock.unlock();

    if (response && request.call.type() == typeid(call::SignIn))
        setSessionToken(std::any_cast<QString>(*response));
    if (response)
        request.succeed(*response);
    else
        request.fail(response.error());
}

void RemoteWorkbench::setSessionToken(const QString &token)
{
    std::unique_lock lock(m_mutex);
    const QString replaced = std::exchange(m_sessionToken, token);
    lock.unlock();
    m_changed.notify_all();
    signOut(replaced);
}

/// A session that this fails to end still expires.
void RemoteWorkbench::signOut(const QString &token)
{
    if (token.isEmpty())
        return;
    const auto giveUpSoon = [end = QDeadlineTimer(2s)] {
        if (end.hasExpired())
            throw Cancelled();
    };
    std::ignore = attempt([&] {
        m_link.send({.method = "POST",
                     .path = std::string(protocol::kCalls) + "Stop",
                     .headers = headersWith(token),
                     .body = "{}",
                     .check = giveUpSoon});
    });
}

void RemoteWorkbench::listen()
{
    for (bool hasMissed = false; !m_isClosing;) {
        const QString own = token();
        EventStreamParser parser({});
        const auto take = [&](std::string_view bytes) {
            if (std::exchange(hasMissed, false))
                emit changed({Topic::Engine});
            parser.take(bytes, [this](std::string_view data) { takeEvent(data); });
        };
        const auto stopIfOutdated = [&] {
            if (m_isClosing || token() != own)
                throw Cancelled();
        };
        if (!own.isEmpty()) {
            // The heartbeat is too few bytes for libcurl's own measure of a stall, so keep-alive finds a dead
            // connection.
            std::ignore = attempt([&] {
                m_link.send({.path = std::string(protocol::kEvents),
                             .headers = headersWith(own),
                             .takeBody = take,
                             .check = stopIfOutdated});
            });
            hasMissed = true;
        }
        std::unique_lock lock(m_mutex);
        m_changed.wait_for(lock, 1s,
                           [&] { return m_isClosing || (!m_sessionToken.isEmpty() && m_sessionToken != own); });
    }
}

void RemoteWorkbench::takeEvent(std::string_view data)
{
    const WireJson event = parseWireText(data);
    if (event.contains("changed")) {
        Topics topics;
        for (const WireJson &name : event["changed"])
            topics.insert(fromName<Topic>(name.get<std::string>()).value_or(Topic::Engine));
        emit changed(topics);
        return;
    }
    // The lock is kept, so that no progress is shown once the call has ended.
    const std::scoped_lock lock(m_mutex);
    if (const auto found = m_controls.find(QUuid::fromString(toQString(event.at("exchange").get<std::string>())));
        found != m_controls.end())
        found->second->setPermille(event.at("permille").get<int>());
}

Job<QString> HttpsServers::unknownFingerprint(const QString &address)
{
    return runIn(*QThreadPool::globalInstance(),
                 [address] { return ServerLink(address, trustWith({})).unknownFingerprint(); });
}

std::unique_ptr<Workbench> HttpsServers::connectTo(const QString &address, const QString &fingerprint)
{
    return std::make_unique<RemoteWorkbench>(address, trustWith(fingerprint));
}

Trust HttpsServers::trustWith(const QString &fingerprint)
{
    return {fingerprint, qEnvironmentVariable("FENHAO_CA_FILE")};
}

} // namespace fenhao
