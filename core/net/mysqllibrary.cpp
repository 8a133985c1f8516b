#include "core/net/mysqllibrary.h"

#include <QSqlResult>
#include <QVariant>

#include <mysql.h>

#include <stdexcept>

namespace fenhao::mysql {

bool isMariaDbLibrary()
{
#ifdef MARIADB_PACKAGE_VERSION
    return true;
#else
    return false;
#endif
}

bool isTimestamp(const QSqlQuery &query, int column)
{
    auto *result = query.result()->handle().value<MYSQL_RES *>();
    if (result == nullptr)
        throw std::logic_error("Qt's MySQL driver does not describe the query's columns");
    return mysql_fetch_field_direct(result, static_cast<unsigned>(column))->type == MYSQL_TYPE_TIMESTAMP;
}

} // namespace fenhao::mysql
