#pragma once

#include "core/store/casetable.h"
#include "core/store/importtable.h"

#include <tl/expected.hpp>

#include <functional>
#include <map>
#include <set>

namespace fenhao {

class Finder;
class Workspace;

/// Measures how far a file would clear or shrink the cases of days that have been compared. It keeps only the rows that
/// bear on such a case, so a large bill costs little more than reading it.
class ClearingGauge
{
public:
    /// Inside a transaction. With approval off it watches nothing.
    explicit ClearingGauge(Workspace &workspace);

    void notice(const tl::expected<Event, Rejection> &row);
    /// Inside a transaction. It is empty for the first files of a day that has not been compared, unless they have rows
    /// of one that has.
    Amounts cleared(Workspace &workspace, const ImportRow &file) const;

private:
    /// What the file's rows do to one key.
    struct Change
    {
        /// Empty if nothing is left at risk.
        std::optional<Money> atRisk;
        bool alters = false;
        /// The sides for which the file has a row that no other file has.
        SideSet newRows;
        bool isOnComparedDay = false;
    };

    Change changeOf(Finder &finder, const Key &key, const std::string &packed) const;
    static Minor clearedOf(const CaseRow &row, const Key &key, const Change &change);

    std::set<DayKey> m_compared;
    /// Each case is listed under the payment numbers whose rows could end it.
    std::multimap<std::string, CaseRow, std::less<>> m_cases;
    std::map<Key, std::string> m_rows;
    Chargebacks m_reversals;
};

} // namespace fenhao
