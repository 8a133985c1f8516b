#pragma once

#include <QDeadlineTimer>
#include <QStringList>

#include <map>
#include <mutex>

namespace fenhao {

/// Knows who has which case open, from their windows' refreshes. It is safe in any thread.
class Presence
{
public:
    /// Notes that `name` is looking at the case, and returns who else is.
    QStringList look(std::int64_t caseId, const QString &name);

private:
    std::mutex m_mutex;
    std::map<std::pair<std::int64_t, QString>, QDeadlineTimer> m_looks;
};

} // namespace fenhao
