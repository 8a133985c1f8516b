#include "tests/support/wired.h"

#include "core/api/facets/admin.h"
#include "core/api/facets/status.h"
#include "core/host/workspacehost.h"
#include "core/net/certificate.h"
#include "core/net/tls.h"

namespace fenhao::test {

namespace {

const QSslConfiguration &serversTls()
{
    static const QSslConfiguration tls = [] {
        const OwnCertificate made = OwnCertificate::make({"127.0.0.1"});
        return serverTls(made.certificate, made.privateKey);
    }();
    return tls;
}

class OpenGate final : public Gate
{
public:
    explicit OpenGate(std::shared_ptr<Workbench> session)
        : m_session(std::move(session))
    {}

    std::optional<Operator> identify(const std::string & /*token*/) override { return Operator(); }
    std::shared_ptr<Workbench> sessionOf(const std::string & /*token*/, const QString & /*address*/) override
    {
        return m_session;
    }

private:
    std::shared_ptr<Workbench> m_session;
};

class WiredWorkbench final : public Workbench
{
public:
    explicit WiredWorkbench(std::shared_ptr<Workbench> session)
        : m_session(std::move(session))
        , m_gate(m_session)
        , m_server(m_gate, QHostAddress::LocalHost, 0, serversTls())
        , m_client(QString("https://127.0.0.1:%1").arg(m_server.port()), {serversFingerprint()}, "anyone")
    {
        connect(&m_client, &Workbench::changed, this, &Workbench::changed, Qt::DirectConnection);
    }

    QString location() const override { return m_session->location(); }

    void submit(Request request) override
    {
        // Starting and stopping the engine is for the server's owner, and never crosses.
        const bool isOwners = request.call.type() == typeid(call::Run) || request.call.type() == typeid(call::Stop);
        (isOwners ? *m_session : m_client).submit(std::move(request));
    }

private:
    std::shared_ptr<Workbench> m_session;
    OpenGate m_gate;
    ApiServer m_server;
    RemoteWorkbench m_client;
};

} // namespace

QString serversFingerprint()
{
    return fingerprintOf(serversTls().localCertificate());
}

std::unique_ptr<Workbench> overTheWire(std::unique_ptr<Workbench> session)
{
    return std::make_unique<WiredWorkbench>(std::move(session));
}

void addTeam(const QString &workspacePath)
{
    LocalWorkbench owner(workspacePath);
    for (const OperatorRole role : allOf<OperatorRole>())
        answer(owner, call::SetOperator{{toQString(nameOf(role)), role}, "words of " + toQString(nameOf(role))});
}

ServedWorkspace::ServedWorkspace(const QString &path, Allowances allowed)
    : m_host(std::make_shared<WorkspaceHost>(path))
    , m_gate(m_host, std::move(allowed))
{
    start();
}

void ServedWorkspace::start()
{
    m_port = m_server.emplace(m_gate, QHostAddress::LocalHost, m_port, serversTls()).port();
}

std::unique_ptr<Workbench> ServedWorkspace::signIn(const QString &name) const
{
    return signedIn(address(), {serversFingerprint()}, name);
}

std::unique_ptr<Workbench> signedIn(const QString &address, const Trust &trust, const QString &name)
{
    auto client = std::make_unique<RemoteWorkbench>(address, trust);
    answer(*client, call::SignIn{name, "words of " + name});
    return client;
}

} // namespace fenhao::test
