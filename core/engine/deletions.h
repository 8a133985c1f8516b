#pragma once

#include "core/formats/recordfields.h"
#include "core/model/event.h"

#include <map>
#include <set>

namespace fenhao {

class Workspace;

/// Opens a finding for each paid order whose row a binlog deletes. The order stays in the totals. The finding clears
/// if the row is inserted again, which is also how a change of primary key arrives.
class Deletions
{
public:
    explicit Deletions(Workspace &workspace);

    void notice(const Event &event, RowChange change);
    /// Opens or clears the findings for what was noticed. Call it inside a write transaction, after the keys' rows are
    /// written.
    void write(Instant now);

private:
    Workspace &m_workspace;
    std::set<Key> m_reported;
    /// The keys noticed since the last write(): true if the order's row is now deleted, false if it was inserted again.
    std::map<Key, bool> m_changed;
};

} // namespace fenhao
