#include "core/formats/json/envelope.h"

#include "core/base/json.h"
#include "core/formats/json/jsonrecord.h"

namespace fenhao {
namespace {

using Action = Envelope::Action;
using Members = JsonPart::Members;

// Each separated row copies the message's other members, so the total size of those copies is limited.
constexpr std::size_t kMostSeparatedBytes = 64 * kMaxRecordBytes;

std::int64_t numberOf(const JsonPart &part)
{
    return static_cast<std::int64_t>(parseDecimal(part.text(), 0, 15).value_or(0));
}

Action actionOf(std::string_view word)
{
    if (word == "insert" || word == "bootstrap-insert" || word == "c" || word == "r")
        return Action::Insert;
    if (word == "update" || word == "u")
        return Action::Update;
    if (word == "delete" || word == "d")
        return Action::Delete;
    return word == "truncate" || word == "t" ? Action::Truncate : Action::None;
}

Envelope named(const std::string &type, const JsonPart &database, const JsonPart &table)
{
    const std::string word = asciiLower(type);
    return {
        .action = actionOf(word), .type = word, .database = database.text(), .table = table.text(), .operation = word};
}

Envelope canal(const Members &message)
{
    Envelope envelope = named(message["type"].text(), message["database"], message["table"]);
    const std::vector<JsonPart> rows = message["data"].items();
    const std::vector<JsonPart> old = message["old"].items();
    envelope.rows = rows.size();
    envelope.row = rows.empty() ? Members() : rows.front().members();
    envelope.old = old.empty() ? Members() : old.front().members();
    envelope.changedAt = numberOf(message["es"]);
    envelope.columnTypes = message["mysqlType"];
    return envelope;
}

Envelope maxwell(const Members &message)
{
    Envelope envelope = named(message["type"].text(), message["database"], message["table"]);
    envelope.row = message["data"].members();
    envelope.old = message["old"].members();
    envelope.changedAt = numberOf(message["ts"]) * 1000;
    // The rows of a transaction may share a position. Only the last is marked as the commit, and it has no offset.
    const std::string position = message["position"].text();
    if (const auto bytes = parseDecimal(position.substr(position.rfind(':') + 1), 0)) {
        constexpr std::int64_t kLastRow = 15;
        const std::int64_t row = message["commit"].text() == "true" ? kLastRow : numberOf(message["xoffset"]);
        envelope.place = static_cast<std::int64_t>(*bytes) / 2 + std::min(row, kLastRow);
    }
    return envelope;
}

Envelope debezium(const Members &message)
{
    const Members source = message["source"].members();
    Envelope envelope = named(message["op"].text(), source["db"], source["table"]);
    envelope.row = message[envelope.action == Action::Delete ? "before" : "after"].members();
    envelope.old = message["before"].members();
    envelope.changedAt = numberOf(source["ts_ms"]);
    envelope.tableSchema = source["schema"].text();
    // No entry in MySQL's or PostgreSQL's log is shorter than eight bytes, so dividing by eight keeps them distinct.
    if (const std::int64_t bytes = numberOf(source[source["lsn"].isNull() ? "pos" : "lsn"]); bytes > 0)
        envelope.place = bytes / 8 + numberOf(source["row"]);
    if (envelope.action == Action::None)
        envelope.type = envelope.type.empty() ? "ddl" : "message";
    return envelope;
}

Envelope flattened(const Members &row)
{
    if (row.all.size() == 1 && row["ts_ms"].exists())
        return {.type = "heartbeat"};
    if (row["data_collections"].exists())
        return {.type = "transaction"};
    const std::string operation = row["__deleted"].text() == "true" ? "d" : row["__op"].text();
    Envelope envelope = named(operation.empty() ? "c" : operation, row["__db"], row["__table"]);
    envelope.tableSchema = row["__schema"].text();
    envelope.row = row;
    return envelope;
}

/// Returns a copy of the message with only `row` in `data`, and only its previous values in `old`.
std::string withOneRow(const Members &message, const JsonPart &row, const JsonPart &old)
{
    std::string text;
    for (const auto &[name, value] : message.all) {
        text.append(text.empty() ? "{" : ",").append(dump(name)).append(":");
        if (name == "data" || (name == "old" && value.isArray()))
            text.append("[").append(name == "data" ? row.raw() : old.raw()).append("]");
        else
            text.append(value.raw());
    }
    return text + '}';
}

} // namespace

Envelope Envelope::open(std::string_view message)
{
    JsonPart payload(message);
    Members members = payload.members();
    const JsonPart schema = members["schema"];
    if (members["payload"].exists() && (schema.exists() || members.all.size() == 1)) {
        payload = members["payload"];
        members = payload.members();
    }
    if (payload.isNull())
        return {.type = "tombstone"};
    if (members["isDdl"].exists())
        return canal(members);
    if (members["database"].exists() && members["type"].isString() && members["ts"].exists())
        return maxwell(members);
    const bool whole = members["source"].isObject() && (members["op"].exists() || members["ddl"].exists());
    Envelope envelope = whole ? debezium(members) : flattened(members);
    envelope.isDebezium = true;
    envelope.schema = schema;
    return envelope;
}

void separateRows(std::vector<RawRecord> &records, std::deque<std::string> &storage)
{
    JsonRecordParser parser;
    std::vector<RawRecord> separated;
    for (const RawRecord &record : records) {
        const bool isCanal = !record.cut && record.bytes.find("\"isDdl\"") != std::string_view::npos &&
                             parser.isCompleteObject(record.bytes);
        const Members message = isCanal ? JsonPart(record.bytes).members() : Members();
        const std::vector<JsonPart> rows = message["data"].items();
        const std::size_t sharedBytes = record.bytes.size() - message["data"].raw().size() -
                                        (message["old"].isArray() ? message["old"].raw().size() : 0);
        if (rows.size() <= 1 || rows.size() * sharedBytes > kMostSeparatedBytes) {
            separated.push_back(record);
            continue;
        }
        std::vector<JsonPart> old = message["old"].items();
        old.resize(rows.size());
        for (std::size_t i = 0; i < rows.size(); ++i)
            separated.push_back({storage.emplace_back(withOneRow(message, rows[i], old[i])), record.line});
    }
    records = std::move(separated);
}

} // namespace fenhao
