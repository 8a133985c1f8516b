#include "core/base/clock.h"
#include "core/host/dispatch.h"

namespace fenhao {

Credentials LocalWorkbench::credentials()
{
    const std::scoped_lock lock(m_mutex);
    return m_credentials;
}

void LocalWorkbench::setSession(const QString &name, const std::string &digest)
{
    const std::scoped_lock lock(m_mutex);
    m_credentials.name = name;
    m_credentials.digest = digest;
}

AuditStamp LocalWorkbench::authorize(Workspace &workspace, Right right)
{
    return {Roster(workspace).require(credentials(), right).name, wallClock()};
}

bool LocalWorkbench::may(Workspace &workspace, Right right)
{
    return allows(Roster(workspace).require(credentials(), Right::Look).role, right);
}

Promised<void> LocalWorkbench::signIn(const QString &name, const QString &passphrase)
{
    return runIn(m_writer.pool, [=, this] {
        const Credentials signedIn = Roster(m_writer.open(*m_location)).signIn(credentials(), name, passphrase);
        setSession(signedIn.name, signedIn.digest);
        emit changed();
    });
}

Promised<void> LocalWorkbench::setOperator(const Operator &person, const QString &passphrase)
{
    return runIn(m_writer.pool, [=, this] {
        Workspace &workspace = m_writer.open(*m_location);
        const OperatorRow wanted =
            passphrase.isEmpty() ? OperatorRow{person} : Roster::withPassphrase(person, passphrase);
        const OperatorRow stored =
            workspace.write([&] { return Roster(workspace).set(wanted, credentials(), wallClock()); });
        if (!Roster(workspace).identify(credentials()))
            setSession(stored.person.name, stored.digest);
        emit changed();
    });
}

Promised<void> LocalWorkbench::confirmOperator(const QString &name)
{
    return write(Right::Approve, [this, name](Workspace &workspace, const AuditStamp &act) {
        Roster(workspace).confirm(name, credentials(), act.at);
    });
}

Promised<void> LocalWorkbench::removeOperator(const QString &name)
{
    return write(Right::Administer, [this, name](Workspace &workspace, const AuditStamp &act) {
        Roster(workspace).remove(name, credentials(), act.at);
    });
}

} // namespace fenhao
