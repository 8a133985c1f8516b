#pragma once

#include <QLoggingCategory>

namespace fenhao {

// Users send the log to people outside their company. So a line has only the names of calls, codes, counts and Fenhao's
// own row numbers, and never a call's arguments, a record, an address or the text of a refusal.
Q_DECLARE_LOGGING_CATEGORY(logProgram)
Q_DECLARE_LOGGING_CATEGORY(logHost)
Q_DECLARE_LOGGING_CATEGORY(logEngine)
Q_DECLARE_LOGGING_CATEGORY(logStore)
Q_DECLARE_LOGGING_CATEGORY(logAlerts)
Q_DECLARE_LOGGING_CATEGORY(logFault)
/// Only a server writes to this, and it does name the network address of a failed sign-in.
Q_DECLARE_LOGGING_CATEGORY(logAccess)

/// Returns the one file, in the person's own data folder, that both programs append to.
QString logFilePath();

/// From now on Fenhao's categories go to the log file, and no longer to standard error. A log that cannot be written
/// stops nothing. Call it once, after the application has its name and version.
void startLogFile();

} // namespace fenhao
