#pragma once

#include "core/api/servers.h"
#include "core/client/serverlink.h"

#include <QThread>

#include <condition_variable>

namespace fenhao {

/// A session on a server. Its calls run side by side, so one that has to follow another waits for that one's answer.
class RemoteWorkbench : public Workbench
{
    Q_OBJECT

public:
    /// `token` is a script's. A person signs in with call::SignIn instead, and out with call::Stop.
    RemoteWorkbench(const QString &address, Trust trust, QString token = {});
    /// Calls that have no answer yet fail as unreachable. It signs out, if that has not been done.
    ~RemoteWorkbench() override;
    Q_DISABLE_COPY_MOVE(RemoteWorkbench)

    QString location() const override { return m_address; }
    void submit(Request request) override;

private:
    /// Returns nothing while nobody is signed in.
    QString token();
    HttpHeaders headersWith(const QString &token) const;
    void carryOut(const Request &request, const QString &token);
    void setSessionToken(const QString &token);
    void signOut(const QString &token);
    void listen();
    void takeEvent(std::string_view data);

    const QString m_address;
    const QString m_scriptToken;
    ServerLink m_link;
    std::atomic_bool m_isClosing = false;

    std::mutex m_mutex;
    std::condition_variable m_changed;
    QString m_sessionToken;
    /// These are the calls under way, which the events of their progress are for.
    std::multimap<QUuid, std::shared_ptr<JobControl>> m_controls;

    QThreadPool m_calls;
    std::unique_ptr<QThread> m_listener;
};

class HttpsServers final : public Servers
{
public:
    Job<QString> unknownFingerprint(const QString &address) override;
    std::unique_ptr<Workbench> connectTo(const QString &address, const QString &fingerprint) override;

    /// Adds the authorities of FENHAO_CA_FILE.
    static Trust trustWith(const QString &fingerprint);
};

} // namespace fenhao
