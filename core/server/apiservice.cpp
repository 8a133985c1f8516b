#include "core/server/apiservice.h"

#include "core/api/wire/callcodec.h"
#include "core/api/wire/openapi.h"
#include "core/api/wire/protocol.h"
#include "core/base/clock.h"
#include "core/base/logging.h"
#include "core/cases/ticketdesk.h"
#include "core/net/bodycoding.h"

#include <QScopeGuard>
#include <QUrl>

namespace fenhao {

namespace {

constexpr std::uint64_t kMostSignInBytes = 4096;
constexpr std::uint64_t kMostUploadBytes = std::uint64_t{64} * 1024 * 1024 * 1024;
// An attachment that is just too large gets a better message from the desk that takes it.
constexpr std::uint64_t kMostAttachedBytes = std::uint64_t{2} * TicketDesk::kMostAttachedMiB * 1024 * 1024;

HttpServer::Response jsonResponse(std::string body, int status = 200)
{
    return {status, std::move(body), {{"Content-Type", "application/json"}, {"Cache-Control", "no-store"}}};
}

HttpServer::Response refusalWith(const Error &error)
{
    HttpServer::Response response = jsonResponse(protocol::errorBody(error), protocol::statusOf(error.code));
    if (error.code == ErrorCode::SignInNeeded)
        response.headers.emplace_back("WWW-Authenticate", "Bearer");
    return response;
}

/// A request that has to wait, and is sure to have done nothing.
class TooMany : public Failure
{
public:
    TooMany(const QString &message, Duration ownWait)
        : Failure(message, ErrorCode::Forbidden)
        , wait(std::chrono::ceil<std::chrono::seconds>(ownWait))
    {}

    std::chrono::seconds wait;
};

Language languageOf(const HttpServer::Request &request)
{
    return request.header("accept-language").starts_with("zh") ? Language::Chinese : Language::English;
}

/// Runs a step of a request in the client's language, and returns the response that refuses it if it throws.
std::optional<HttpServer::Response> refusalOf(const HttpServer::Request &request, const std::function<void()> &step)
{
    const ScopedLanguage spoken(languageOf(request));
    try {
        step();
        return std::nullopt;
    } catch (const TooMany &tooMany) {
        HttpServer::Response response = jsonResponse(protocol::errorBody(errorOf(tooMany)), 429);
        response.headers.emplace_back("Retry-After", std::to_string(tooMany.wait.count()));
        return response;
    } catch (const std::exception &exception) {
        return refusalWith(errorOf(exception));
    }
}

std::string tokenOf(const HttpServer::Request &request)
{
    const QString value = toQString(request.header("authorization")).simplified();
    return value.startsWith(u"Bearer ", Qt::CaseInsensitive) ? value.section(u' ', 1).toStdString() : std::string();
}

bool isSignIn(const HttpServer::Request &request)
{
    return request.method == "POST" && request.target == std::string(protocol::kCalls) + "SignIn";
}

bool takesGzip(const HttpServer::Request &request)
{
    return request.header("accept-encoding").find("gzip") != std::string::npos;
}

QUuid exchangeIdIn(const QString &text)
{
    const QUuid id = QUuid::fromString(text);
    if (id.isNull())
        throw Failure(ApiService::tr("The id of an exchange has to be a UUID."));
    return id;
}

/// Returns the id in the target of a request about an exchange, and the name of the file after it, if any.
std::pair<QUuid, QString> exchangeAndFileOf(const HttpServer::Request &request)
{
    if (!request.target.starts_with(protocol::kExchanges))
        throw Failure(ApiService::tr("This server has no such address. %1 lists those that it has.")
                          .arg(toQString(protocol::kDescription)),
                      ErrorCode::NotFound);
    const QString rest = toQString(request.target.substr(protocol::kExchanges.size()));
    return {exchangeIdIn(rest.section(u'/', 0, 0)), rest.section(u'/', 1)};
}

} // namespace

/// Takes work from the host's threads to the service's, for as long as that is there.
class ApiService::Mailbox
{
public:
    explicit Mailbox(QObject *service)
        : m_service(service)
    {}

    void post(const std::function<void()> &work)
    {
        const std::scoped_lock lock(m_mutex);
        if (m_service != nullptr)
            QMetaObject::invokeMethod(m_service, work, Qt::QueuedConnection);
    }

