#pragma once

#include "core/base/json.h"
#include "core/config/connections/connection.h"

#include <QCoreApplication>
#include <QSqlQuery>

#include <functional>

namespace fenhao {

/// A read-only session with the merchant's database. Every call waits, and throws Failure. One thread.
class SqlClient
{
    Q_DECLARE_TR_FUNCTIONS(SqlClient)

public:
    explicit SqlClient(const Connection &connection);
    ~SqlClient();
    Q_DISABLE_COPY_MOVE(SqlClient)

    /// A table's or a column's name, which may have its schema before a dot.
    QString quoted(const QString &name) const;

    /// Each column of `source` as the database's own text, so that no value passes through `double` or Qt's idea of a
    /// time zone. An instant has its offset. `source` is a table or a subquery, which the statement has to call `t`.
    QString columnsAsText(const QString &source, const QVariantMap &parameters = {});
    /// A value as text that this session can compare it with.
    QString asText(const QString &value) const;

    /// Each row as an object, up to `limit` of them. A parameter that the statement lacks is left out.
    std::vector<Json> rows(const QString &statement, const QVariantMap &parameters = {},
                           std::size_t limit = std::numeric_limits<std::size_t>::max());
    /// The same one at a time, for as long as `visit` returns true. Returns whether it always did.
    bool visitRows(const QString &statement, const QVariantMap &parameters, const std::function<bool(Json)> &visit);

private:
    void open(const Connection &connection);
    void close();
    QSqlQuery execute(const QString &statement, const QVariantMap &parameters);

    QString m_driver;
    QSqlDatabase m_database;
};

} // namespace fenhao
