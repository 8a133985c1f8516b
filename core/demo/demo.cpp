#include "core/demo/demo.h"

#include "core/demo/shop.h"
#include "core/engine/clock.h"
#include "core/engine/steppedengine.h"

#include <QFile>
#include <QHttpServer>
#include <QPromise>
#include <QRandomGenerator>
#include <QTcpServer>
#include <QTemporaryDir>
#include <QTimer>
#include <QUrlQuery>

namespace fenhao {
namespace {

using namespace std::chrono_literals;

constexpr Duration kHistory = 17min;
constexpr Duration kHistoryStep = 2500ms;

Config demoConfig(const QTemporaryDir &folder, quint16 port)
{
    const auto feedNamed = [&folder](std::string_view name) {
        return FeedConfig{std::string(name), folder.filePath(toQString(name) + QLatin1String(".jsonl")), {}, {}, {}};
    };
    Config config;
    config.poolMemoryEntries = 5000;
    config.feeds.push_back(feedNamed(Shop::kOrdersFeed));
    for (const std::string_view name : Shop::kChannels) {
        config.feeds.push_back(feedNamed(name));
        ChannelConfig &channel = config.channels[std::string(name)];
        channel.required[Side::Channel] = {Field::Fee};
        channel.ttl = 30s;
        channel.recheck.delays = {10s, 30s, 60s};
        for (const Side side : allOf<Side>()) {
            channel.recheck.sources[side] = {
                QStringLiteral("http://127.0.0.1:%1/%2/{channel}/{payment_no}?refund={refund_no}")
                    .arg(QString::number(port), toQString(nameOf(side)))};
        }
    }
    return config;
}

} // namespace

/// The part that lives in the demo's thread.
class Demo::Stagehand : public QObject
{
public:
    QString start()
    {
        m_folder.emplace();
        if (!m_folder->isValid())
            throw Failure(m_folder->errorString());
        const Instant opening = wallClock() - kHistory;
        m_shop.emplace(opening, QRandomGenerator::global()->generate());

        QString path = m_folder->filePath(QStringLiteral("Demo.fenhao"));
        Workspace::create(path, demoConfig(*m_folder, serve()), {operatorName(), opening});
        liveThroughHistory(path, opening);

        auto *timer = new QTimer(this);
        connect(timer, &QTimer::timeout, this, [this, timer] {
            if (const Result<void> written = attempt([this] { trade(wallClock()); }); !written) {
                qWarning().noquote() << written.error();
                timer->stop();
            }
        });
        timer->start(100ms);
        return path;
    }

    void setIncident(Incident incident, bool active)
    {
        if (m_shop)
            m_shop->setIncident(incident, active, wallClock());
    }

private:
    quint16 serve()
    {
        auto *server = new QHttpServer(this);
        server->route(QStringLiteral("/<arg>/<arg>/<arg>"),
                      [this](const QString &side, const QString &channel, const QString &paymentNo,
                             const QHttpServerRequest &request) {
                          const Key key{channel.toStdString(), paymentNo.toStdString(),
                                        request.query().queryItemValue(QStringLiteral("refund")).toStdString()};
                          const Reply reply = answer({key, side == u"business" ? Side::Business : Side::Channel});
                          return reply.answer == Answer::Found
                                     ? QHttpServerResponse("application/json", QByteArray::fromStdString(reply.body))
                                     : QHttpServerResponse(QHttpServerResponse::StatusCode::NotFound);
                      });
        auto *socket = new QTcpServer(server);
        if (!socket->listen(QHostAddress::LocalHost))
            throw Failure(socket->errorString());
        server->bind(socket);
        return socket->serverPort();
    }

    Reply answer(const Question &question) const
    {
        const std::optional<std::string> record = m_shop->lookUp(question.key, question.side);
        return {question, record ? Answer::Found : Answer::Absent, record.value_or(""), QStringLiteral("127.0.0.1")};
    }

    void liveThroughHistory(const QString &path, Instant opening)
    {
        SteppedEngine engine(path, opening, [this](const Question &question) { return answer(question); });
        for (Instant now = opening; now < wallClock() && !thread()->isInterruptionRequested(); now += kHistoryStep) {
            trade(now);
            engine.step(now);
        }
    }

    void trade(Instant now)
    {
        for (const auto &[feed, lines] : m_shop->advance(now)) {
            QFile file(m_folder->filePath(toQString(feed) + QLatin1String(".jsonl")));
            if (!file.open(QIODevice::Append) || file.write(lines.data(), std::ssize(lines)) < 0 || !file.flush())
                throw Failure(QStringLiteral("%1: %2").arg(file.fileName(), file.errorString()));
        }
    }

    std::optional<QTemporaryDir> m_folder;
    std::optional<Shop> m_shop;
};

Demo::Demo()
    : m_stagehand(new Stagehand)
{
    m_thread.setObjectName(QStringLiteral("demo"));
    m_stagehand->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, m_stagehand, &QObject::deleteLater);
    m_thread.start();
}

Demo::~Demo()
{
    m_thread.requestInterruption();
    m_thread.quit();
    m_thread.wait();
}

QFuture<Result<QString>> Demo::start()
{
    auto promise = std::make_shared<QPromise<Result<QString>>>();
    promise->start();
    QMetaObject::invokeMethod(m_stagehand, [promise, stagehand = m_stagehand] {
        promise->addResult(attempt([stagehand] { return stagehand->start(); }));
        promise->finish();
    });
    return promise->future();
}

void Demo::setIncident(Incident incident, bool active)
{
    m_active[incident] = active && incident != Incident::Burst;
    QMetaObject::invokeMethod(m_stagehand, [=, stagehand = m_stagehand] { stagehand->setIncident(incident, active); });
}

} // namespace fenhao
