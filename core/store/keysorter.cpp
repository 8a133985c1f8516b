#include "core/store/keysorter.h"

#include "core/formats/result.h"
#include "core/model/packing.h"

#include <QCoreApplication>

#include <boost/sort/pdqsort/pdqsort.hpp>

#include <algorithm>
#include <cstring>

namespace fenhao {
namespace {

// A partition is then sorted within the processor's cache, and there are still few enough to write to at once.
constexpr std::int64_t kEventsPerPartition = 24'000;
constexpr std::int64_t kMostPartitions = 1024;
constexpr std::size_t kBufferBytes = std::size_t{32} * 1024;
constexpr std::size_t kLargestEventBytes = 2048;
constexpr std::size_t kCacheLineBytes = 64;
constexpr std::size_t kItemsAhead = 8;

/// Comes before each packed key and its facts.
struct Head
{
    IndexHash hash = 0;
    KeySorter::Tag tag;
    std::uint32_t keySize = 0;
    std::uint32_t size = 0;
};

struct Item
{
    IndexHash hash = 0;
    const char *bytes = nullptr;

    Head head() const
    {
        Head head;
        std::memcpy(&head, bytes, sizeof head);
        return head;
    }
};

struct Entry
{
    std::string_view packed;
    std::size_t keySize = 0;
    KeySorter::Tag tag;

    std::string_view key() const { return packed.substr(0, keySize); }
};

std::vector<Item> sortedByHash(const std::vector<std::string> &buffers)
{
    std::vector<Item> items;
    for (const std::string &buffer : buffers) {
        // Each head says where the next is, so the walk alone would wait for memory at every step.
        for (std::size_t at = 0; at < buffer.size(); at += kCacheLineBytes)
            __builtin_prefetch(&buffer[at]);
        for (std::size_t at = 0; at < buffer.size();) {
            const Head head = Item{0, &buffer[at]}.head();
            items.push_back({head.hash, &buffer[at]});
            at += sizeof head + head.size;
        }
    }
    boost::sort::pdqsort_branchless(items.begin(), items.end(),
                                    [](const Item &a, const Item &b) { return a.hash < b.hash; });
    return items;
}

/// Takes the entries under one hash, which are nearly always one key's.
class KeyVisitor
{
public:
    explicit KeyVisitor(const KeySorter::Visit &visit)
        : m_visit(visit)
    {}

    void operator()(std::span<Entry> entries)
    {
        std::ranges::sort(entries, [](const Entry &a, const Entry &b) {
            return std::tie(a.packed, a.tag.record) < std::tie(b.packed, b.tag.record);
        });
        while (!entries.empty()) {
            std::size_t count = 1;
            for (; count < entries.size() && entries[count].key() == entries.front().key(); ++count)
                entries[count].tag.repeat = entries[count].packed == entries[count - 1].packed;
            visitKey(entries.first(count));
            entries = entries.subspan(count);
        }
    }

private:
    void visitKey(std::span<Entry> entries)
    {
        std::ranges::sort(entries, {}, [](const Entry &entry) { return entry.tag.record; });
        m_events.clear();
        m_tags.clear();
        for (Entry &entry : entries) {
            const KeyView key = packing::takeKey(entry.packed);
            m_events.push_back(packing::takeFacts(entry.packed, key));
            m_tags.push_back(entry.tag);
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
    , m_buffers(sorter.partitions())
{}

void KeySorter::Writer::add(const Event &event, const Tag &tag)
{
    Head head{hashOfKey(event.key), tag};
    const std::size_t partition = ((head.hash >> 8U) & 0xFFFF'FFFFU) * m_buffers.size() >> 32U;
    std::string &buffer = m_buffers[partition];
    if (buffer.empty())
        buffer.reserve(kBufferBytes);

    const std::size_t start = buffer.size();
    buffer.append(sizeof head, '\0');
    packing::appendKey(buffer, event.key);
    head.keySize = static_cast<std::uint32_t>(buffer.size() - start - sizeof head);
    packing::appendFacts(buffer, event);
    head.size = static_cast<std::uint32_t>(buffer.size() - start - sizeof head);
    std::memcpy(&buffer[start], &head, sizeof head);
    if (buffer.size() + kLargestEventBytes > kBufferBytes)
        m_sorter.store(partition, buffer);
    // There are too many buffers for the processor to see where each goes next.
    for (std::size_t ahead = 1; ahead <= 3 && !buffer.empty(); ++ahead)
        __builtin_prefetch(buffer.data() + buffer.size() + ahead * kCacheLineBytes, 1);
}

void KeySorter::Writer::finish()
{
    const std::scoped_lock lock(m_sorter.m_mutex);
    for (std::size_t partition = 0; partition < m_buffers.size(); ++partition)
        m_sorter.m_partitions[partition].inMemory.push_back(std::exchange(m_buffers[partition], {}));
}

KeySorter::KeySorter(std::int64_t expectedEvents, std::size_t memoryBytes)
    : m_partitions(static_cast<std::size_t>(std::min(expectedEvents / kEventsPerPartition + 1, kMostPartitions)))
    , m_room(memoryBytes)
{}

void KeySorter::store(std::size_t partition, std::string &buffer)
{
    const std::scoped_lock lock(m_mutex);
    if (m_room >= kBufferBytes) {
        m_room -= kBufferBytes;
        m_partitions[partition].inMemory.push_back(std::exchange(buffer, {}));
        return;
    }
    check(m_file.isOpen() || m_file.open());
    m_partitions[partition].spilled.emplace_back(m_file.pos(), std::ssize(buffer));
    check(m_file.write(buffer.data(), std::ssize(buffer)) == std::ssize(buffer));
    buffer.clear();
}

std::vector<std::string> KeySorter::take(std::size_t partition)
{
    const std::scoped_lock lock(m_mutex);
    std::vector<std::string> buffers = std::move(m_partitions[partition].inMemory);
    for (const auto &[offset, size] : m_partitions[partition].spilled) {
        std::string &buffer = buffers.emplace_back(static_cast<std::size_t>(size), '\0');
        check(m_file.seek(offset) && m_file.read(buffer.data(), size) == size);
    }
    return buffers;
}

void KeySorter::visit(std::size_t partition, const Visit &visit)
{
    const std::vector<std::string> buffers = take(partition);
    const std::vector<Item> items = sortedByHash(buffers);
    KeyVisitor visitor(visit);
    std::vector<Entry> entries;
    for (std::size_t i = 0; i < items.size(); ++i) {
        for (std::size_t line = 0; line < 3 && i + kItemsAhead < items.size(); ++line)
            __builtin_prefetch(items[i + kItemsAhead].bytes + line * kCacheLineBytes);
        const Head head = items[i].head();
        entries.push_back({{items[i].bytes + sizeof head, head.size}, head.keySize, head.tag});
        if (i + 1 == items.size() || items[i + 1].hash != head.hash) {
            visitor(entries);
            entries.clear();
        }
    }
}

void KeySorter::check(bool succeeded) const
{
    if (!succeeded)
        throw Failure(QCoreApplication::translate("Database", "scratch file %1: %2")
                          .arg(m_file.fileTemplate(), m_file.errorString()));
}

} // namespace fenhao
