#pragma once

#include <QString>
#include <QUuid>

#include <optional>
#include <string>

namespace fenhao {

class Database;

/// Keeps the responses of the latest commands that succeeded, so that one which is sent again does nothing twice.
class CommandTable
{
public:
    struct Command
    {
        QUuid id;
        std::string call;
        QString actor;
    };

    explicit CommandTable(Database &database)
        : m_database(database)
    {}

    std::optional<std::string> responseTo(const Command &command);
    void add(const Command &command, const std::string &response);

private:
    Database &m_database;
};

} // namespace fenhao
