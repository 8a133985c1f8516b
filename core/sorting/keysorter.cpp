#include "core/sorting/keysorter.h"

#include "core/base/assertion.h"
#include "core/base/cores.h"
#include "core/base/platform/hugepages.h"
#include "core/base/platform/prefetch.h"
#include "core/model/eventcodec.h"

#include <QThreadPool>

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

namespace fenhao {
namespace {

// A partition of this size can be grouped within the processor's cache, and the partitions are still few enough to
// write to all at once.
constexpr std::int64_t kEventsPerPartition = 24'000;
constexpr std::int64_t kMostPartitions = 1024;
// The extra 64 bytes stagger the buffers, which would otherwise compete for the same cache sets.
constexpr std::size_t kBufferBytes = std::size_t{12} * 1024 + 64;
static_assert(kBufferBytes > 16 * kMaxIdBytes, "any event fits in a buffer");
constexpr std::size_t kBlockBytes = std::size_t{32} * 1024 * 1024;
constexpr std::size_t kCacheLineBytes = 64;
constexpr std::size_t kItemsAhead = 8;

/// An event is stored as a Head, then its Tag unless that is the default, then its eventcodec bytes.
struct Head
{
    /// Bits of its key's hash that did not choose the partition.
    std::uint32_t hash = 0;
    std::uint16_t tagSize = 0;
    std::uint16_t packedSize = 0;

    static Head at(const char *bytes)
    {
        Head head;
        std::memcpy(&head, bytes, sizeof head);
        return head;
    }
};

struct Entry
{
    std::string_view packed;
    KeySorter::Tag tag;

    explicit Entry(const char *bytes)
    {
        const Head head = Head::at(bytes);
        packed = {bytes + sizeof head + head.tagSize, head.packedSize};
        if (head.tagSize != 0)
            std::memcpy(&tag, bytes + sizeof head, sizeof tag);
    }

    std::string_view key() const { return packed.substr(0, eventcodec::keySize(packed)); }
};

/// A partition's entries, with those that have the same hash linked together.
class Chains
{
public:
    void add(std::string_view buffer)
    {
        // The walk below finds each entry from the one before, so without prefetching it would wait for memory at every
        // step.
        for (std::size_t at = 0; at < buffer.size(); at += kCacheLineBytes)
            prefetch(&buffer[at]);
        for (std::size_t at = 0; at < buffer.size();) {
            const Head head = Head::at(&buffer[at]);
            m_links.emplace_back(&buffer[at], head.hash);
            at += sizeof head + head.tagSize + head.packedSize;
        }
    }

    void forEach(auto visit)
    {
        const std::vector<std::uint32_t> starts = link();
        std::vector<Entry> entries;
        for (std::size_t i = 0; i < starts.size(); ++i) {
            if (i + kItemsAhead < starts.size())
                prefetchPair(m_links[starts[i + kItemsAhead]]);
            entries.clear();
            for (std::uint32_t at = starts[i]; at != kNone; at = m_links[at].next)
                entries.emplace_back(m_links[at].bytes);
            visit(entries);
        }
    }

private:
    static constexpr std::uint32_t kNone = ~0U;

    struct Link
    {
        Link(const char *entry, std::uint32_t entryHash)
            : bytes(entry)
            , hash(entryHash)
        {}

        const char *bytes;
        std::uint32_t hash;
        std::uint32_t next = kNone;
    };

    /// Returns where each chain starts.
    std::vector<std::uint32_t> link()
    {
        std::vector<std::uint32_t> starts;
        std::vector<std::uint32_t> places(std::bit_ceil(2 * m_links.size()), kNone);
        const std::size_t mask = places.size() - 1;
        for (std::uint32_t at = 0; at < m_links.size(); ++at) {
            std::size_t place = m_links[at].hash & mask;
            while (places[place] != kNone && m_links[places[place]].hash != m_links[at].hash)
                place = (place + 1) & mask;
            if (places[place] == kNone)
                starts.push_back(at);
            else
                m_links[places[place]].next = at;
            places[place] = at;
        }
        return starts;
    }

