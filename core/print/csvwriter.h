#pragma once

#include "core/api/values/table.h"
#include "core/base/outputfile.h"
#include "core/print/tablewriter.h"

namespace fenhao {

/// Writes RFC 4180 CSV in UTF-8, with the byte order mark that Excel needs to detect the encoding. Each further table
/// follows an empty line and its title.
class CsvWriter final : public TableWriter
{
public:
    explicit CsvWriter(WriteBytes out);

    /// CSV has no place for a cover, so that goes in a file beside it.
    static QString coverPath(const QString &path) { return path + QLatin1String(".about.txt"); }
    static std::string coverText(const Cover &cover, const std::string &digest);

    void begin(const TableHead &head) override;
    void add(std::span<const Value> row) override;
    void finish(const Cover &cover) override;

private:
    void addText(std::string_view text);

    WriteBytes m_out;
    std::string m_buffer;
    TableHead m_head;
};

} // namespace fenhao
