#pragma once

#include "core/formats/binlogreader.h"
#include "core/formats/cells.h"
#include "core/formats/jsonrecord.h"
#include "core/formats/profile.h"
#include "core/formats/rowreader.h"

namespace fenhao {

/// The places of each role's columns in a row.
using RoleColumns = EnumArray<Role, std::vector<std::size_t>>;
RoleColumns findColumns(const Header &header, const Profile &profile);

/// A value without the guards that keep a spreadsheet from changing it, and empty for a database's NULL.
std::string_view bareValue(std::string_view cell);

/// A table's rows or JSON records, read through a mapping.
class MappedRows final : public RowReader
{
public:
    MappedRows(const Layout &layout, Profile profile);

    std::optional<Rejection> read(std::string_view row, RecordFields &fields) override;

private:
    std::optional<Rejection> split(std::string_view row, RecordFields &fields);
    /// Returns which of the role's columns has the value, as a place in the row.
    std::optional<std::size_t> pick(Role role) const;
    std::string_view value(Role role) const;
    std::optional<Rejection> readWords(RecordFields &fields);
    std::optional<Rejection> readTime(RecordFields &fields);
    void readFee(RecordFields &fields);
    void readOther(RecordFields &fields);

    Profile m_profile;
    Spelling m_spelling;
    RoleColumns m_columns;
    /// A table's columns, or the paths into JSON.
    std::vector<std::string> m_names;
    std::vector<bool> m_inUtc;
    std::map<std::string, Zone, std::less<>> m_zones;

    CellSplitter m_splitter;
    std::optional<JsonRecordParser> m_json;
    std::optional<BinlogReader> m_binlog;
    std::vector<std::string> m_jsonValues;
    std::vector<std::string_view> m_cells;
    std::vector<std::string_view> m_fees;
    std::string m_dateAndTime;
};

} // namespace fenhao
