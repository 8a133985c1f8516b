#include "core/store/dayexcerpt.h"

#include "core/base/json.h"
#include "core/store/sqlite/database.h"
#include "core/store/sqlite/selection.h"

namespace fenhao::dayexcerpt {
namespace {

constexpr const char *kParts = R"sql(
WITH own_blocks AS (SELECT value FROM json_each(?2)),
    own_cases AS (SELECT * FROM cases WHERE day = ?1),
    own_imports AS (SELECT import_id FROM coverage WHERE day = ?1 UNION
                    SELECT import_id FROM statements JOIN imports ON id = import_id
                    WHERE ?1 BETWEEN first_day AND last_day AND whole = 1 AND withdrawal IS NULL),
    own_entries AS (SELECT id, detail FROM audit WHERE subject IN (
        SELECT 'case ' || id FROM own_cases UNION SELECT 'import ' || import_id FROM own_imports
        UNION SELECT 'day ' || day || ' ' || channel FROM comparisons WHERE day = ?1))
)sql";

const std::map<std::string, std::string> &conditions()
{
    static const std::map<std::string, std::string> byTable{
        {"attachments", "case_id IN (SELECT id FROM own_cases)"},
        {"audit", "action IN ('config_set', 'records_withdrawn') OR id BETWEEN (SELECT min(id) FROM own_entries) AND "
                  "(SELECT max(id) FROM own_entries)"},
        {"cases", "day = ?1"},
        {"closed_days", "day = ?1"},
        {"comparison_lines", "comparison IN (SELECT id FROM comparisons WHERE day = ?1 AND version NOT NULL)"},
        {"comparisons", "day = ?1 AND version NOT NULL"},
        {"configs", "1"},
        {"coverage", "import_id IN own_imports"},
        {"decisions", "id IN (SELECT CAST(detail ->> 'decision' AS INTEGER) FROM own_entries)"},
        {"imports", "id IN own_imports"},
        {"keys", "day = ?1"},
        {"movements", "import_id IN own_imports"},
        {"other_rows", "import_id IN own_imports"},
        {"quarantine", "(SELECT max(first_record) FROM journal WHERE first_record <= quarantine.id) IN own_blocks"},
        {"rechecks",
         "payment_no IN (SELECT payment_no FROM keys WHERE day = ?1 UNION SELECT payment_no FROM own_cases)"},
        {"statements", "import_id IN own_imports"},
        {"tallies", "day = ?1"},
        {"totals", "day = ?1"},
        {"withdrawals", "state = 'done'"},
        {"withdrawn_records", "withdrawal IN (SELECT id FROM withdrawals WHERE state = 'done')"}};
    return byTable;
}

Json toJson(const SqlStatement::Raw &value)
{
    if (const auto *number = std::get_if<std::int64_t>(&value))
        return *number;
    if (const auto *text = std::get_if<std::string_view>(&value))
        return *text;
    if (const auto *blob = std::get_if<Blob>(&value))
        return {{"base64", QByteArrayView(blob->bytes).toByteArray().toBase64().toStdString()}};
    return {};
}

} // namespace

std::vector<std::string> tables()
{
    std::vector<std::string> names;
    for (const auto &entry : conditions())
        names.push_back(entry.first);
    return names;
}

void write(Database &database, const std::string &table, Day day, const std::set<RecordNo> &blocks,
           const std::function<void(std::string_view)> &line)
{
    const std::string sql = kParts + ("SELECT * FROM " + table) + " WHERE " + conditions().at(table);
    for (SqlStatement rows = database.query(sql, day, dump(Json(blocks))); rows.next();) {
        Json row;
        for (int column = 0; column < rows.columnCount(); ++column)
            row[std::string(rows.columnName(column))] = toJson(rows.takeRaw());
        line(dump(row) + '\n');
    }
}

void read(Database &database, const std::string &table, std::string_view line)
{
    const Json row = valueOrThrow(parseFlat(line));
    // Column names are taken from the table and never from the line, so a bundle cannot inject SQL.
    const SqlStatement columns = database.query("SELECT * FROM " + table);
    std::vector<std::string> names;
    std::string list;
    for (int column = 0; column < columns.columnCount(); ++column) {
        // A bundle of an older format lacks the later columns, which then take their defaults.
        if (const std::string name(columns.columnName(column)); row.contains(name))
            list.append(list.empty() ? "" : ", ").append(names.emplace_back(name));
    }
    SqlStatement insert = database.query(insertInto(table, list));
    QByteArrayList blobs;
    for (const std::string &name : names) {
        const Json &value = row.at(name);
        if (value.is_object()) {
            blobs << QByteArray::fromBase64(QByteArray::fromStdString(value.at("base64")));
            insert.bind(Blob{{blobs.last().constData(), static_cast<std::size_t>(blobs.last().size())}});
        } else if (value.is_string()) {
            insert.bind(value.get<std::string>());
        } else {
            insert.bind(value.is_null() ? std::nullopt : std::optional(value.get<std::int64_t>()));
        }
    }
    insert.next();
}

} // namespace fenhao::dayexcerpt
