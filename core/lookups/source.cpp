#include "core/lookups/source.h"

#include "core/formats/eventreader.h"
#include "core/lookups/alipaysource.h"
#include "core/lookups/sqlsource.h"
#include "core/lookups/wechatsource.h"

#include <QEventLoop>

namespace fenhao {

std::unique_ptr<Source> Source::open(const Connection &connection, int perSecond)
{
    switch (connection.connector) {
    case Connector::SqlQuery: return std::make_unique<SqlSource>(connection);
    case Connector::Wechat: return std::make_unique<WechatSource>(connection, perSecond);
    case Connector::Alipay: return std::make_unique<AlipaySource>(connection, perSecond);
    default: return std::make_unique<HttpSource>(connection, perSecond);
    }
}

std::optional<EventRow> Source::readFound(Reply &reply, const Connection &connection, EventReader &reader)
{
    if (reply.answer != Answer::Found)
        return std::nullopt;
    reply.layout = Layout{.mapping = connection.text(Option::Profile).toStdString()}.toText();
    const Origin origin = reply.origin({}, 0);
    const auto event = reader.read({reply.body}, origin);
    if (!event)
        reply.detail = tr("the reply is not an event: %1").arg(event.error().describe());
    else if (event->key != reply.question.key.view() || event->side != reply.question.side)
        reply.detail = tr("the reply is about another payment, refund or side");
    else
        return EventRow::of(1, event);
    reply.answer = Answer::Unknown;
    reply.body.clear();
    return std::nullopt;
}

SourceTrial trySource(const Connection &connection, const Question &question, const Config &config)
{
    QEventLoop loop;
    Reply reply;
    const std::unique_ptr<Source> source = Source::open(connection, 1);
    source->ask(question, [&](Reply got) {
        reply = std::move(got);
        loop.quit();
    });
    loop.exec();
    EventReader reader(config);
    const std::optional<EventRow> event = Source::readFound(reply, connection, reader);
    if (reply.answer == Answer::Unknown)
        throw Failure(reply.detail);
    return {reply.answer, event};
}

} // namespace fenhao
