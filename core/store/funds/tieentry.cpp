#include "core/store/funds/tieentry.h"

#include "core/store/funds/varint.h"

#include <QtEndian>

#include <algorithm>

namespace fenhao {

namespace {

constexpr std::size_t kHashBytes = sizeof(std::uint64_t);

/// Each entry starts with one number that holds its small members, and these three marks above them.
enum EntryMark : std::uint16_t { SharedMark = 1U << 7U, NewHashMark = 1U << 8U, NewPlaceMark = 1U << 9U };

std::uint64_t hashAt(std::string_view hashes, std::size_t place)
{
    return qFromLittleEndian<quint64>(hashes.data() + place * kHashBytes);
}

} // namespace

PackedEntries PackedEntries::of(std::span<const TieEntry> entries)
{
    PackedEntries packed;
    VarintWriter out;
    const TieEntry *previous = nullptr;
    std::string code;
    for (const TieEntry &entry : entries) {
        const bool isNewHash = previous == nullptr || previous->hash != entry.hash;
        const bool isNewPlace =
            previous == nullptr || previous->dayNumber != entry.dayNumber || previous->currency != entry.currency;
        // The rows of one trade lie close together in their file, so a later one is stored as its distance.
        const bool isNear = !isNewHash && previous->source == entry.source;
        out.number(static_cast<unsigned>(entry.source) | static_cast<unsigned>(entry.role) << 1U |
                   static_cast<unsigned>(entry.kind) << 3U | (entry.isShared ? SharedMark : 0) |
                   (isNewHash ? NewHashMark : 0) | (isNewPlace ? NewPlaceMark : 0));
        if (isNewHash) {
            packed.hashes.resize(packed.hashes.size() + kHashBytes);
            qToLittleEndian<quint64>(entry.hash, packed.hashes.data() + packed.hashes.size() - kHashBytes);
        }
        if (isNewPlace) {
            out.number(entry.dayNumber);
            out.text(entry.currency.code(), code);
        }
        out.number(entry.amount);
        out.number(entry.fee);
        out.number(entry.locator - (isNear ? previous->locator : 0));
        previous = &entry;
    }
    packed.data = out.bytes();
    return packed;
}

bool PackedEntries::hasAny(std::string_view hashes, std::span<const std::uint64_t> wanted)
{
    auto next = wanted.begin();
    for (std::size_t place = 0; place < hashes.size() / kHashBytes && next != wanted.end(); ++place) {
        const std::uint64_t hash = hashAt(hashes, place);
        while (next != wanted.end() && *next < hash)
            ++next;
        if (next != wanted.end() && *next == hash)
            return true;
    }
    return false;
}

void PackedEntries::appendTo(std::vector<TieEntry> &entries) const
{
    TieEntry entry;
    std::string code;
    std::size_t nextHash = 0;
    for (VarintReader in(data); !in.atEnd(); entries.push_back(entry)) {
        const auto marks = static_cast<unsigned>(in.number());
        const auto source = static_cast<TieSource>(marks & 1U);
        const bool isNear = (marks & NewHashMark) == 0 && entry.source == source;
        VarintReader::require((marks >> 3U & 15U) < kNames<MovementKind>.size());
        entry.source = source;
        entry.role = static_cast<TieRole>(marks >> 1U & 3U);
        entry.kind = static_cast<MovementKind>(marks >> 3U & 15U);
        entry.isShared = (marks & SharedMark) != 0;
        if ((marks & NewHashMark) != 0) {
            VarintReader::require(nextHash < hashes.size() / kHashBytes);
            entry.hash = hashAt(hashes, nextHash++);
        }
        if ((marks & NewPlaceMark) != 0) {
            entry.dayNumber = static_cast<std::int32_t>(in.number());
            in.text(code);
            entry.currency =
                code == entry.currency.code() ? entry.currency : Currency::fromAnyCode(code).value_or(Currency());
        }
        entry.amount = in.number();
        entry.fee = in.number();
        entry.locator = in.number() + (isNear ? entry.locator : 0);
    }
}

} // namespace fenhao
