#pragma once

#include <QSqlQuery>

/// What Qt's MySQL driver does not tell, and the client library under it does. Debian's Qt has MariaDB's library, and
/// Ubuntu's has Oracle's.
namespace fenhao::mysql {

bool isMariaDbLibrary();

/// Qt gives a TIMESTAMP, which is an instant, the same type as a DATETIME, which is not. `query` has to be active.
bool isTimestamp(const QSqlQuery &query, int column);

} // namespace fenhao::mysql
