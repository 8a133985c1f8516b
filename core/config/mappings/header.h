#pragma once

#include "core/base/names.h"
#include "core/config/mappings/mapping.h"

#include <span>
#include <string>

namespace fenhao {

/// Normalises a column's name for comparison. It folds letter case and full-width characters, and drops spaces,
/// underscores, hyphens, dots and backticks.
std::string columnKey(std::string_view name);

/// Finds columns by name.
class Header
{
public:
    explicit Header(std::span<const std::string> names);

    std::size_t width() const { return m_keys.size(); }
    /// Returns the column of the first name in `anyOf` that the header has.
    std::optional<std::size_t> find(std::initializer_list<std::string_view> anyOf) const;
    std::size_t count(std::string_view name) const;

    bool operator==(const Header &) const = default;

private:
    std::vector<std::string> m_keys;
};

/// For each target, the positions in a row of the columns that are mapped to it.
using TargetColumns = EnumArray<ColumnTarget, std::vector<std::size_t>>;
TargetColumns findColumns(const Header &header, const Mapping &mapping);

/// Returns a value without the guards that keep a spreadsheet from changing it, and nothing for a database's NULL.
inline std::string_view bareValue(std::string_view cell)
{
    if (cell.empty() || (cell.front() >= '0' && cell.front() <= '9'))
        return cell;
    if (cell.starts_with('`') || cell.starts_with('\''))
        return cell.substr(1);
    if (cell.size() >= 3 && cell.starts_with("=\"") && cell.ends_with('"'))
        return cell.substr(2, cell.size() - 3);
    return cell == "NULL" || cell == "null" || cell == "\\N" ? std::string_view() : cell;
}

} // namespace fenhao
