#pragma once

#include "core/api/values/table.h"
#include "core/base/progress.h"
#include "core/print/tablewriter.h"

#include <map>

namespace fenhao {

/// What a report writes to. It counts and totals the rows on their way to a writer, so every format gets the same.
class TableStream
{
    Q_DECLARE_TR_FUNCTIONS(TableStream)

public:
    TableStream(TableWriter &writer, Cover cover, ProgressReport progress = {});

    Cover &cover() { return m_cover; }

    /// `expectedRows` is only for showing progress.
    void begin(TableHead head, std::int64_t expectedRows = 0);
    void add(std::span<const Value> row);
    void add(std::initializer_list<Value> row) { add(std::span(row)); }
    /// Adds the row count and the totals to the cover's facts.
    const Cover &finish();

private:
    void endTable();
    void addToTotals(std::span<const Value> row, std::string_view group);
    static QString describeTotals(const TableSummary &table);

    TableWriter &m_writer;
    Cover m_cover;
    ProgressReport m_progress;
    std::int64_t m_expectedRows = 0;
    /// The totals are keyed by group and currency. The whole table's totals have an empty group.
    std::map<std::pair<std::string, std::string>, Values> m_totals;
};

} // namespace fenhao