    void prefetchPair(const Link &first) const
    {
        for (const char *bytes : {first.bytes, first.next == kNone ? first.bytes : m_links[first.next].bytes}) {
            for (std::size_t line = 0; line < 3; ++line)
                prefetch(bytes + line * kCacheLineBytes);
        }
    }

    std::vector<Link> m_links;
};

/// Splits the entries that share a hash by key, marks the repeats and visits each key. Nearly always they are just one
/// key's two or three events.
class KeyVisitor
{
public:
    explicit KeyVisitor(const KeySorter::Visit &visit)
        : m_visit(visit)
    {}

    void operator()(std::span<Entry> entries)
    {
        if (areDistinctEventsOfOneKey(entries)) {
            std::ranges::sort(entries, {}, [](const Entry &entry) { return entry.tag.record; });
            visitKey(entries);
            return;
        }
        std::ranges::sort(entries, [](const Entry &a, const Entry &b) {
            return std::tie(a.packed, a.tag.record) < std::tie(b.packed, b.tag.record);
        });
        while (!entries.empty()) {
            const std::string_view key = entries.front().key();
            std::size_t count = 1;
            for (; count < entries.size() && entries[count].packed.starts_with(key); ++count)
                entries[count].tag.repeat = entries[count].packed == entries[count - 1].packed;
            std::ranges::sort(entries.first(count), {}, [](const Entry &entry) { return entry.tag.record; });
            visitKey(entries.first(count));
            entries = entries.subspan(count);
        }
    }

private:
    static bool areDistinctEventsOfOneKey(std::span<const Entry> entries)
    {
        constexpr std::size_t kMostToCompareInPairs = 4;
        if (entries.size() > kMostToCompareInPairs)
            return false;
        const std::string_view key = entries.front().key();
        for (std::size_t i = 1; i < entries.size(); ++i) {
            const auto isSame = [&](const Entry &earlier) { return earlier.packed == entries[i].packed; };
            if (!entries[i].packed.starts_with(key) || std::ranges::any_of(entries.first(i), isSame))
                return false;
        }
        return true;
    }

    void visitKey(std::span<Entry> entries)
    {
        m_events.resize(entries.size());
        m_tags.resize(entries.size());
        for (std::size_t i = 0; i < entries.size(); ++i) {
            std::string_view packed = entries[i].packed;
            eventcodec::takeEvent(packed, m_events[i]);
            m_tags[i] = entries[i].tag;
        }
        m_visit(m_events, m_tags);
    }

    const KeySorter::Visit &m_visit;
    std::vector<Event> m_events;

