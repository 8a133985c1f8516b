#pragma once

#include <QString>

#include <optional>
#include <string>

namespace fenhao {

class Database;

struct Attachment
{
    std::int64_t caseId = 0;
    QString name;
    std::string bytes;
};

/// Files that people have added to cases. A case's attachments are listed in its history.
class AttachmentTable
{
public:
    explicit AttachmentTable(Database &database)
        : m_database(database)
    {}

    /// Stores the attachment and returns its id.
    std::int64_t add(const Attachment &attachment);
    std::optional<Attachment> find(std::int64_t id);

private:
    Database &m_database;
};

} // namespace fenhao