    void close()
    {
        const std::scoped_lock lock(m_mutex);
        m_service = nullptr;
    }

private:
    std::mutex m_mutex;
    QObject *m_service;
};

ApiService::ApiService(Gate &gate)
    : m_gate(gate)
    , m_mailbox(std::make_shared<Mailbox>(this))
    , m_events(gate)
{
    connect(&m_sweeping, &QTimer::timeout, this, [this] {
        std::erase_if(m_exchanges,
                      [](const auto &own) { return own.second.use_count() == 1 && own.second->isAbandoned(); });
        m_uploads.dropUnused();
    });
    m_sweeping.start(std::chrono::minutes(1));
}

ApiService::~ApiService()
{
    m_mailbox->close();
    // Nobody will hear their answers, and the host would wait for them before it ends.
    for (const auto &[key, exchange] : m_exchanges)
        exchange->control()->cancel();
}

HttpServer::Service ApiService::service()
{
    return {.serve = [this](const Asked &request, const HttpServer::Respond &respond) { serve(request, respond); },
            .screen = [this](const Asked &request) { return screen(request); },
            .planBody = [this](const Asked &request) { return planBody(request); },
            .answersAtLength = true,
            .mostSessions = 800};
}

std::optional<HttpServer::Response> ApiService::screen(const Asked &request)
{
    return refusalOf(request, [&] {
        const QString ours = QCoreApplication::applicationVersion();
        if (const QString theirs = toQString(request.header(protocol::kVersion)).left(40);
            !theirs.isEmpty() && theirs != ours)
            throw Failure(tr("The server runs Fenhao %1, and this is %2. Install %1 here, or have the server upgraded.")
                              .arg(ours, theirs));
        if (isSignIn(request))
            return;
        const std::string token = tokenOf(request);
        if (!m_gate.identify(token))
            throw Failure(token.empty() ? tr("This is a server. Sign in first.")
                                        : tr("You have been signed out. Sign in again."),
                          ErrorCode::SignInNeeded);
        if (!m_requests.admit(token, wallClock()))
            throw TooMany(tr("That is more than %1 requests a second.").arg(RequestThrottle::kPerSecond),
                          std::chrono::seconds(1));
    });
}

HttpServer::BodyPlan ApiService::planBody(const Asked &request)
{
    HttpServer::BodyPlan plan{isSignIn(request) ? kMostSignInBytes : kMostCallBytes};
    if (request.method != "PUT")
        return plan;
    if (const std::optional<Answered> refusal = refusalOf(request, [&] { plan = planUpload(request); }))
        return {kMostUploadBytes, [](std::string_view) { return false; }, [refusal] { return *refusal; }};
    return plan;
}

HttpServer::BodyPlan ApiService::planUpload(const Asked &request)
{
    const auto [id, name] = exchangeAndFileOf(request);
    bool isNumber = false;
    const std::size_t place = name.toUInt(&isNumber);
    bool hasLength = false;
    const std::uint64_t bytes = toQString(request.header("content-length")).toULongLong(&hasLength);
    if (!isNumber || place >= Exchange::kMostFiles || !hasLength)
        throw Failure(tr("An upload needs its length, and its place among the call’s files, from 0 to %1.")
                          .arg(Exchange::kMostFiles - 1));
    const OperatorRole role = m_gate.identify(tokenOf(request)).value_or(Operator{{}, OperatorRole::Auditor}).role;
    if (!allows(role, Right::Serve))
        throw Failure(tr("Your role has no use for an upload."), ErrorCode::Forbidden);
    if (const std::uint64_t most = allows(role, Right::Reconcile) ? kMostUploadBytes : kMostAttachedBytes; bytes > most)
        throw Failure(tr("An upload of yours is at most %L1 MiB.").arg(most >> 20U));

    const std::shared_ptr<Exchange> exchange = exchangeOf({tokenOf(request), id});
    if (exchange->hasStarted()) // The client is sending everything again, as it did not hear the answer.
        return {bytes, [](std::string_view) { return true; }, [] { return jsonResponse("null"); }};
    if (const std::string same = request.header(protocol::kSameAs); !same.empty()) {
        QFile::remove(exchange->pathOfUpload(place));
        if (!m_uploads.copyTo({tokenOf(request), same}, exchange->pathOfUpload(place)))
            throw Failure(tr("The server has no such upload."), ErrorCode::NotFound);
        return {0, {}, [] { return jsonResponse("null"); }};
    }
    const std::shared_ptr<QFile> file = exchange->beginUpload(bytes);
    // Several uploads can be under way, each of which had room when it began.
    const auto take = [file](std::string_view piece) {
        return attempt([&] { Exchange::requireRoom(piece.size()); }) &&
               file->write(piece.data(), std::ssize(piece)) == std::ssize(piece);
    };
    const auto keep = [this, request, exchange, place, file, bytes] {
        if (file->error() == QFile::NoError && std::cmp_less(file->pos(), bytes))
            throw Failure(Exchange::tr("The server has too little free disk for this file."));
        bool isDated = false;
        const Instant modified = fromMillis(toQString(request.header(protocol::kModified)).toLongLong(&isDated));
        exchange->touch();
        exchange->keepUpload(place, *file, isDated ? std::optional(modified) : std::nullopt);
        if (exchange->hasStarted())
            return;
        if (const std::string keptName = request.header(protocol::kKeepAs); !keptName.empty())
            m_uploads.keep({tokenOf(request), keptName}, exchange->pathOfUpload(place));
        exchange->noteUnreadable(
            place, QUrl::fromPercentEncoding(QByteArray::fromStdString(request.header(protocol::kUnreadable))));
    };
    return {bytes, take, [request, keep] { return refusalOf(request, keep).value_or(jsonResponse("null")); }};
}

void ApiService::serve(const Asked &request, const HttpServer::Respond &respond)
{
    const auto route = [&] {
        const bool isGet = request.method == "GET";
        if (request.method == "POST" && request.target.starts_with(protocol::kCalls)) {
            serveCall(request, respond);
        } else if (isGet && request.target == protocol::kEvents) {
            respond({.headers = {{"Content-Type", "text/event-stream"}, {"Cache-Control", "no-store"}},
                     .goOn = [this, token = tokenOf(request)](HttpServer::Outlet outlet) {
                         m_events.add(token, std::move(outlet));
                     }});
        } else if (isGet && request.target == protocol::kDescription) {
            static const std::string description = openApiDescription();
            respond(jsonResponse(description));
        } else {
            respond(serveExchange(request));
        }
    };
    if (const std::optional<Answered> refusal = refusalOf(request, route))
        respond(*refusal);
}

void ApiService::serveCall(const Asked &request, const HttpServer::Respond &respond)
{
    const std::string name = request.target.substr(protocol::kCalls.size());
    const CallCodec *codec = CallCodec::named(name);
    if (codec == nullptr)
        throw Failure(tr("There is no call named “%1”.").arg(toQString(name).left(100)), ErrorCode::NotFound);
    // Strangers have no token to tell them apart, so none of them may name another's sign-in.
    const std::string chosen = isSignIn(request) ? std::string() : request.header(protocol::kExchangeId);
    const ExchangeKey key{isSignIn(request) ? std::string() : tokenOf(request),
                          chosen.empty() ? QUuid::createUuid() : exchangeIdIn(toQString(chosen))};
    const std::shared_ptr<Exchange> exchange = exchangeOf(key);
    if (!exchange->hasStarted()) {
        auto forget = qScopeGuard([&] { m_exchanges.erase(key); });
        startCall(*codec, request, key);
        forget.dismiss();
    }
    exchange->await(respond);
}

void ApiService::startCall(const CallCodec &codec, const Asked &request, const ExchangeKey &key)
{
    const std::shared_ptr<Exchange> exchange = m_exchanges.at(key);
    if (exchange->uploads() < toQString(request.header(protocol::kUploads)).toUInt())
        throw Failure(tr("The exchange has no such file, or no longer has it."), ErrorCode::Unreachable);
    // Each list or object takes some fifty times its bytes in memory. A decision on a million cases has this many.
    constexpr std::ptrdiff_t kMostNested = 1'100'000;
    if (std::ranges::count_if(request.body, [](char own) { return own == '[' || own == '{'; }) > kMostNested)
        throw Failure(tr("That is more than the server takes at once."));
    Request call{codec.call.read(request.body, [&exchange](ClientFile &file) { exchange->place(file); }),
                 key.second,
                 languageOf(request),
                 fromName<Audience>(request.header(protocol::kAudience)).value_or(Audience::Terminal),
                 exchange->control(),
                 {},
                 {},
                 {}};
    const std::optional<QString> signingIn = isSignIn(request) ? std::optional(request.peer) : std::nullopt;
    if (const std::optional<Duration> wait = signingIn ? m_signIns.begin(*signingIn, wallClock()) : std::nullopt)
        throw TooMany(tr("There have been too many tries to sign in. Try again in %1 s.")
                          .arg(std::chrono::ceil<std::chrono::seconds>(*wait).count()),
                      *wait);

    // These run in the host's threads, and so may only post to this one.
    const auto end = [this, mailbox = m_mailbox, key, exchange, signingIn](const Answered &response,
                                                                           const QStringList &outputs) {
        mailbox->post([=, this] {
            if (signingIn)
                noteSignIn(*signingIn, response.status == 200);
            endCall(key, exchange, response, outputs);
        });
    };
    call.control->onProgress([this, mailbox = m_mailbox, key](int permille) {
        mailbox->post([=, this] { m_events.tellProgress(key.first, key.second, permille); });
    });
    call.takePart = [exchange, &codec](const std::any &part) { exchange->addPart(codec.part.value().write(part)); };
    call.fail = [end](const Error &error) { end(refusalWith(error), {}); };
    call.succeed = [end, exchange, &codec, packs = takesGzip(request)](const std::any &value) {
        const Result<void> ended = attempt([&] {
            Answered response = jsonResponse(codec.response.write(value));
            encodeBody(response, packs);
            end(response, exchange->outputs());
        });
        if (!ended)
            end(refusalWith(ended.error()), {});
    };
    exchange->start();
    m_gate.sessionOf(key.first, request.peer)->submit(std::move(call));
}

void ApiService::noteSignIn(const QString &address, bool succeeded)
{
    m_signIns.end(address, succeeded, wallClock());
    if (!succeeded)
        qCWarning(logAccess).noquote() << "a sign-in failed from" << address;
}

void ApiService::endCall(const ExchangeKey &key, const std::shared_ptr<Exchange> &exchange, Answered response,
                         const QStringList &outputs)
{
    response.headers.emplace_back(protocol::kExchangeId, key.second.toString(QUuid::WithoutBraces).toStdString());
    // The workspace itself remembers a command, and a question can be asked again.
    if (outputs.isEmpty())
        m_exchanges.erase(key);
    exchange->end(std::move(response), outputs);
}

HttpServer::Response ApiService::serveExchange(const Asked &request)
{
    const auto [id, name] = exchangeAndFileOf(request);
    const ExchangeKey key{tokenOf(request), id};
    const auto found = m_exchanges.find(key);
    if (request.method == "DELETE" && name.isEmpty()) {
        if (found != m_exchanges.end() && found->second->isRunning())
            found->second->control()->cancel();
        else
            m_exchanges.erase(key);
        return jsonResponse("null");
    }
    const QString path =
        request.method == "GET" && found != m_exchanges.end() ? found->second->pathOfOutput(name) : QString();
    if (path.isEmpty())
        throw Failure(tr("The exchange has no such file, or no longer has it."), ErrorCode::NotFound);
    found->second->touch();
    return {.headers = {{"Content-Type", "application/octet-stream"}, {"Cache-Control", "no-store"}}, .file = path};
}

std::shared_ptr<Exchange> ApiService::exchangeOf(const ExchangeKey &key)
{
    const auto isOfToken = [&key](const auto &own) { return own.first.first == key.first; };
    if (!m_exchanges.contains(key) &&
        std::cmp_greater_equal(std::ranges::count_if(m_exchanges, isOfToken), kMostExchangesOfAToken))
        throw TooMany(tr("More than %1 calls of yours are under way, or have files that were not fetched.")
                          .arg(kMostExchangesOfAToken),
                      std::chrono::seconds(1));
    std::shared_ptr<Exchange> &exchange = m_exchanges[key];
    if (!exchange)
        exchange = std::make_shared<Exchange>();
    exchange->touch();
    return exchange;
}

} // namespace fenhao
