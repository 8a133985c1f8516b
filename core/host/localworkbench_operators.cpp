#include "core/base/clock.h"
#include "core/host/dispatch.h"

namespace fenhao {

Session LocalWorkbench::session()
{
    const std::scoped_lock lock(m_mutex);
    return m_session;
}

void LocalWorkbench::setSession(const QString &name, const std::string &digest)
{
    const std::scoped_lock lock(m_mutex);
    m_session.name = name;
    m_session.digest = digest;
}

Act LocalWorkbench::authorize(Workspace &workspace, Right right)
{
    return {Roster(workspace).require(session(), right).name, wallClock()};
}

bool LocalWorkbench::may(Workspace &workspace, Right right)
{
    return allows(Roster(workspace).require(session(), Right::Look).role, right);
}

Promised<void> LocalWorkbench::signIn(const QString &name, const QString &passphrase)
{
    return runIn(m_writer.pool, [=, this] {
        const Session signedIn = Roster(m_writer.open(*m_location)).signIn(session(), name, passphrase);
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
            workspace.write([&] { return Roster(workspace).set(wanted, session(), wallClock()); });
        if (!Roster(workspace).identify(session()))
            setSession(stored.person.name, stored.digest);
        emit changed();
    });
}

Promised<void> LocalWorkbench::confirmOperator(const QString &name)
{
    return write(Right::Approve, [this, name](Workspace &workspace, const Act &act) {
        Roster(workspace).confirm(name, session(), act.at);
    });
}

Promised<void> LocalWorkbench::removeOperator(const QString &name)
{
    return write(Right::Administer, [this, name](Workspace &workspace, const Act &act) {
        Roster(workspace).remove(name, session(), act.at);
    });
}

} // namespace fenhao
