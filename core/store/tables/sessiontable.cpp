#include "core/store/tables/sessiontable.h"

#include "core/store/sqlite/database.h"

namespace fenhao {

namespace {

RemoteSession readSession(SqlStatement &in)
{
    RemoteSession session;
    in.read(session.name, session.address, session.since, session.until);
    return session;
}

} // namespace

std::optional<RemoteSession> SessionTable::find(const std::string &digest, Instant now)
{
    return m_database.first(readSession,
                            "SELECT name, address, since_ms, until_ms FROM sessions WHERE digest = ? AND until_ms > ?",
                            digest, now);
}

std::vector<RemoteSession> SessionTable::all(Instant now)
{
    return m_database.all(
        readSession,
        "SELECT name, address, since_ms, until_ms FROM sessions WHERE until_ms > ? ORDER BY name, since_ms", now);
}

void SessionTable::add(const std::string &digest, const RemoteSession &session)
{
    m_database.run("DELETE FROM sessions WHERE until_ms <= ?", session.since);
    m_database.run("INSERT INTO sessions VALUES (?, ?, ?, ?, ?)", digest, session.name, session.address, session.since,
                   session.until);
}

void SessionTable::remove(const std::string &digest)
{
    m_database.run("DELETE FROM sessions WHERE digest = ?", digest);
}

void SessionTable::removeOf(const QString &name, const std::string &exceptDigest)
{
    m_database.run("DELETE FROM sessions WHERE name = ? AND digest <> ?", name, exceptDigest);
}

} // namespace fenhao
