#include "core/demo/shopdemo.h"

#include "core/base/clock.h"
#include "core/base/logging.h"
#include "core/base/timetext.h"
#include "core/closing/daycomparison.h"
#include "core/closing/days.h"
#include "core/demo/demofunds.h"
#include "core/demo/samplefiles.h"
#include "core/demo/shop.h"
#include "core/engine/steppedengine.h"
#include "core/imports/importer.h"
#include "core/net/httpserver.h"

#include <QDir>
#include <QFile>
#include <QIODevice>
#include <QMetaObject>
#include <QPromise>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTimer>
#include <QUrl>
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
        channel.bill.feeRate = name == "wechat" ? 6000 : 5500;
        channel.ttl = 30s;
        channel.recheck.delays = {10s, 30s, 60s};
        for (const Side side : allOf<Side>()) {
            channel.recheck.sources[side] =
                Connection::httpQuery(QStringLiteral("http://127.0.0.1:%1/%2/{channel}/{payment_no}?refund={refund_no}")
                                          .arg(QString::number(port), toQString(nameOf(side))));
        }
    }
    config.channels["wechat"].funds.emplace().bankAccount = DemoFunds::kBankAccount;
    config.feeds.push_back({"bills", folder.filePath(QStringLiteral("bills")), {}, {}, {}, FeedType::Folder});
    return config;
}

} // namespace

/// The part that lives in the demo's thread.
class ShopDemo::Stagehand : public QObject
{
public:
    QString start()
    {
        m_folder.emplace();
        if (!m_folder->isValid())
            throw Failure(m_folder->errorString());
        const Instant opening = wallClock() - kHistory;

        QString path = m_folder->filePath(QStringLiteral("Demo.fenhao"));
        Workspace::create(path, demoConfig(*m_folder, serve()), {operatorName(), opening - 72h});
        liveThroughHistory(path, opening);
        for (const auto &[name, text] : sampleFilesOf(Calendar(ChannelConfig()).dayOf(opening) - std::chrono::days(3)))
            m_samples << append(name, text);

        auto *timer = new QTimer(this);
        connect(timer, &QTimer::timeout, this, [this, timer] {
            if (!attempt([this] { trade(wallClock()); })) {
                qCWarning(logProgram) << "the demo cannot write its feeds, and stops trading";
                timer->stop();
            }
        });
        timer->start(100ms);
        return path;
    }

    /// They do not change once start() has ended, so any thread may then ask.
    const QStringList &samples() const { return m_samples; }

    void setFault(DemoFault fault, bool active)
    {
        if (m_shop)
            m_shop->setFault(fault, active, wallClock());
    }

private:
    quint16 serve()
    {
        m_server.emplace(
            QHostAddress::LocalHost, 0,
            HttpServer::Service{[this](const HttpServer::Request &request, const HttpServer::Respond &respond) {
                respond(responseTo(request));
            }});
        return m_server->port();
    }

    HttpServer::Response responseTo(const HttpServer::Request &request) const
    {
        const QUrl url(toQString(request.target));
        const QStringList parts = url.path().split(u'/', Qt::SkipEmptyParts);
        const Key key{parts.value(1).toStdString(), parts.value(2).toStdString(),
                      QUrlQuery(url).queryItemValue(QStringLiteral("refund")).toStdString()};
        const Reply reply = answer({key, parts.value(0) == u"business" ? Side::Business : Side::Channel});
        return {reply.answer == Answer::Found ? 200 : 404, reply.body, {{"Content-Type", "application/json"}}};
    }

    Reply answer(const Question &question) const
    {
        const std::optional<std::string> record = m_shop->lookUp(question.key, question.side);
        return {question, record ? Answer::Found : Answer::Absent, record.value_or(""), QStringLiteral("127.0.0.1")};
    }

