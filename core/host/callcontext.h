#pragma once

#include "core/access/roster.h"
#include "core/host/remotecaller.h"
#include "core/host/workspacehost.h"
#include "core/store/workspace.h"

namespace fenhao {

/// Who is signed in to one session. It is safe in any thread.
class SignedIn
{
public:
    explicit SignedIn(std::optional<RemoteCaller> remote = {});

    /// It is set for the client of a server.
    const std::optional<RemoteCaller> &remote() const { return m_remote; }
    Credentials credentials() const;
    void setCredentials(const QString &name, const std::string &digest);

private:
    const std::optional<RemoteCaller> m_remote;
    mutable std::mutex m_mutex;
    Credentials m_credentials{operatorName()};
};

/// What a call's handler works with. It lasts for one call, in its lane's thread.
class CallContext
{
public:
    CallContext(WorkspaceHost &host, Lane lane, SignedIn &session, const Request &request)
        : m_host(host)
        , m_lane(lane)
        , m_session(session)
        , m_request(request)
        , m_progress(JobControl::reportTo(request.control))
    {}

    WorkspaceHost &host() const { return m_host; }
    SignedIn &session() const { return m_session; }
    Workspace &workspace() const { return m_host.connectionOf(m_lane); }
    const ProgressReport &progress() const { return m_progress; }
    void givePart(const std::any &part) const;

    /// Throws Failure unless whoever is signed in has the right.
    const AuditStamp &require(Right right);
    bool may(Right right) const;
    Operator person() const;
    /// Returns who is acting, as of the last require().
    const AuditStamp &act() const { return m_act; }

private:
    WorkspaceHost &m_host;
    Lane m_lane;
    SignedIn &m_session;
    const Request &m_request;
    ProgressReport m_progress;
    AuditStamp m_act;
};

} // namespace fenhao
