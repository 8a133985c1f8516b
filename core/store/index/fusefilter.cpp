#include "core/store/index/fusefilter.h"

#include <bit>
#include <cmath>
#include <ranges>

namespace fenhao {
namespace {

constexpr std::size_t kLeastSlots = 32;

std::size_t segmentOf(std::size_t size)
{
    return std::size_t{1} << (std::bit_width(size) * 3 / 5);
}

/// Returns a number of slots for which fill() succeeds about nine times in ten. A small filter needs more per hash.
std::size_t slotsFor(std::size_t hashes)
{
    return std::max(kLeastSlots, hashes + hashes / 8 + 14 * static_cast<std::size_t>(std::sqrt(hashes)));
}

} // namespace

FuseFilter::FuseFilter(std::span<const IndexHash> hashes)
{
    // The seed depends on the size, so a retry with more slots maps the hashes differently.
    for (layOut(slotsFor(hashes.size())); !fill(hashes);)
        layOut(m_slots.size() + 1);
}

bool FuseFilter::resize(std::int64_t bytes)
{
    layOut(std::max(kLeastSlots, static_cast<std::size_t>(bytes) / sizeof(Slot)));
    return std::ssize(view()) == bytes;
}

std::span<char> FuseFilter::bytesFor(IndexHash hash)
{
    const Places places = placesOf(hash);
    return bytes().subspan(places.front() * sizeof(Slot), (places.back() + 1 - places.front()) * sizeof(Slot));
}

void FuseFilter::layOut(std::size_t size)
{
    const std::size_t segment = segmentOf(size);
    m_slots.resize((size + segment - 1) / segment * segment);
    m_seed = m_slots.size() * 0xD6E8FEB86659FD93ULL;
    m_segment = static_cast<std::uint32_t>(segmentOf(m_slots.size()));
    m_firstPlaces = static_cast<std::uint32_t>(m_slots.size()) - 2 * m_segment;
}

bool FuseFilter::fill(std::span<const IndexHash> hashes)
{
    // For each slot, the low 32 bits count the hashes that pick it, and the high 32 bits sum their indexes. When the
    // count is one, the sum therefore names the hash.
    std::vector<std::uint64_t> pickers(m_slots.size());
    const auto markOf = [](std::uint64_t number) { return number << 32U | 1U; };
    std::vector<Places> places(hashes.size());
    for (std::size_t number = 0; number < hashes.size(); ++number) {
        const auto [a, b, c] = placesOf(hashes[number]);
        places[number] = {a, b, c};
        pickers[a] += markOf(number);
        pickers[b] += markOf(number);
        pickers[c] += markOf(number);
    }

    // Peeling: a hash that is alone in one of its slots is set aside, which can leave other hashes alone in theirs.
    std::vector<std::uint32_t> lone(m_slots.size() + 1);
    std::size_t end = 0;
    const auto noteIfLone = [&](std::uint32_t place, std::uint64_t now) {
        lone[end] = place;
        end += static_cast<std::uint32_t>(now) == 1 ? 1U : 0U;
    };
    for (std::uint32_t place = 0; place < m_slots.size(); ++place)
        noteIfLone(place, pickers[place]);
    std::vector<std::pair<std::uint32_t, std::uint32_t>> setAside(hashes.size());
    std::size_t done = 0;
    for (std::size_t next = 0; next < end; ++next) {
        const std::uint64_t mark = pickers[lone[next]];
        if (mark == 0)
            continue;
        setAside[done++] = {mark >> 32U, lone[next]};
        const auto [a, b, c] = places[mark >> 32U];
        noteIfLone(a, pickers[a] -= mark);
        noteIfLone(b, pickers[b] -= mark);
        noteIfLone(c, pickers[c] -= mark);
    }
    if (done < hashes.size())
        return false;

    // Slots are assigned in reverse order of peeling, so no assignment changes a slot that an earlier one relied on.
    for (const auto &[number, own] : setAside | std::views::reverse)
        m_slots[own] = residueOf(hashes[number], places[number]);
    return true;
}

} // namespace fenhao
