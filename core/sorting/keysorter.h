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
    /// The caller's data about an event, which is handed back with it.
    struct Tag
    {
        RecordNo record = 0;
        std::int32_t day = 0;
        std::uint16_t flags = 0;
        /// The sorter sets this if an equal event has an earlier record.
        bool repeat = false;

        bool operator==(const Tag &) const = default;
    };

    /// Receives one key's events, repeats included, in the order of their records. Their text is valid only during the
    /// call.
    using Visit = std::function<void(std::span<const Event> events, std::span<const Tag> tags)>;

    /// Adds events to the sorter. Each thread needs its own Writer, and must call finish() on it.
    class Writer
    {
    public:
        explicit Writer(KeySorter &sorter);

        void add(const Event &event, const Tag &tag);
        void finish();

    private:
        /// Moves a partition's buffer to the sorter's memory or, if that is full, to the scratch file.
        void store(std::size_t partition);

        KeySorter &m_sorter;
        ScratchFile &m_file;
        /// m_buffers has a fixed-size buffer for each partition, and m_sizes says how much of each is filled.
        Bytes m_buffers;
        std::vector<std::size_t> m_sizes;
    };

    /// A Writer for each worker of shareOut(), made when it is first needed.
    class Writers
    {
    public:
        explicit Writers(KeySorter &sorter);

        void add(std::size_t worker, const Event &event, const Tag &tag);
        void finish();

    private:
        KeySorter &m_sorter;
        std::vector<std::unique_ptr<Writer>> m_writers;
    };

    static constexpr std::size_t kMemoryBytes = std::size_t{400} * 1024 * 1024;

    explicit KeySorter(std::int64_t expectedEvents, std::size_t memoryBytes = kMemoryBytes);
    ~KeySorter();
    Q_DISABLE_COPY_MOVE(KeySorter)

    std::size_t partitions() const { return m_partitions.size(); }
    /// Visits each key of a partition, once every Writer has finished. Several threads may call it at once.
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
    /// Reserves memory for `size` bytes of a partition. Returns null once the memory budget is used up.
    char *findRoom(std::size_t partition, std::size_t size);

    std::mutex m_mutex;
    std::vector<Partition> m_partitions;
    std::vector<Bytes> m_blocks;
    std::span<char> m_restOfBlock;
    std::size_t m_room;
    /// Each Writer has its own scratch file, so that none waits for another.
    std::vector<std::unique_ptr<ScratchFile>> m_files;
};

} // namespace fenhao
