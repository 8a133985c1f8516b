#include "core/store/tables/commandtable.h"

#include "core/store/sqlite/database.h"

namespace fenhao {

std::optional<std::string> CommandTable::responseTo(const Command &command)
{
    return m_database.value<std::optional<std::string>>(
        "SELECT response FROM commands WHERE uuid = ? AND call = ? AND actor = ?", command.id.toString(), command.call,
        command.actor);
}

void CommandTable::add(const Command &command, const std::string &response)
{
    constexpr std::int64_t kMostCommands = 4096;
    m_database.run("INSERT INTO commands VALUES (NULL, ?, ?, ?, ?)", command.id.toString(), command.call, command.actor,
                   response);
    m_database.run("DELETE FROM commands WHERE id <= ?", m_database.lastInsertId() - kMostCommands);
}

} // namespace fenhao
