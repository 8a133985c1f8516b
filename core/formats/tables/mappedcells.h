#pragma once

#include "core/config/mappings/header.h"
#include "core/config/mappings/mapping.h"
#include "core/formats/layout.h"
#include "core/formats/tables/cells.h"

namespace fenhao {

/// Finds columns that repeat the name of a mapped column. Each pair is the mapped column's position, then the repeat's.
std::vector<std::pair<std::size_t, std::size_t>> findTwins(std::span<const std::string> names,
                                                           const TargetColumns &columns);

/// Undoes what spreadsheets and databases do to the values that a mapping reads. One thread at a time.
class MappedCells
{
public:
    MappedCells(const Layout &layout, const Mapping &mapping, const TargetColumns &columns);

    /// Leaves each mapped cell with its plain value, or empty if it has none. The cells may then borrow from this
    /// object, until the next call.
    std::optional<Rejection> clean(std::span<std::string_view> cells);
    /// Returns the targets whose cells in the last row are merged with those of the row above.
    EnumSet<ColumnTarget> merged() const { return m_merged; }

private:
    enum class Sort : std::uint8_t { Id, Money, Time, Word };

    struct Column
    {
        std::size_t place = 0;
        EnumSet<ColumnTarget> targets;
        /// A flaw in this column is reported under this field.
        Field field = Field::Side;
        Sort sort = Sort::Word;
        std::string storage{};
    };

    Sort sortOf(ColumnTarget target) const;
    bool isOrdinary(std::string_view cell, const Column &column) const;
    std::optional<Flaw> cleanUnusual(std::string_view &cell, Column &column);
    bool isAbsent(std::string_view value, const Column &column) const;

    std::vector<Column> m_columns;
    std::vector<std::pair<std::size_t, std::size_t>> m_twins;
    /// The words that the mapping lists. Such a word is kept even if it looks like a placeholder.
    std::vector<std::string> m_listedWords;
    bool m_isTable;
    bool m_isSheet;
    bool m_hasDateColumn;
    bool m_exactIds;
    FieldSet m_roundedIds;
    DecimalMark m_decimalMark;
    EnumSet<ColumnTarget> m_merged;
};

} // namespace fenhao
