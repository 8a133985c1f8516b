#pragma once

#include "core/base/instant.h"

#include <QString>

namespace fenhao {

/// The backups and archives that a running workspace makes by itself. An empty folder means none.
struct Upkeep
{
    QString backupFolder{};
    /// This is the time of day on the first channel's clock.
    Duration backupAt = std::chrono::hours(3);
    std::int64_t backupsKept = 7;

    QString archiveFolder{};
    std::int64_t archiveAfterDays = 90;
    /// An archived day keeps its place in the indexes until a day this much later is archived.
    std::int64_t indexDays = 30;

    bool operator==(const Upkeep &) const = default;
};

} // namespace fenhao
