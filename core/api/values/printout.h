#pragma once

#include "core/api/values/table.h"

namespace fenhao {

/// An export held in memory, for a PDF or its preview.
struct Printout
{
    Cover cover;
    /// For each of the cover's tables: all of its rows or, in a preview, the first.
    std::vector<std::vector<Values>> rows;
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
