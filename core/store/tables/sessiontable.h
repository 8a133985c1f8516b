#pragma once

#include "core/api/values/operator.h"

namespace fenhao {

class Database;

/// The sign-ins to a server. Each is kept under the digest of its token, so a copy of the workspace lets nobody in.
class SessionTable
{
public:
    explicit SessionTable(Database &database)
        : m_database(database)
    {}

    /// Neither gives a session that has expired.
    std::optional<RemoteSession> find(const std::string &digest, Instant now);
    std::vector<RemoteSession> all(Instant now);

    void add(const std::string &digest, const RemoteSession &session);
    void remove(const std::string &digest);
    void removeOf(const QString &name, const std::string &exceptDigest = {});

private:
    Database &m_database;
};

} // namespace fenhao
