#include "core/store/replay.h"

#include "core/model/packing.h"
#include "core/store/keyhash.h"
#include "core/store/workspace.h"

#include <QTemporaryFile>

#include <cstring>

namespace fenhao {
namespace {

constexpr std::int64_t kRecordsPerPartition = 500'000;
constexpr std::size_t kSpillBytes = std::size_t{128} * 1024;
constexpr RecordNo kReportEvery = 16'384;

struct Item
{
    IndexHash hash = 0;
    RecordNo record = 0;
    /// The packed key and facts, and the length of the key.
    std::string_view packed;
    std::size_t keySize = 0;

    std::string_view key() const { return packed.substr(0, keySize); }
};

/// Events by the hash of their key, in one scratch file.
class Partitions
{
public:
    explicit Partitions(std::int64_t records)
        : m_parts(static_cast<std::size_t>(records / kRecordsPerPartition) + 1)
    {}

    std::size_t count() const { return m_parts.size(); }

    void add(RecordNo record, const Event &event)
    {
        Part &part = m_parts[(hashOfKey(event.key) >> 8U) % m_parts.size()];
        part.buffer.append(reinterpret_cast<const char *>(&record), sizeof record);
        packing::appendKey(part.buffer, event.key);
        packing::appendFacts(part.buffer, event);
        if (m_parts.size() > 1 && part.buffer.size() >= kSpillBytes) {
            check(m_file.isOpen() || m_file.open());
            part.spilled.emplace_back(m_file.pos(), std::ssize(part.buffer));
            check(m_file.write(part.buffer.data(), std::ssize(part.buffer)) == std::ssize(part.buffer));
            part.buffer.clear();
        }
    }

    std::string take(std::size_t index)
    {
        std::string bytes = std::move(m_parts[index].buffer);
        for (const auto &[offset, size] : m_parts[index].spilled) {
            const std::size_t start = bytes.size();
            bytes.resize(start + static_cast<std::size_t>(size));
            check(m_file.seek(offset) && m_file.read(&bytes[start], size) == size);
        }
        return bytes;
    }

private:
    struct Part
    {
        std::string buffer;
        std::vector<std::pair<qint64, qint64>> spilled;
    };

    void check(bool succeeded) const
    {
        if (!succeeded)
            throw Failure(Database::tr("scratch file %1: %2").arg(m_file.fileTemplate(), m_file.errorString()));
    }

    std::vector<Part> m_parts;
    QTemporaryFile m_file;
};

/// Sorted by key and without repeats, of which the first stays. Adds the others to `duplicates`.
std::vector<Item> distinctItems(std::string_view bytes, std::int64_t &duplicates)
{
    std::vector<Item> items;
    while (!bytes.empty()) {
        Item &item = items.emplace_back();
        std::memcpy(&item.record, bytes.data(), sizeof item.record);
        bytes.remove_prefix(sizeof item.record);
        std::string_view facts = bytes;
        item.hash = hashOfKey(packing::takeKey(facts));
        item.keySize = bytes.size() - facts.size();
        item.packed = bytes.substr(0, item.keySize + packing::factsSize(facts));
        bytes.remove_prefix(item.packed.size());
    }
    std::sort(items.begin(), items.end(), [](const Item &a, const Item &b) {
        return std::tie(a.hash, a.packed, a.record) < std::tie(b.hash, b.packed, b.record);
    });
    const auto end =
        std::unique(items.begin(), items.end(), [](const Item &a, const Item &b) { return a.packed == b.packed; });
    duplicates += items.end() - end;
    items.erase(end, items.end());
    return items;
}

void visitKeys(std::vector<Item> items, const Replay::KeyVisit &visit)
{
    std::vector<Event> events;
    std::vector<RecordNo> records;
    for (auto first = items.begin(); first != items.end();) {
        const auto last =
            std::find_if(first, items.end(), [key = first->key()](const Item &item) { return item.key() != key; });
        std::sort(first, last, [](const Item &a, const Item &b) { return a.record < b.record; });
        events.clear();
        records.clear();
        for (; first != last; ++first) {
            std::string_view packed = first->packed;
            const KeyView key = packing::takeKey(packed);
            events.push_back(packing::takeFacts(packed, key));
            records.push_back(first->record);
        }
        visit(events, records);
    }
}

} // namespace

RecordCounts Replay::run(Workspace &workspace, const KeyVisit &visitKey, const RejectionVisit &visitRejection,
                         const ProgressReport &progress)
{
    RecordCounts counts;
    counts.records = workspace.journal().end();
    const auto report = [&](std::int64_t done) {
        if (progress)
            progress(done, 2 * counts.records);
    };

    // The limit on channels is the one flaw that a record alone does not show.
    std::set<std::string, std::less<>> channels;
    Partitions partitions(counts.records);
    const Archive::Visit sortAway = [&](const ArchivedRecord &record) {
        if (record.event && channels.size() < kMaxChannels && !channels.contains(record.event->key.channel))
            channels.emplace(record.event->key.channel);
        if (record.event && channels.contains(record.event->key.channel)) {
            partitions.add(record.number, *record.event);
            return;
        }
        ++counts.quarantined;
        if (visitRejection)
            visitRejection(record);
    };
    Archive archive(workspace);
    for (RecordNo number = 1; number <= counts.records; ++number) {
        archive.visit(number, sortAway);
        if (number % kReportEvery == 0)
            report(number);
    }

    const auto parts = static_cast<std::int64_t>(partitions.count());
    for (std::int64_t part = 0; part < parts; ++part) {
        const std::string bytes = partitions.take(static_cast<std::size_t>(part));
        visitKeys(distinctItems(bytes, counts.duplicates), visitKey);
        report(counts.records + counts.records * (part + 1) / parts);
    }
    return counts;
}

} // namespace fenhao
