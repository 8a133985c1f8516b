#pragma once

#include "core/cases/casedesk.h"

namespace fenhao {

class Finder;
struct Closing;

/// A closed day is not compared again, so a record that arrives afterwards could make a key match, or nearly so, that
/// the bill does not have or has otherwise. It lasts for one transaction.
class LateMatches
{
public:
    LateMatches(Workspace &workspace, Finder &finder);

    /// Returns a finding for the money that such records have taken out of the key's difference.
    std::optional<KeyFinding> find(const Key &key);

private:
    bool awaitsNextBill(const Closing &closing, const Key &key);

    Workspace &m_workspace;
    Finder &m_finder;
    bool m_hasClosedDays;
    /// By the comparison that carried them over.
    std::map<std::int64_t, std::set<Key>> m_carriedOver;
};

} // namespace fenhao
