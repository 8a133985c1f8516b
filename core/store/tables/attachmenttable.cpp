#include "core/store/tables/attachmenttable.h"

#include "core/store/sqlite/database.h"

namespace fenhao {

std::int64_t AttachmentTable::add(const Attachment &attachment)
{
    m_database.run("INSERT INTO attachments VALUES (NULL, ?, ?, ?)", attachment.caseId, attachment.name,
                   Blob{attachment.bytes});
    return m_database.lastInsertId();
}

std::optional<Attachment> AttachmentTable::find(std::int64_t id)
{
    return m_database.first(
        +[](SqlStatement &row) {
            return Attachment{row.take<std::int64_t>(), row.take<QString>(), row.take<std::string>()};
        },
        "SELECT case_id, name, bytes FROM attachments WHERE id = ?", id);
}

} // namespace fenhao
