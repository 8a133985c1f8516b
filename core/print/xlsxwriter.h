#pragma once

#include "core/print/tablewriter.h"
#include "core/print/zipwriter.h"

#include <QCoreApplication>
#include <QStringList>

namespace fenhao {

/// A sheet for each table, and one for the cover. Amounts go in as their decimal text, which no library offers:
/// libxlsxwriter takes a `double`, and writes 9.95 as 9.949999999999999.
class XlsxWriter final : public TableWriter
{
    Q_DECLARE_TR_FUNCTIONS(XlsxWriter)

public:
    static constexpr std::int64_t kRowsOfASheet = 1'048'576;

    explicit XlsxWriter(WriteBytes out, std::int64_t rowsOfASheet = kRowsOfASheet);

    void begin(const TableHead &head) override;
    void add(std::span<const Value> row) override;
    void finish(const Cover &cover) override;

private:
    void beginSheet(const QString &title, const std::vector<int> &widths, bool frozen);
    void continueTable();
    void endSheet();
    void addRow(std::span<const Value> row, int textStyle, std::string_view currency = {});
    void addTitles(const TableHead &head);
    void addCover(const Cover &cover);
    void addTotals(const TableHead &head, const Values &totals);
    void addIndex();

    ZipWriter m_zip;
    std::int64_t m_rowsOfASheet;
    TableHead m_head;
    QStringList m_sheets;
    std::int64_t m_row = 0;
    std::string m_xml;
};

} // namespace fenhao
