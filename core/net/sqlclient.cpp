#include "core/net/sqlclient.h"

#include "core/net/mysqllibrary.h"
#include "core/net/secrets.h"

#include <QHostAddress>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QSqlDriver>
#include <QSqlError>
#include <QSqlRecord>
#include <QSslCertificate>
#include <QSslConfiguration>
#include <QUuid>

namespace fenhao {
namespace {

bool wantsTls(const Connection &connection)
{
    const QString host = connection.text(Option::Host);
    const bool local = host == u"localhost" || host.startsWith(u'/') || QHostAddress(host).isLoopback();
    return connection.text(Option::Tls) == u"on" || (connection.text(Option::Tls) == u"auto" && !local);
}

QString quotedForPostgres(QString text)
{
    return u'\'' + text.replace(u'\\', QLatin1String(R"(\\)")).replace(u'\'', QLatin1String(R"(\')")) + u'\'';
}

/// Qt has no setting for whether MariaDB's library verifies the certificate, and its versions differ in what they do
/// unasked. It takes a list of settings in place of a host's name.
QString mysqlHostOf(const Connection &connection)
{
    static const QRegularExpression syntax(QStringLiteral("[;={}]"));
    QString host = connection.text(Option::Host);
    if (host.contains(syntax))
        throw Failure(SqlClient::tr("“%1” is not a host’s name").arg(host));
    // `localhost` in lower case means the socket file, whatever the port.
    if (host == u"localhost" && connection.has(Option::Port))
        host = QStringLiteral("Localhost");
    if (!mysql::isMariaDbLibrary())
        return host;
    return QStringLiteral("host=%1;ssl-verify-server-cert=%2")
        .arg(host, QLatin1String(wantsTls(connection) ? "1" : "0"));
}

QString mysqlTlsOptions(const Connection &connection, const QString &authorities)
{
    if (mysql::isMariaDbLibrary())
        return QStringLiteral("SSL_CA=%1").arg(authorities);
    if constexpr (QT_VERSION >= QT_VERSION_CHECK(6, 8, 0))
        return QStringLiteral("SSL_CA=%1;MYSQL_OPT_SSL_MODE=VERIFY_IDENTITY").arg(authorities);
    // Before Qt 6.8, Oracle's library cannot be told to check the host's name. The system's authorities would then let
    // in anyone with a public certificate, so the user has to name the database's own.
    if (!connection.has(Option::CaFile))
        throw Failure(SqlClient::tr("verifying the database’s certificate needs a CA file"));
    return QStringLiteral("SSL_CA=%1").arg(authorities);
}

struct Dialect
{
    QString driver;
    QString host;
    QStringList options;
    QStringList preamble{};
};

/// `authorities` is the file to verify the server's certificate against, and is empty for no TLS.
Dialect dialectOf(const Connection &connection, const QString &authorities)
{
    const Duration timeout = connection.seconds(Option::Timeout);
    const QString seconds = QString::number(std::chrono::ceil<std::chrono::seconds>(timeout).count());
    const QString millis = QString::number(timeout.count());
    const QString driver = connection.text(Option::Driver);
    if (driver == u"sqlite") {
        return {QStringLiteral("QSQLITE"),
                {},
                {QStringLiteral("QSQLITE_OPEN_READONLY;QSQLITE_BUSY_TIMEOUT=%1").arg(millis)}};
    }
    if (driver == u"postgresql") {
        return {QStringLiteral("QPSQL"),
                connection.text(Option::Host),
                {QStringLiteral("connect_timeout=%1;tcp_user_timeout=%2;keepalives_idle=%1").arg(seconds, millis),
                 authorities.isEmpty()
                     ? QStringLiteral("sslmode=disable")
                     : QStringLiteral("sslmode=verify-full;sslrootcert=%1").arg(quotedForPostgres(authorities))},
                {QStringLiteral("SET default_transaction_read_only = on"),
                 QStringLiteral("SET statement_timeout = %1").arg(millis)}};
    }
    Dialect dialect{QStringLiteral("QMYSQL"),
                    mysqlHostOf(connection),
                    {QStringLiteral("MYSQL_OPT_CONNECT_TIMEOUT=%1;MYSQL_OPT_READ_TIMEOUT=%1;MYSQL_OPT_WRITE_TIMEOUT=%1")
                         .arg(seconds)},
                    {QStringLiteral("SET SESSION TRANSACTION READ ONLY")}};
    if (!authorities.isEmpty())
        dialect.options << mysqlTlsOptions(connection, authorities);
    // Newer drivers put the session in UTC, which would change what NOW() gives in the merchant's own queries.
    if constexpr (QT_VERSION >= QT_VERSION_CHECK(6, 8, 0))
        dialect.preamble << QStringLiteral(
            "SET time_zone = IF(@@time_zone = '+00:00', @@global.time_zone, @@time_zone)");
    return dialect;
}

/// MySQL writes a TIMESTAMP in the session's zone, and does not say which that is. Setting the session's zone instead
/// would change what NOW() and FROM_UNIXTIME() give in the merchant's own views and queries. A zero date stays as it
/// is.
QString mysqlTimestampAsText(const QString &column)
{
    return QStringLiteral("IF(UNIX_TIMESTAMP(%1) > 0, CONCAT(CAST(TIMESTAMP('1970-01-01') + INTERVAL "
                          "UNIX_TIMESTAMP(%1) SECOND AS CHAR), '+00:00'), CAST(%1 AS CHAR))")
        .arg(column);
}

[[noreturn]] void refuse(const QSqlError &error)
{
    throw Failure((error.databaseText().isEmpty() ? error.text() : error.databaseText()).section(u'\n', 0, 0));
}

} // namespace

SqlClient::SqlClient(const Connection &connection)
    : m_driver(connection.text(Option::Driver))
{
    auto giveUp = qScopeGuard([this] { close(); });
    open(connection);
    giveUp.dismiss();
}

SqlClient::~SqlClient()
{
    close();
}

void SqlClient::open(const Connection &connection)
{
    const Dialect dialect = dialectOf(connection, authoritiesFor(connection));
    if (!QSqlDatabase::isDriverAvailable(dialect.driver))
        throw Failure(tr("Qt’s %1 driver is not installed").arg(dialect.driver));
    m_database = QSqlDatabase::addDatabase(dialect.driver, QUuid::createUuid().toString());
    m_database.setHostName(dialect.host);
    m_database.setPort(connection.has(Option::Port) ? static_cast<int>(connection.count(Option::Port)) : -1);
    m_database.setDatabaseName(connection.text(Option::Database));
    m_database.setConnectOptions(dialect.options.join(u';'));
    const QString password = QString::fromUtf8(Secrets::reveal(connection, Option::Password));
    if (!m_database.open(connection.text(Option::User), password))
        refuse(m_database.lastError());
    for (const QString &statement : dialect.preamble)
        execute(statement, {});
    // Oracle's library silently goes on unencrypted if the server has no TLS.
    if (m_driver == u"mysql" && wantsTls(connection)) {
        QSqlQuery cipher = execute(QStringLiteral("SHOW SESSION STATUS LIKE 'Ssl_cipher'"), {});
        if (!cipher.next() || cipher.value(1).toString().isEmpty())
            throw Failure(tr("the database does not offer TLS"));
    }
}

// The databases' libraries take authorities only from a file, and Windows has none of the system's.
QString SqlClient::authoritiesFor(const Connection &connection)
{
    if (m_driver == u"sqlite" || !wantsTls(connection))
        return {};
    if (connection.has(Option::CaFile))
        return connection.text(Option::CaFile);
    QByteArray text;
    for (const QSslCertificate &authority : QSslConfiguration::systemCaCertificates())
        text += authority.toPem();
    QTemporaryFile &file = m_systemAuthorities.emplace();
    if (!file.open() || file.write(text) != text.size() || !file.flush())
        throw Failure(QStringLiteral("%1: %2").arg(file.fileTemplate(), file.errorString()));
    return file.fileName();
}

void SqlClient::close()
{
    const QString name = std::exchange(m_database, {}).connectionName();
    QSqlDatabase::removeDatabase(name);
}

QString SqlClient::quoted(const QString &name) const
{
    const QChar mark = m_driver == u"mysql" ? u'`' : u'"';
    QStringList parts = name.split(u'.');
    for (QString &part : parts)
        part = mark + part.replace(mark, QString(2, mark)) + mark;
    return parts.join(u'.');
}

QString SqlClient::asSubquery(QString query)
{
    static const QRegularExpression ending(QStringLiteral(R"([;\s]+$)"));
    return u'(' + query.remove(ending) + QLatin1String("\n)");
}

QString SqlClient::asText(const QString &value) const
{
    return QStringLiteral("CAST(%1 AS %2)").arg(value, QLatin1String(m_driver == u"mysql" ? "CHAR" : "TEXT"));
}

QString SqlClient::columnsAsText(const QString &source, const QVariantMap &parameters)
{
    const QSqlQuery query = execute(QStringLiteral("SELECT * FROM %1 t LIMIT 0").arg(source), parameters);
    const QSqlRecord columns = query.record();
    QStringList casts;
    for (int column = 0; column < columns.count(); ++column) {
        const QString name = quoted(columns.fieldName(column));
        const QString value = QLatin1String("t.") + name;
        const bool isTimestamp = m_driver == u"mysql" && mysql::isTimestamp(query, column);
        casts << QStringLiteral("%1 AS %2").arg(isTimestamp ? mysqlTimestampAsText(value) : asText(value), name);
    }
    return casts.join(u", ");
}

std::vector<Json> SqlClient::rows(const QString &statement, const QVariantMap &parameters, std::size_t limit)
{
    std::vector<Json> rows;
    visitRows(statement, parameters, [&](Json row) {
        rows.push_back(std::move(row));
        return rows.size() < limit;
    });
    return rows;
}

bool SqlClient::visitRows(const QString &statement, const QVariantMap &parameters,
                          const std::function<bool(Json)> &visit)
{
    QSqlQuery query = execute(statement, parameters);
    const QSqlRecord columns = query.record();
    while (query.next()) {
        Json row;
        for (int column = 0; column < columns.count(); ++column) {
            row[columns.fieldName(column).toStdString()] =
                query.isNull(column) ? Json() : Json(query.value(column).toString().toStdString());
        }
        if (!visit(std::move(row)))
            return false;
    }
    if (query.lastError().isValid())
        refuse(query.lastError());
    return true;
}

QSqlQuery SqlClient::execute(const QString &statement, const QVariantMap &parameters)
{
    QSqlQuery query(m_database);
    query.setForwardOnly(true);
    if (!parameters.isEmpty() && !query.prepare(statement))
        refuse(query.lastError());
    for (const auto &[name, value] : parameters.asKeyValueRange()) {
        if (statement.contains(name))
            query.bindValue(name, value);
    }
    if (!(parameters.isEmpty() ? query.exec(statement) : query.exec()))
        refuse(query.lastError());
    return query;
}

} // namespace fenhao
