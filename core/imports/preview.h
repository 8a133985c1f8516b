#pragma once

#include "core/api/values/eventrow.h"
#include "core/config/config.h"
#include "core/config/mappings/suggestion.h"
#include "core/files/recognition.h"
#include "core/formats/layout.h"
#include "core/imports/importer.h"

namespace fenhao {

/// How the top of a file reads, before anything is imported.
struct Preview
{
    using Row = EventRow;

    /// Why it cannot be read as things stand.
    QString error;
    std::optional<Lack> lack;
    std::optional<Layout> layout;
    std::optional<Side> side;
    std::string channel;
    /// Of a table, even one that no mapping fits.
    TableSample sample;
    /// For a table that no mapping fits, or whose words its mapping does not know.
    std::optional<Mapping> suggestion;
    std::vector<Row> rows;
    QStringList notes;
};

Preview previewFile(const ImportRequest &request, const Config &config);

} // namespace fenhao
