#pragma once

#include "core/api/values/clientfile.h"
#include "core/api/values/readoptions.h"
#include "core/config/config.h"
#include "core/config/mappings/tablesample.h"

namespace fenhao {

/// A table as it stands in a file, before anything is known of what its columns mean.
struct FileTable
{
    /// The name of its sheet, or of its member of a zip.
    QString part;
    TableSample sample;
    /// The line that each of the sample's rows starts on.
    std::vector<std::int64_t> lines{};
    /// Whether the sample has every row.
    bool isWhole = true;
    char separator = ',';
    /// The day from which a workbook counts its dates.
    std::optional<Day> serialEpoch{};
    /// The name of the mapping that would read it, if there is one.
    std::string mapping{};
    /// It is a channel's bill in a format of its own, or JSON, so that no mapping need be worked out.
    bool isOtherFormat = false;
};

/// Reads up to `mostRows` of each table in a file. A part with no header is passed over. Throws Failure, naming the
/// file.
std::vector<FileTable> readTables(const Upload &file, const ReadOptions &options, const Config &config,
                                  std::size_t mostRows);

} // namespace fenhao
