#include "core/host/commandmemory.h"

namespace fenhao {

std::optional<std::any> CommandMemory::recall(const QUuid &id, const std::string &call, const QString &actor) const
{
    const std::scoped_lock lock(m_mutex);
    for (const Command &command : m_commands) {
        if (command.id == id && command.call == call && command.actor == actor)
            return std::make_optional<std::any>(command.response);
    }
    return std::nullopt;
}

void CommandMemory::remember(const QUuid &id, const std::string &call, const QString &actor, const std::any &response)
{
    constexpr std::size_t kMostCommands = 4096;
    const std::scoped_lock lock(m_mutex);
    m_commands.push_back({id, call, actor, response});
    if (m_commands.size() > kMostCommands)
        m_commands.pop_front();
}

} // namespace fenhao
