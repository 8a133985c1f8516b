#pragma once

#include "core/base/json.h"
#include "core/config/connections/connection.h"

#include <QCoreApplication>
#include <QSqlQuery>
#include <QTemporaryFile>
#include <QVariantMap>

#include <functional>
#include <optional>

namespace fenhao {

/// A read-only session with the merchant's database. Every call waits, and throws Failure. One thread.
class SqlClient
{
    Q_DECLARE_TR_FUNCTIONS(SqlClient)

public:
    explicit SqlClient(const Connection &connection);
    ~SqlClient();
    Q_DISABLE_COPY_MOVE(SqlClient)

    /// Quotes a table's or a column's name, which may have its schema before a dot.
    QString quoted(const QString &name) const;

    /// Puts a query that a person wrote in brackets, whatever semicolon or comment it ends in.
    static QString asSubquery(QString query);

    /// Returns a select list that casts each column of `source` to text in the database, so that no value passes
    /// through `double` or Qt's time zone conversion. An instant keeps its offset. `source` is a table or a subquery,
    /// which the statement has to alias as `t`.
    QString columnsAsText(const QString &source, const QVariantMap &parameters = {});
    /// Returns SQL that casts `value` to text, in a form that this session can compare with the value again.
    QString asText(const QString &value) const;

    /// Each row as an object, up to `limit` of them. A parameter that the statement lacks is left out.
    std::vector<Json> rows(const QString &statement, const QVariantMap &parameters = {},
                           std::size_t limit = std::numeric_limits<std::size_t>::max());
    /// Passes the rows to `visit` one at a time, until it returns false. Returns whether it never did.
    bool visitRows(const QString &statement, const QVariantMap &parameters, const std::function<bool(Json)> &visit);

private:
    void open(const Connection &connection);
    QString authoritiesFor(const Connection &connection);
    void close();
    QSqlQuery execute(const QString &statement, const QVariantMap &parameters);

    QString m_driver;
    std::optional<QTemporaryFile> m_systemAuthorities;
    QSqlDatabase m_database;
};

} // namespace fenhao
