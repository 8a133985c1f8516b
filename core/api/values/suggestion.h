#pragma once

#include "core/config/config.h"
#include "core/config/mappings/tablesample.h"

#include <QStringList>

#include <set>

namespace fenhao {

/// What was worked out about one table of an export, for a person to confirm.
struct TableSuggestion
{
    /// The name of its sheet, or of its member of a zip.
    QString part;
    /// It has the first rows, and a row for each word that comes later.
    TableSample sample{};
    std::string name{};
    Mapping mapping{};
    /// No mapping read the table before.
    bool isNew = false;
    /// Why each mapped column is taken for what it is.
    std::map<ColumnTarget, QString> evidence{};
    /// What could not be told. While there is any, the mapping is only a start for a person.
    QStringList doubts{};
    QStringList notes{};
    /// The channels that its rows are for, as far as the table or the bills tell.
    std::set<std::string> channels{};
    /// The table's channels need their rules changed if it has refunds with no numbers, which must then be compared by
    /// sum, or dates with no time of day, which must then not be compared.
    bool needsRefundsBySum = false;
    bool needsTimeIgnored = false;

    /// Returns the channel that the import has to name, or an empty string if the rows say or nothing does.
    std::string channelOfFile() const;
};

/// A file that is a bill has no tables here, and nor has JSON.
using FileSuggestion = Result<std::vector<TableSuggestion>>;

/// Settings that some files need, and that are stored only when the files are imported.
struct ImportDraft
{
    Mapping::Words<Mapping> mappings{};
    /// The names of the channels whose rules change.
    std::set<std::string> refundsBySum{};
    std::set<std::string> timeIgnored{};
    BankTables bankTables{};

    void add(const TableSuggestion &table);
    Config appliedTo(Config config) const;
};

} // namespace fenhao
