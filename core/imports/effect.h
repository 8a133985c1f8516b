#pragma once

#include "core/api/values/effect.h"
#include "core/api/values/reasons.h"
#include "core/store/tables/importtable.h"

namespace fenhao {

struct AmendedKey;
class Workspace;

/// Adds up an Effect key by key. Runs inside a transaction.
class EffectCounter
{
public:
    explicit EffectCounter(Workspace &workspace)
        : m_workspace(workspace)
    {}

    void countRecord(const tl::expected<Event, Rejection> &reading);
    void countKey(const AmendedKey &key);
    /// Works like countKey(), and also counts what the new records do to the key's case.
    void countImportedKey(const AmendedKey &key);
    void countDay(const DayKey &day) { m_effect.days.insert(day); }
    /// Counts a case whose cause goes away.
    enum class Fate : std::uint8_t { Closed, Flagged };
    Fate countCase(const CaseRow &row);

    Effect result();

private:
    Workspace &m_workspace;
    Effect m_effect;
};

} // namespace fenhao
