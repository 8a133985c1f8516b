#include "core/matching/newcomers.h"

#include <boost/unordered/unordered_flat_map.hpp>

namespace fenhao {

struct Newcomers::Lookup
{
    boost::unordered_flat_map<IndexHash, std::size_t> places;
};

Newcomers::Newcomers()
    : m_lookup(std::make_unique<Lookup>())
{}

Newcomers::~Newcomers() = default;

Newcomers::Entry *Newcomers::find(IndexHash hash)
{
    const auto found = m_lookup->places.find(hash);
    return found == m_lookup->places.end() ? nullptr : &m_entries[found->second];
}

Newcomers::Entry &Newcomers::add(IndexHash hash, std::string_view packedKey)
{
    m_lookup->places.emplace(hash, m_entries.size());
    return m_entries.emplace_back(Entry{hash, packedKey});
}

void Newcomers::clear()
{
    if (!m_entries.empty())
        m_lookup->places.clear();
    m_entries.clear();
}

} // namespace fenhao
