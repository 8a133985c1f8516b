#pragma once

#include <QString>
#include <QUuid>

#include <any>
#include <deque>
#include <mutex>
#include <optional>
#include <string>

namespace fenhao {

/// Remembers the responses of the latest commands that succeeded, so that one which is sent again does nothing twice.
/// It lasts as long as the host, and is safe in any thread.
class CommandMemory
{
public:
    std::optional<std::any> recall(const QUuid &id, const std::string &call, const QString &actor) const;
    void remember(const QUuid &id, const std::string &call, const QString &actor, const std::any &response);

private:
    struct Command
    {
        QUuid id;
        std::string call;
        QString actor;
        std::any response;
    };

    mutable std::mutex m_mutex;
    std::deque<Command> m_commands;
};

} // namespace fenhao
