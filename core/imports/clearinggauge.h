#pragma once

#include "core/store/tables/casetable.h"
#include "core/store/tables/importtable.h"

#include <tl/expected.hpp>

#include <functional>
#include <map>
#include <set>

namespace fenhao {

class Finder;
class Workspace;

/// Measures how much money at risk a file would clear. It keeps only the rows that bear on a case or on an unsettled
/// key, so a large bill costs little more than reading it.
class ClearingGauge
{
public:
    /// Runs inside a transaction. If approval is turned off, the gauge watches no case.
    explicit ClearingGauge(Workspace &workspace);

    void notice(const tl::expected<Event, Rejection> &row);
    /// Counts the rows of an earlier file of the same import as if they were in the record log already.
    void follow(const ClearingGauge &earlier);

    /// Returns how far the file would clear or shrink the cases of days that have been compared. It is empty for the
    /// next day's own bill, which may rightly have a payment of the day before. Runs inside a transaction.
    Amounts cleared(Workspace &workspace, const ImportRow &file) const;
    /// Returns how far the file would shrink differences that have no case yet, by revoking or correcting what a feed
    /// reported. Runs inside a transaction.
    Amounts overruled(Workspace &workspace) const;

private:
    /// What the file's rows do to one key.
    struct Change
    {
        /// `riskBefore` and `riskAfter` are empty where nothing is at risk.
        std::optional<Money> riskBefore;
        std::optional<Money> riskAfter;
        bool alters = false;
        /// The sides for which the file has a row that no other file has.
        SideSet newRows;
        bool isOnComparedDay = false;

        /// How much less than `before` is at risk afterwards.
        Minor fallFrom(const Money &before) const;
    };

    void watchUnlisted();
    Change changeOf(Finder &finder, const Key &key, const std::string &packed) const;
    static Minor clearedOf(const CaseRow &row, const Key &key, const Change &change);

    /// The workspace's path, while it has unlisted keys that have not been looked at.
    QString m_withUnlisted;
    std::set<DayKey> m_compared;
    /// Each case is listed under the payment numbers whose rows could end it.
    std::multimap<std::string, CaseRow, std::less<>> m_cases;
    /// The payment numbers of the largest differences that have no case yet.
    std::set<std::string, std::less<>> m_unsettled;
    /// The packed events of this file, and of those before it in the same import.
    std::map<Key, std::string> m_rows;
    std::map<Key, std::string> m_earlierRows;
    std::set<Key> m_overruling;
    Chargebacks m_reversals;
};

} // namespace fenhao
