#pragma once

#include "core/api/values/origin.h"
#include "core/model/keyhash.h"
#include "core/sorting/scratchfile.h"

#include <functional>
#include <memory>
#include <mutex>
#include <span>

namespace fenhao {

/// Brings together the events of each key, however many there are. They are dealt into partitions by hash, and
/// what does not fit in memory waits in a scratch file. Throws Failure.
class KeySorter
{
    using Bytes = std::unique_ptr<char[]>; // NOLINT(*-avoid-c-arrays): a container would clear them first

public:
    /// Travels with an event.
    struct Tag
    {
        RecordNo record = 0;
        std::int32_t day = 0;
        std::uint16_t flags = 0;
        /// Set on the way out: an equal event has an earlier record.
        bool repeat = false;

        bool operator==(const Tag &) const = default;
    };

    /// One key's events in the order of their records, repeats too. Their text lasts only for the call.
    using Visit = std::function<void(std::span<const Event> events, std::span<const Tag> tags)>;

    /// Each thread that adds events has its own, and calls finish().
    class Writer
    {
    public:
        explicit Writer(KeySorter &sorter);

        void add(const Event &event, const Tag &tag);
        void finish();

    private:
        /// Leaves the partition's buffer empty.
        void store(std::size_t partition);

        KeySorter &m_sorter;
        ScratchFile &m_file;
        /// A stretch for each partition, and how much of it is filled.
        Bytes m_buffers;
        std::vector<std::size_t> m_sizes;
    };

    static constexpr std::size_t kMemoryBytes = std::size_t{400} * 1024 * 1024;

    explicit KeySorter(std::int64_t expectedEvents, std::size_t memoryBytes = kMemoryBytes);
    ~KeySorter();
    Q_DISABLE_COPY_MOVE(KeySorter)

    std::size_t partitions() const { return m_partitions.size(); }
    /// After every writer has finished. Several threads may do so at once.
    void visit(std::size_t partition, const Visit &visit);

private:
    struct Spill
    {
        const ScratchFile *file = nullptr;
        qint64 offset = 0;
        std::size_t size = 0;
    };

    struct Partition
    {
        std::vector<std::string_view> inMemory;
        std::vector<Spill> spilled;
    };

    static Bytes allocate(std::size_t size);
    ScratchFile &addFile();
    /// Null when the rest has to be spilled.
    char *findRoom(std::size_t partition, std::size_t size);

    std::mutex m_mutex;
    std::vector<Partition> m_partitions;
    std::vector<Bytes> m_blocks;
    std::span<char> m_restOfBlock;
    std::size_t m_room;
    /// One for each writer, so that none waits for another.
    std::vector<std::unique_ptr<ScratchFile>> m_files;
};

} // namespace fenhao
