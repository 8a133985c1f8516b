#pragma once

#include "core/routine/round.h"

namespace fenhao {

/// Makes the day's backup, and archives the closed days that are old enough. What fails is an alert, and is tried
/// again.
class Housekeeping
{
    Q_DECLARE_TR_FUNCTIONS(Housekeeping)

public:
    void step(const Round &round);

private:
    static void backUp(const Round &round, Day today);
    /// Returns whether there was a day to archive.
    static bool archiveOldest(const Round &round, Day today);
    static QString pathIn(const QString &folder, const Round &round, const QString &ending);

    NextTry m_nextBackup;
    NextTry m_nextArchive;
};

} // namespace fenhao
