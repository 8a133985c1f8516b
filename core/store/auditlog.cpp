#include "core/store/auditlog.h"

#include "core/formats/json.h"
#include "core/store/database.h"

#include <QCryptographicHash>

namespace fenhao {
namespace {

/// An entry as its columns hold it, which is what is hashed.
struct Link
{
    std::int64_t id = 0;
    Instant at;
    std::string actor;
    std::string action;
    std::string subject;
    std::string detail;

    std::string hash(const std::string &previous) const
    {
        std::string bytes;
        for (const std::string &part :
             {previous, std::to_string(id), std::to_string(toMillis(at)), actor, action, subject, detail})
            bytes.append(std::to_string(part.size())).append(":").append(part);
        return AuditLog::sha256(bytes);
    }
};

AuditEntry readEntry(Statement &row)
{
    AuditEntry entry;
    row.read(entry.act.at, entry.act.actor, entry.action, entry.subject);
    const Json detail = Json::parse(row.take<std::string>(), nullptr, false);
    for (auto item = detail.begin(); detail.is_object() && item != detail.end(); ++item)
        entry.detail[item.key()] = item->is_string() ? item->get<std::string>() : dump(*item);
    return entry;
}

} // namespace

QString AuditEntry::text(const std::string &name) const
{
    const auto found = detail.find(name);
    return found == detail.end() ? QString() : toQString(found->second);
}

std::string AuditLog::subjectOf(std::string_view kind, std::int64_t id)
{
    return std::string(kind) + ' ' + std::to_string(id);
}

std::string AuditLog::sha256(std::string_view bytes)
{
    return QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha256).toHex().toStdString();
}

void AuditLog::append(const AuditEntry &entry)
{
    const Link link{size() + 1,
                    entry.act.at,
                    entry.act.actor.toStdString(),
                    std::string(nameOf(entry.action)),
                    entry.subject,
                    dump(Json(entry.detail))};
    const std::string hash = link.hash(m_database.value<std::string>("SELECT audit_head FROM state"));
    m_database.run("INSERT INTO audit VALUES (?, ?, ?, ?, ?, ?, ?)", link.id, link.at, link.actor, link.action,
                   link.subject, link.detail, hash);
    m_database.run("UPDATE state SET audit_head = ?", hash);
}

std::vector<AuditEntry> AuditLog::about(std::string_view subject)
{
    return m_database.all(
        readEntry, "SELECT at_ms, actor, action, subject, detail FROM audit WHERE subject = ? ORDER BY id", subject);
}

std::int64_t AuditLog::size()
{
    return m_database.value<std::int64_t>("SELECT max(id) FROM audit");
}

std::int64_t AuditLog::count(AuditAction action)
{
    return m_database.value<std::int64_t>("SELECT count(*) FROM audit WHERE action = ?", action);
}

std::optional<QString> AuditLog::findBreak()
{
    std::string previous;
    std::int64_t expectedId = 1;
    for (Statement rows = m_database.query("SELECT * FROM audit ORDER BY id"); rows.next(); ++expectedId) {
        Link link;
        std::string hash;
        rows.read(link.id, link.at, link.actor, link.action, link.subject, link.detail, hash);
        if (link.id != expectedId)
            return Database::tr("audit entry %1 is missing").arg(expectedId);
        if (hash != link.hash(previous))
            return Database::tr("audit entry %1 does not match its hash").arg(link.id);
        previous = hash;
    }
    if (previous != m_database.value<std::string>("SELECT audit_head FROM state"))
        return Database::tr("the audit log is cut off after entry %1").arg(expectedId - 1);
    return std::nullopt;
}

} // namespace fenhao
