#pragma once

#include "core/formats/eventreader.h"
#include "core/store/records/recordlog.h"

#include <functional>

namespace fenhao {

class Database;
class Workspace;

/// A record from the record log, and the event that it reads as. It is valid only during the call that receives it.
struct StoredRecord
{
    RecordNo number;
    const Origin &origin;
    const RawRecord &raw;
    const tl::expected<Event, Rejection> &event;
    /// For a withdrawn record, `event` is a rejection and this points to the event that it used to be, if any. It is
    /// null for every other record.
    const Event *withdrawn = nullptr;

    /// Returns the event of a record that an index names, withdrawn or not. Throws Failure if it has none.
    const Event &indexedEvent(const Database &database) const;
};

/// Reads the record log back as events, each under the configuration that it was first read with. It caches the set of
/// withdrawn records, so it must not be used after a further withdrawal.
class RecordReader
{
public:
    using Visit = std::function<void(const StoredRecord &)>;

    explicit RecordReader(Workspace &workspace)
        : m_workspace(workspace)
    {}

    void visit(RecordNo number, const Visit &visitor);
    void visit(const OpenBlock &block, RecordNo number, const Visit &visitor);

    void visitBlock(RecordNo firstRecord, const Visit &visitor);

    /// Visits those of `candidates`, as an index gave them, that are events of `key`.
    void visitKey(KeyView key, std::span<const RecordNo> candidates, const Visit &visitor);

    bool isWithdrawn(RecordNo number);

private:
    void read(RecordNo number, const Origin &origin, const RawRecord &raw, const Visit &visitor);

    Workspace &m_workspace;
    std::map<std::int64_t, EventReader> m_readers;
    std::shared_ptr<const RecordRanges> m_withdrawn;
};

} // namespace fenhao
