#pragma once

#include "core/api/values/origin.h"
#include "core/formats/json/jsonpart.h"

#include <deque>

namespace fenhao {

/// One message of Canal, Debezium or Maxwell, whichever it is. It borrows from the message.
struct Envelope
{
    enum class Action : std::uint8_t { None, Insert, Update, Delete, Truncate };

    /// `message` is valid JSON. An object that is no envelope is a row that Debezium has flattened.
    static Envelope open(std::string_view message);

    Action action = Action::None;
    /// What a message with no row is: `ddl`, `tombstone`, `heartbeat` and so on.
    std::string type{};
    std::string database{};
    std::string table{};
    /// The new row, or the deleted one.
    JsonPart::Members row{};
    /// The values before an update, as far as they were sent.
    JsonPart::Members old{};
    /// The time of the change, in Unix milliseconds.
    std::int64_t changedAt = 0;
    /// A Canal message can have several rows, and then `row` is the first.
    std::size_t rows = 1;
    /// Debezium writes decimals and times in ways of its own, which its schema describes where there is one.
    bool isDebezium = false;
    JsonPart schema{};
    /// The message's own word for what happened, in lower case.
    std::string operation{};
    /// The PostgreSQL schema, which qualifies the table within the database.
    std::string tableSchema{};
    /// A number that rises with the change's place in the database's log, if the message gives that place.
    std::optional<std::int64_t> place{};
    /// Canal's types of the columns.
    JsonPart columnTypes{};
};

/// A record is one event, so each row of a Canal message becomes a copy of the message with that row alone.
/// The new records borrow from `storage`.
void separateRows(std::vector<RawRecord> &records, std::deque<std::string> &storage);

} // namespace fenhao
