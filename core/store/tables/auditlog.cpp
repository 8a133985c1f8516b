#include "core/store/tables/auditlog.h"

#include "core/base/json.h"
#include "core/base/sha256.h"
#include "core/store/sqlite/selection.h"

#include <QRegularExpression>

#include <limits>

namespace fenhao {
namespace {

constexpr std::string_view kEntryColumns = "at_ms, actor, action, subject, detail, id, journal_end, hash";

/// An entry as its columns hold it, which is what is hashed.
struct Link
{
    std::int64_t id = 0;
    Instant at;
    std::string actor;
    std::string action;
    std::string subject;
    std::string detail;
    RecordNo lastRecord = 0;
    std::string recordLogLink{};
    std::string previous{};

    std::string hash() const
    {
        return Sha256::ofParts({previous, std::to_string(id), std::to_string(toMillis(at)), actor, action, subject,
                                detail, std::to_string(lastRecord), recordLogLink});
    }
};

void readDetail(const std::string &text, AuditEntry &entry)
{
    const Json detail = Json::parse(text, nullptr, false);
    for (auto item = detail.begin(); detail.is_object() && item != detail.end(); ++item)
        entry.detail[item.key()] = item->is_string() ? item->get<std::string>() : dump(*item);
}

std::string channelOf(const Link &link)
{
    AuditEntry entry;
    entry.subject = link.subject;
    readDetail(link.detail, entry);
    return entry.channel();
}

AuditEntry readEntry(SqlStatement &row)
{
    AuditEntry entry;
    row.read(entry.act.at, entry.act.actor, entry.action, entry.subject);
    readDetail(row.take<std::string>(), entry);
    row.read(entry.id, entry.lastRecord, entry.hash);
    return entry;
}

Selection selectionOf(const AuditFilter &filter)
{
    Selection selection("audit", filter.onlyByPeople ? "INDEXED BY audit_by_people" : "INDEXED BY audit_in_brief");
    if (!filter.channel.empty())
        selection.where("channel IN ('', ?)", filter.channel);
    if (filter.afterEntry > 0)
        selection.where("id > ?", filter.afterEntry);
    if (filter.from)
        selection.where("at_ms >= ?", *filter.from);
    if (filter.before)
        selection.where("at_ms < ?", *filter.before);
    if (filter.onlyByPeople)
        selection.where("actor <> ''");
    selection.whereIn("action", filter.actions);
    selection.containing(filter.text, {"actor", "subject", "detail"});
    return selection;
}

SortColumn auditOrder(SortKey key)
{
    switch (key) {
    case SortKey::Actor: return SortColumn::text("actor");
    case SortKey::Verdict: return SortColumn::text("action");
    case SortKey::Subject: return SortColumn::text("subject");
    case SortKey::Note: return SortColumn::text("coalesce(detail ->> 'note', '')");
    default: return {"id"};
    }
}

} // namespace

void AuditLog::append(const AuditEntry &entry)
{
    m_database.assertInTransaction();
    Link link{size() + 1,
              entry.act.at,
              entry.act.actor.toStdString(),
              std::string(nameOf(entry.action)),
              entry.subject,
              dump(Json(entry.detail))};
    if (SqlStatement last =
            m_database.query("SELECT first_record + records - 1, link FROM journal ORDER BY first_record DESC");
        last.next())
        last.read(link.lastRecord, link.recordLogLink);
    link.previous = m_database.value<std::string>("SELECT audit_head FROM state");
    const std::string hash = link.hash();
    m_database.run("INSERT INTO audit VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", link.id, link.at, link.actor,
                   link.action, link.subject, link.detail, link.lastRecord, link.recordLogLink, link.previous, hash,
                   channelOf(link));
    m_database.run("UPDATE state SET audit_head = ?", hash);
}

std::optional<AuditEntry> AuditLog::find(std::int64_t id)
{
    static const std::string sql = "SELECT " + std::string(kEntryColumns) + " FROM audit WHERE id = ?";
    return m_database.first(readEntry, sql, id);
}

std::optional<AuditEntry> AuditLog::latest(std::string_view subject, EnumSet<AuditAction> actions)
{
    Selection selection("audit", "INDEXED BY audit_by_subject");
    selection.where("subject = ?", subject);
    selection.whereIn("action", actions);
    SqlStatement row = selection.select(m_database, kEntryColumns, " ORDER BY id DESC");
    return row.next() ? std::optional(readEntry(row)) : std::nullopt;
}

bool AuditLog::hasAnySince(RecordNo record, EnumSet<AuditAction> actions)
{
    SqlStatement rows = m_database.query("SELECT journal_end, action FROM audit ORDER BY id DESC");
    while (rows.next() && rows.take<RecordNo>() >= record) {
        if (actions.contains(rows.take<AuditAction>()))
            return true;
    }
    return false;
}

std::vector<AuditEntry> AuditLog::about(std::string_view subject)
{
    static const std::string sql = "SELECT " + std::string(kEntryColumns) + " FROM audit WHERE subject = ? ORDER BY id";
    return m_database.all(readEntry, sql, subject);
}

void AuditLog::forEach(const AuditFilter &filter, const std::function<void(const AuditEntry &)> &visit)
{
    for (SqlStatement rows = selectionOf(filter).select(m_database, kEntryColumns, " ORDER BY id"); rows.next();)
        visit(readEntry(rows));
}

Page<AuditEntry> AuditLog::page(const AuditFilter &filter, const PageRequest &request)
{
    return selectionOf(filter).page(m_database, kEntryColumns, readEntry, auditOrder(request.sort.key), request);
}

std::int64_t AuditLog::size()
{
    return m_database.value<std::int64_t>("SELECT max(id) FROM audit");
}

std::int64_t AuditLog::count(AuditAction action)
{
    return m_database.value<std::int64_t>("SELECT count(*) FROM audit WHERE action = ?", action);
}

std::optional<QString> AuditLog::findBreak(Extent extent, std::int64_t first)
{
    const auto recordLogLinkAt = [this](RecordNo end) {
        return m_database.value<std::string>(
            "SELECT link FROM journal WHERE first_record <= ? ORDER BY first_record DESC", end);
    };
    const auto isInEveryExcerpt = [](const Link &link) {
        return link.action == nameOf(AuditAction::ConfigSet) || link.action == nameOf(AuditAction::RecordsWithdrawn);
    };
    Link last;
    last.id = first - 1;
    auto lastHash =
        first > 1 ? m_database.value<std::string>("SELECT previous FROM audit WHERE id = ?", first) : std::string();
    // From the start, an entry that was slipped in before the first has to be seen too.
    const std::int64_t lowest = first > 1 ? first : std::numeric_limits<std::int64_t>::min();
    for (SqlStatement rows = m_database.query("SELECT * FROM audit WHERE id >= ? ORDER BY id", lowest); rows.next();) {
        Link link;
        std::string hash;
        std::string channel;
        rows.read(link.id, link.at, link.actor, link.action, link.subject, link.detail, link.lastRecord,
                  link.recordLogLink, link.previous, hash, channel);
        const bool follows = link.id == last.id + 1;
        if (!follows && (extent == Extent::Whole || (!isInEveryExcerpt(last) && !isInEveryExcerpt(link))))
            return Database::tr("audit entry %1 is missing").arg(last.id + 1);
        if (hash != link.hash() || channel != channelOf(link) || (follows && link.previous != lastHash))
            return Database::tr("audit entry %1 does not match its hash").arg(link.id);
        if (extent == Extent::Whole && link.recordLogLink != recordLogLinkAt(link.lastRecord))
            return Database::tr("journal records %1 to %2 are not those that audit entry %3 covers")
                .arg(std::min(last.lastRecord + 1, link.lastRecord))
                .arg(link.lastRecord)
                .arg(link.id);
        last = std::move(link);
        lastHash = std::move(hash);
    }
    if (extent == Extent::Whole && lastHash != m_database.value<std::string>("SELECT audit_head FROM state"))
        return Database::tr("the audit log is cut off after entry %1").arg(last.id);
    return std::nullopt;
}

} // namespace fenhao
