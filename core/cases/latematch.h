#pragma once

#include "core/cases/casedesk.h"

#include <set>

namespace fenhao {

class Finder;
struct Closing;

/// Finds differences that late records have hidden. A closed day is not compared again, so a record that arrives
/// afterwards could make a key match, or nearly match, although the bill lacks it or disagrees. The object lasts for
/// one transaction.
class LateMatches
{
public:
    LateMatches(Workspace &workspace, Finder &finder);

    /// Returns a finding for the money that records after the close have taken out of the key's difference.
    std::optional<KeyFinding> find(const Key &key);

private:
    bool awaitsNextBill(const Closing &closing, const Key &key);

    Workspace &m_workspace;
    Finder &m_finder;
    bool m_hasClosedDays;
    /// Caches the keys that were carried over, by the id of the comparison that did so.
    std::map<std::int64_t, std::set<Key>> m_carriedOver;
};

} // namespace fenhao
