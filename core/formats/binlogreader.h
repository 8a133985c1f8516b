#pragma once

#include "core/formats/envelope.h"
#include "core/formats/jsonrecord.h"
#include "core/formats/profile.h"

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
        Role role;
    };

    BinlogReader(BinlogRules rules, std::vector<Column> columns);

    /// Fills `values`, one for each column, and what `fields` says of the change.
    /// For a message with no row of the table it sets only `fields.otherType`.
    std::optional<Rejection> read(std::string_view message, std::vector<std::string> &values, RecordFields &fields);

private:
    /// As Debezium's schema has it.
    struct Type
    {
        std::string name;
        int scale = 0;
    };

    bool isWanted(const Envelope &envelope) const;
    void learnTypes(const JsonPart &schema);
    tl::expected<std::string, Flaw> valueOf(const Envelope &envelope, const JsonPart &part, const Column &column) const;
    tl::expected<std::string, Flaw> withoutSchema(const JsonPart &part, Role role) const;
    bool isCorrection(const Envelope &envelope) const;

    BinlogRules m_rules;
    std::vector<Column> m_columns;
    QRegularExpression m_tables;
    JsonRecordParser m_parser;
    /// A topic repeats one schema, so it is read only when it changes.
    std::string m_schema;
    std::map<std::string, Type> m_types;
    std::string m_otherType;
    std::string m_version;
};

} // namespace fenhao
