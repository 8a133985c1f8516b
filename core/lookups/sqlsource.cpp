#include "core/lookups/sqlsource.h"

#include "core/net/sqlclient.h"

#include <QMetaObject>

#include <QVariantMap>

namespace fenhao {
namespace {

constexpr int kConnections = 4;

/// Wrapping the query as a subquery ensures that it is a SELECT. The newline ends any trailing SQL comment.
} // namespace

struct SqlSource::Session
{
    SqlClient client;
    /// The statements that have been built, keyed by the configured query.
    std::map<QString, QString> statements{};
};

SqlSource::SqlSource(Connection connection)
    : m_connection(std::move(connection))
{
    m_pool.setMaxThreadCount(kConnections);
}

SqlSource::~SqlSource() = default;

void SqlSource::ask(const Question &question, std::function<void(Reply)> done)
{
    m_pool.start([this, question, done = std::move(done)] {
        Reply reply{.question = question, .location = m_connection.address()};
        if (const Result<void> answered = attempt([&] { answer(reply); }); !answered) {
            reply.detail = answered.error().text;
            m_sessions.setLocalData(nullptr);
        }
        QMetaObject::invokeMethod(&m_context, [done, reply] { done(reply); });
    });
}

void SqlSource::answer(Reply &reply)
{
    const Key &key = reply.question.key;
    const QString query = m_connection.text(
        key.isRefund() && m_connection.has(Option::RefundQuery) ? Option::RefundQuery : Option::Query);
    if (key.isRefund() && !query.contains(u":refund_no")) {
        reply.answer = Answer::NotAsked;
        return;
    }
    if (!m_sessions.hasLocalData())
        m_sessions.setLocalData(new Session{SqlClient(m_connection)});
    Session &session = *m_sessions.localData();

    // Qt would bind a null string as NULL.
    const auto text = [](const std::string &id) { return id.empty() ? QStringLiteral("") : toQString(id); };
    const QVariantMap parameters{{QStringLiteral(":payment_no"), text(key.paymentNo)},
                                 {QStringLiteral(":refund_no"), text(key.refundNo)},
                                 {QStringLiteral(":channel"), text(key.channel)}};
    QString &statement = session.statements[query];
    if (statement.isEmpty())
        statement = QStringLiteral("SELECT %1 FROM %2 t LIMIT 2")
                        .arg(session.client.columnsAsText(SqlClient::asSubquery(query), parameters),
                             SqlClient::asSubquery(query));
    std::vector<Json> rows = session.client.rows(statement, parameters);
    if (rows.empty()) {
        reply.answer = Answer::Absent;
    } else if (rows.size() > 1) {
        reply.detail = tr("the query gave more than one row");
    } else {
        if (key.isRefund())
            rows.front().emplace("kind", "refund");
        reply.answer = Answer::Found;
        reply.body = dump(rows.front());
    }
}

} // namespace fenhao
