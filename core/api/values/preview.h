#pragma once

#include "core/api/values/eventrow.h"
#include "core/api/values/statement.h"
#include "core/config/mappings/notation.h"
#include "core/config/mappings/tablesample.h"

#include <QString>
#include <QStringList>

namespace fenhao {

/// What a person has to supply before a table can be read.
enum class Lack : std::uint8_t { Mapping, Side, Channel };

/// How the top of a file reads, before anything is imported.
struct Preview
{
    using Row = EventRow;

    /// This says why the file cannot be read with the present options.
    QString error;
    std::optional<Lack> lack;
    /// The format is empty if the file was not recognised.
    std::optional<Format> format;
    /// The name of the mapping that a table or JSON is read with.
    std::string mapping;
    std::optional<Side> side;
    std::string channel;
    /// The sample is filled in for any table, even one that no mapping fits.
    TableSample sample;
    std::vector<Row> rows;
    /// A file that has only statements has these in place of a format and rows.
    std::optional<StatementFormat> statementFormat;
    std::vector<Movement> movements;
    QStringList notes;
};

} // namespace fenhao
