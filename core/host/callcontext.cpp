#include "core/host/callcontext.h"

#include "core/base/sha256.h"

namespace fenhao {

SignedIn::SignedIn(std::optional<RemoteCaller> remote)
    : m_remote(std::move(remote))
{
    if (m_remote)
        m_credentials = {.account = {}, .tokenDigest = Sha256::of(m_remote->token)};
}

Credentials SignedIn::credentials() const
{
    const std::scoped_lock lock(m_mutex);
    return m_credentials;
}

void SignedIn::setCredentials(const QString &name, const std::string &digest)
{
    const std::scoped_lock lock(m_mutex);
    m_credentials.name = name;
    m_credentials.digest = digest;
}

void CallContext::givePart(const std::any &part) const
{
    if (m_request.control->isCancelled())
        throw Cancelled();
    if (m_request.takePart)
        m_request.takePart(part);
}

const AuditStamp &CallContext::require(Right right)
{
    m_act = {Roster(workspace()).require(m_session.credentials(), right).name, wallClock()};
    return m_act;
}

bool CallContext::may(Right right) const
{
    return allows(person().role, right);
}

Operator CallContext::person() const
{
    return Roster(workspace()).require(m_session.credentials(), Right::Look);
}

} // namespace fenhao
