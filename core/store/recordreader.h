#pragma once

#include "core/formats/eventreader.h"
#include "core/store/records/recordlog.h"

#include <functional>

namespace fenhao {

class Workspace;

/// A record from the journal, and the event that it reads as. Valid only during the call that it is passed to.
struct StoredRecord
{
    RecordNo number;
    const Origin &origin;
    const RawRecord &raw;
    const tl::expected<Event, Rejection> &event;
    /// A record that was withdrawn is no event, and this is what it said. Null for any other.
    const Event *withdrawn = nullptr;
};

/// Reads the journal back as events, each under the configuration that it was first read with. It must not outlast a
/// withdrawal.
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
