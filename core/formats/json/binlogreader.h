#pragma once

#include "core/config/mappings/mapping.h"
#include "core/formats/json/envelope.h"
#include "core/formats/json/jsonrecord.h"

#include <QRegularExpression>

namespace fenhao {

/// Takes the row out of a change-data message, and gives its columns as a table would have them.
/// One thread at a time.
class BinlogReader
{
public:
    struct Column
    {
        std::string name;
        ColumnTarget target;
    };

    BinlogReader(const Mapping &mapping, std::vector<Column> columns, Edition edition);

    /// Fills `values`, one for each column, and what `fields` says of the change.
    /// For a message with no row of the table it sets only `fields.otherType`.
    std::optional<Rejection> read(std::string_view message, std::vector<std::string> &values, RecordFields &fields);
    /// Returns when the last message's row was deleted, in Unix milliseconds, or nothing if it was not deleted.
    std::optional<std::int64_t> deletedAt() const { return m_deletedAt; }

private:
    /// A column's type, as Debezium's schema gives it.
    struct Type
    {
        std::string name;
        int scale = 0;
    };

    bool isWanted(const Envelope &envelope) const;
    void learnTypes(const JsonPart &schema);
    tl::expected<std::string, Flaw> valueOf(const Envelope &envelope, const JsonPart &part, const Column &column) const;
    tl::expected<std::string, Flaw> withoutSchema(const JsonPart &part, ColumnTarget target) const;
    bool isCorrection(const Envelope &envelope) const;
    bool isSameStatus(const std::string &one, const std::string &other) const;
    std::int64_t versionOf(const Envelope &envelope, std::int64_t line) const;
    bool showsUtc(const Envelope &envelope, const Column &column) const;

    BinlogRules m_rules;
    Mapping::Words<Status> m_statusWords;
    bool m_hasZone;
    bool m_firstEdition;
    std::vector<Column> m_columns;
    QRegularExpression m_tables;
    JsonRecordParser m_parser;
    /// A topic repeats one schema, so it is read only when it changes.
    std::string m_schema;
    std::map<std::string, Type> m_types;
    std::string m_otherType;
    std::string m_version;
    std::optional<std::int64_t> m_deletedAt;
};

} // namespace fenhao
