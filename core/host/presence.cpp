#include "core/host/presence.h"

#include <chrono>

namespace fenhao {

QStringList Presence::look(std::int64_t caseId, const QString &name)
{
    // A window asks again every few seconds while it shows the case.
    constexpr std::chrono::seconds kLingering(10);
    const std::scoped_lock lock(m_mutex);
    std::erase_if(m_looks, [](const auto &own) { return own.second.hasExpired(); });
    m_looks[{caseId, name}].setRemainingTime(kLingering);
    QStringList others;
    for (const auto &[who, until] : m_looks) {
        if (who.first == caseId && who.second != name)
            others << who.second;
    }
    return others;
}

} // namespace fenhao
