#pragma once

#include "core/store/records/recordblock.h"

#include <future>
#include <map>

namespace fenhao {

class Workspace;

/// Gathers a file's rows by the minute of their events, and puts them in the inbox as the blocks that the record log
/// will keep. Those are compressed and stored on another thread, which has the connection until finish() returns.
class InboxPacker
{
public:
    /// `shared` is what the origins of all the file's parts have in common.
    InboxPacker(Workspace &workspace, Origin shared)
        : m_workspace(workspace)
        , m_origin(std::move(shared))
    {}

    void add(const Origin &part, const RawRecord &record, Instant time);
    void finish();

private:
    struct Held
    {
        std::size_t size = 0;
        std::int64_t line = 0;
        bool cut = false;
    };

    struct Rows
    {
        Instant minute;
        std::string bytes{};
        std::vector<Held> records{};

        std::size_t weight() const { return bytes.size() + records.size() * sizeof(Held); }
    };

    void release(Rows rows);
    void releaseAll();
    void handOver();
    void store(const Origin &origin, std::vector<Rows> released);

    Workspace &m_workspace;
    Origin m_origin;
    const Origin *m_part = nullptr;
    std::map<Instant, Rows> m_minutes;
    std::size_t m_heldBytes = 0;
    std::vector<Rows> m_released;
    std::size_t m_releasedBytes = 0;
    /// This comes last, so that its thread has ended before the rest is destroyed.
    std::future<void> m_storing;
};

} // namespace fenhao