    std::vector<KeySorter::Tag> m_tags;
};

} // namespace

KeySorter::Writer::Writer(KeySorter &sorter)
    : m_sorter(sorter)
    , m_file(sorter.addFile())
    , m_buffers(allocate(sorter.partitions() * kBufferBytes))
    , m_sizes(sorter.partitions())
{}

void KeySorter::Writer::add(const Event &event, const Tag &tag)
{
    const IndexHash hash = hashOfKey(event.key);
    const std::size_t partition = (hash >> 32U) * m_sizes.size() >> 32U;
    std::size_t &size = m_sizes[partition];
    if (size + sizeof(Head) + sizeof tag + eventcodec::mostBytesOf(event) > kBufferBytes)
        store(partition);

    const std::uint16_t tagSize = tag == Tag() ? 0 : sizeof tag;
    char *const start = &m_buffers[partition * kBufferBytes + size];
    char *const packed = start + sizeof(Head) + tagSize;
    if (tagSize != 0)
        std::memcpy(start + sizeof(Head), &tag, sizeof tag);
    const char *const end = eventcodec::putEvent(packed, event);
    const Head head{static_cast<std::uint32_t>(hash >> (64 - kHashBits)), tagSize,
                    static_cast<std::uint16_t>(end - packed)};
    std::memcpy(start, &head, sizeof head);
    size += static_cast<std::size_t>(end - start);
    assertThat(size <= kBufferBytes, "an event fits the room that was reckoned for it");
    // The hardware prefetcher cannot follow this many buffers, so the space for the next event is prefetched here.
    for (std::size_t ahead = 1; ahead <= 3; ++ahead)
        prefetch(end + ahead * kCacheLineBytes);
}

void KeySorter::Writer::store(std::size_t partition)
{
    const std::string_view bytes(&m_buffers[partition * kBufferBytes], std::exchange(m_sizes[partition], 0));
    if (bytes.empty())
        return;
    if (char *const room = m_sorter.findRoom(partition, bytes.size())) {
        bytes.copy(room, bytes.size());
        return;
    }
    const Spill spill{&m_file, m_file.append(bytes), bytes.size()};
    const std::scoped_lock lock(m_sorter.m_mutex);
    m_sorter.m_partitions[partition].spilled.push_back(spill);
}

void KeySorter::Writer::finish()
{
    for (std::size_t partition = 0; partition < m_sizes.size(); ++partition)
        store(partition);
    m_file.finish();
    m_buffers.reset();
}

KeySorter::Writers::Writers(KeySorter &sorter)
    : m_sorter(sorter)
    , m_writers(workerCount())
{}

void KeySorter::Writers::add(std::size_t worker, const Event &event, const Tag &tag)
{
    std::unique_ptr<Writer> &writer = m_writers[worker];
    if (!writer)
        writer = std::make_unique<Writer>(m_sorter);
    writer->add(event, tag);
}

void KeySorter::Writers::finish()
{
    for (const std::unique_ptr<Writer> &writer : std::exchange(m_writers, {})) {
        if (writer)
            writer->finish();
    }
}

KeySorter::KeySorter(std::int64_t expectedEvents, std::size_t memoryBytes)
    : m_partitions(static_cast<std::size_t>(std::min(expectedEvents / kEventsPerPartition + 1, kMostPartitions)))
    , m_room(memoryBytes)
{}

KeySorter::~KeySorter()
{
    const bool spilled = std::ranges::any_of(m_partitions, [](const Partition &own) { return !own.spilled.empty(); });
    if (!spilled)
        return;
    // Closing a gigabyte of cached scratch file takes a noticeable time, so the files are closed in parallel.
    QThreadPool closers;
    for (std::unique_ptr<ScratchFile> &file : m_files)
        closers.start([&file] { file.reset(); });
}

KeySorter::Bytes KeySorter::allocate(std::size_t size)
{
    Bytes bytes(new char[size]);
    preferHugePages(bytes.get(), size);
    return bytes;
}

ScratchFile &KeySorter::addFile()
{
    const std::scoped_lock lock(m_mutex);
    return *m_files.emplace_back(std::make_unique<ScratchFile>());
}

char *KeySorter::findRoom(std::size_t partition, std::size_t size)
{
    const std::scoped_lock lock(m_mutex);
    if (size > m_restOfBlock.size()) {
        const std::size_t blockBytes = std::min({kBlockBytes, m_room, partitions() * kBufferBytes * 4});
        if (size > blockBytes)
            return nullptr;
        m_room -= blockBytes;
        m_restOfBlock = {m_blocks.emplace_back(allocate(blockBytes)).get(), blockBytes};
    }
    char *const room = std::exchange(m_restOfBlock, m_restOfBlock.subspan(size)).data();
    m_partitions[partition].inMemory.emplace_back(room, size);
    return room;
}

void KeySorter::visit(std::size_t partition, const Visit &visit)
{
    const Partition &stored = m_partitions[partition];
    Chains chains;
    for (const std::string_view bytes : stored.inMemory)
        chains.add(bytes);
    const Bytes spilled = allocate(stored.spilled.size() * kBufferBytes);
    char *room = spilled.get();
    for (const Spill &spill : stored.spilled) {
        spill.file->read(spill.offset, {room, spill.size});
        chains.add({room, spill.size});
        room += spill.size;
    }
    chains.forEach(KeyVisitor(visit));
}

} // namespace fenhao
