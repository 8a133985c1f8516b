#pragma once

#include "core/formats/json/binlogreader.h"
#include "core/formats/json/jsonrecord.h"
#include "core/formats/rowreader.h"
#include "core/formats/tables/cellvalues.h"
#include "core/formats/tables/mappedcells.h"

namespace fenhao {

/// A table's rows or JSON records, read through a mapping.
class MappedRows final : public RowReader
{
public:
    MappedRows(const Layout &layout, const Mapping &mapping, Edition edition);

    std::optional<Rejection> read(std::string_view row, RecordFields &fields) override;

private:
    std::optional<Rejection> split(std::string_view row, RecordFields &fields);
    /// Returns the position in the row of the target's column that has the value.
    std::optional<std::size_t> pick(ColumnTarget target) const;
    std::string_view value(ColumnTarget target) const;
    bool hasColumn(ColumnTarget target) const;
    std::optional<Rejection> readWithoutOwnMoney(RecordFields &fields);
    std::optional<Rejection> readBareDelete(RecordFields &fields);
    std::optional<Rejection> readWords(RecordFields &fields);
    void readRefundColumn(RecordFields &fields) const;
    bool isUnpaid(const RecordFields &fields) const;
    std::optional<Rejection> readChannel(RecordFields &fields) const;
    std::optional<Rejection> readOrder(std::optional<RowKind> kind, RecordFields &fields);
    void readIds(std::optional<RowKind> kind, RecordFields &fields) const;
    void readChargeback(RowKind kind, RecordFields &fields) const;
    void readOther(RecordFields &fields);
    std::optional<Rejection> readTime(RecordFields &fields);
    void readCurrency(RecordFields &fields);
    void readFee(RecordFields &fields);

    Mapping m_mapping;
    /// Edition::First takes values without cleaning them, and has fewer kinds of row.
    bool m_firstEdition;
    /// The payout's currency is in a column that the mapping names, and not in one that was found by its usual name.
    bool m_namesSettlement;
    bool m_asRefunds;
    Spelling m_spelling;
    TargetColumns m_columns;
    /// A table's columns, or the paths into JSON.
    std::vector<std::string> m_names;
    std::vector<bool> m_inUtc;

    CellSplitter m_splitter;
    std::optional<MappedCells> m_cleaner;
    std::optional<JsonRecordParser> m_json;
    std::optional<BinlogReader> m_binlog;
    std::vector<std::string> m_jsonValues;
    std::vector<std::string_view> m_cells;
    std::vector<std::string_view> m_fees;
    std::string m_dateAndTime;
    Currency m_currencyOfAmount;
};

} // namespace fenhao