    void liveThroughHistory(const QString &path, Instant opening)
    {
        SteppedEngine engine(path, opening - 72h, [this](const Question &question) { return answer(question); });
        const Calendar calendar{ChannelConfig()};
        const Day today = calendar.dayOf(opening);

        // The day before yesterday is compared and closed. Yesterday's bills land in the folder, except UnionPay's.
        const Day earlier = today - std::chrono::days(2);
        const AuditStamp morningAfter{operatorName(), calendar.endOf(earlier) + 10h};
        tradeForAMinute(engine, calendar.startOf(earlier) + 12h);
        importFiles(engine.workspace(), writeStatements(earlier, Shop::kChannels), morningAfter);
        DemoFunds funds;
        const std::string earlierFunds = funds.fundBill(earlier, m_shop->tradesOf("wechat"), false);
        engine.step(morningAfter.at);
        for (const std::string_view channel : Shop::kChannels) {
            const DayKey day{std::string(channel), earlier};
            const Comparison comparison = compareDay(engine.workspace(), day, morningAfter);
            engine.workspace().write([&] { closeDay(engine.workspace(), day, comparison.id, {}, morningAfter); });
        }
        tradeForAMinute(engine, calendar.endOf(earlier) + 12h);
        writeStatements(today - std::chrono::days(1), std::span(Shop::kChannels).first(2));
        append("bills/wechat-funds-" + formatDay(earlier) + ".csv", earlierFunds);
        const Day yesterday = today - std::chrono::days(1);
        append("bills/wechat-funds-" + formatDay(yesterday) + ".csv",
               funds.fundBill(yesterday, m_shop->tradesOf("wechat"), true));
        append("bills/bank-" + formatDay(yesterday) + ".csv", funds.bankStatement());

        m_shop.emplace(opening, QRandomGenerator::global()->generate());
        for (Instant now = opening; now < wallClock() && !thread()->isInterruptionRequested(); now += kHistoryStep) {
            m_shop->setFault(DemoFault::WrongRate, now > opening + 9min && now <= opening + 9min + 10s, now);
            trade(now);
            engine.step(now);
        }
    }

    void tradeForAMinute(SteppedEngine &engine, Instant from)
    {
        m_shop.emplace(from, QRandomGenerator::global()->generate());
        for (Instant now = from; now <= from + 1min; now += 5s) {
            trade(now);
            engine.step(now);
        }
        deliver(m_shop->shut());
        for (Instant now = from + 70s; now < from + 8min; now += 40s)
            engine.step(now);
    }

    std::vector<ImportRequest> writeStatements(Day day, std::span<const std::string_view> channels)
    {
        QDir(m_folder->path()).mkdir(QStringLiteral("bills"));
        std::vector<ImportRequest> files;
        for (const std::string_view channel : channels) {
            for (const Side side : allOf<Side>()) {
                const std::string name = "bills/" + std::string(channel) +
                                         (side == Side::Channel ? "-bill-" : "-orders-") + formatDay(day) + ".csv";
                files.push_back({append(name, m_shop->statement(channel, side))});
            }
        }
        return files;
    }

    void trade(Instant now) { deliver(m_shop->advance(now)); }

    void deliver(const std::map<std::string, std::string> &linesByFeed)
    {
        for (const auto &[feed, lines] : linesByFeed)
            append(feed + ".jsonl", lines);
    }

    /// Returns the file's path.
    QString append(const std::string &name, const std::string &text)
    {
        QFile file(m_folder->filePath(toQString(name)));
        if (!file.open(QIODevice::Append) || file.write(text.data(), std::ssize(text)) < 0 || !file.flush())
            throw Failure(QStringLiteral("%1: %2").arg(file.fileName(), file.errorString()));
        return file.fileName();
    }

    std::optional<QTemporaryDir> m_folder;
    std::optional<Shop> m_shop;
    std::optional<HttpServer> m_server;
    QStringList m_samples;
};

ShopDemo::ShopDemo()
    : m_stagehand(new Stagehand)
{
    m_thread.setObjectName(QStringLiteral("demo"));
    m_stagehand->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, m_stagehand, &QObject::deleteLater);
    m_thread.start();
}

ShopDemo::~ShopDemo()
{
    m_thread.requestInterruption();
    m_thread.quit();
    m_thread.wait();
}

QFuture<Result<QString>> ShopDemo::start()
{
    auto promise = std::make_shared<QPromise<Result<QString>>>();
    promise->start();
    QMetaObject::invokeMethod(m_stagehand, [promise, stagehand = m_stagehand] {
        promise->addResult(attempt([stagehand] { return stagehand->start(); }));
        promise->finish();
    });
    return promise->future();
}

QStringList ShopDemo::sampleFiles() const
{
    return m_stagehand->samples();
}

void ShopDemo::setFault(DemoFault fault, bool active)
{
    m_active[fault] = active && fault != DemoFault::Burst;
    QMetaObject::invokeMethod(m_stagehand, [=, stagehand = m_stagehand] { stagehand->setFault(fault, active); });
}

} // namespace fenhao
