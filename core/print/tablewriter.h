#pragma once

#include "core/api/values/printout.h"

namespace fenhao {

/// Takes tables row by row. It may throw Failure.
class TableWriter
{
public:
    TableWriter() = default;
    virtual ~TableWriter() = default;
    Q_DISABLE_COPY_MOVE(TableWriter)

    virtual void begin(const TableHead &head) = 0;
    virtual void add(std::span<const Value> row) = 0;
    virtual void finish(const Cover &cover) = 0;
};

/// Keeps the first rows of each table.
class PrintoutWriter final : public TableWriter
{
public:
    explicit PrintoutWriter(std::size_t rowsOfATable)
        : m_rowsOfATable(rowsOfATable)
    {}

    const Printout &printout() const { return m_printout; }

    void begin(const TableHead & /*head*/) override { m_printout.rows.emplace_back(); }
    void add(std::span<const Value> row) override
    {
        if (m_printout.rows.back().size() < m_rowsOfATable)
            m_printout.rows.back().emplace_back(row.begin(), row.end());
    }
    void finish(const Cover &cover) override { m_printout.cover = cover; }

private:
    std::size_t m_rowsOfATable;
    Printout m_printout;
};

} // namespace fenhao
