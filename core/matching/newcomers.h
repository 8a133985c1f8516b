#pragma once

#include "core/matching/arrival.h"

#include <QtGlobal>

#include <span>

namespace fenhao {

/// The keys that were first seen since the last commit. Nearly all match before the next one, and so never need a place
/// in the pool or a copy of their events.
class Newcomers
{
public:
    /// It borrows its packed key and facts from the arrivals.
    struct Entry
    {
        IndexHash hash = 0;
        std::string_view key;
        Trail trail{};
        std::array<std::string_view, 3> packedFacts{};
        /// Zero once it has moved to the pool.
        std::size_t events = 0;

        std::span<const std::string_view> facts() const { return std::span(packedFacts).first(events); }
    };

    Newcomers();
    ~Newcomers();
    Q_DISABLE_COPY_MOVE(Newcomers)

    /// The one entry under this hash, whatever its key, or null. It lasts until the next is added.
    Entry *find(IndexHash hash);
    Entry &add(IndexHash hash, std::string_view packedKey);

    std::span<const Entry> entries() const { return m_entries; }
    void clear();

private:
    struct Lookup;

    std::vector<Entry> m_entries;
    std::unique_ptr<Lookup> m_lookup;
};

} // namespace fenhao
