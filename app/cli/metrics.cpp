#include "app/cli/metrics.h"

#include "core/base/clock.h"
#include "core/base/json.h"
#include "core/net/httpserver.h"

#include <QEventLoop>

#include <future>

namespace fenhao {
namespace {

using Labels = std::vector<std::pair<std::string_view, std::string_view>>;

constexpr std::chrono::seconds kStale(30);

/// Prometheus's text format.
class Exposition
{
public:
    void family(std::string_view name, std::string_view help)
    {
        m_name = "fenhao_" + std::string(name);
        m_text.append("# HELP ").append(m_name).append(" ").append(help).append("\n# TYPE ").append(m_name);
        m_text.append(name.ends_with("_total") ? " counter\n" : " gauge\n");
    }

    void add(const Labels &labels, const std::string &value)
    {
        m_text += m_name;
        for (const auto &[name, own] : labels) {
            const QString escaped = toQString(own)
                                        .replace(u'\\', QLatin1String(R"(\\)"))
                                        .replace(u'"', QLatin1String("\\\""))
                                        .replace(u'\n', QLatin1String(R"(\n)"));
            m_text.append(name == labels.front().first ? "{" : ",")
                .append(name)
                .append("=\"")
                .append(escaped.toStdString())
                .append("\"");
        }
        m_text.append(labels.empty() ? " " : "} ").append(value).append("\n");
    }

    void add(const Labels &labels, std::int64_t value) { add(labels, std::to_string(value)); }
    const std::string &text() const { return m_text; }

private:
    std::string m_name;
    std::string m_text;
};

std::string secondsOf(Duration duration)
{
    return formatDecimal(duration.count(), 3);
}

void addKeys(Exposition &out, const WorkspaceStatus &status)
{
    const Summary &summary = status.summary;
    out.family("records_total", "Records read, repeats and quarantined ones included.");
    out.add({}, summary.counts.records);
    out.family("duplicates_total", "Records that were repeats.");
    out.add({}, summary.counts.duplicates);
    out.family("quarantined_total", "Records that could not be read.");
    out.add({}, summary.counts.quarantined);
    out.family("keys_by_verdict", "Payments and refunds with each verdict.");
    for (const Verdict verdict : allOf<Verdict>())
        out.add({{"verdict", nameOf(verdict)}}, summary.verdicts[verdict]);
    out.family("keys_by_stage", "Payments and refunds in each stage.");
    for (const Stage stage : allOf<Stage>())
        out.add({{"stage", nameOf(stage)}}, summary.stages[stage]);
    out.family("pool_keys", "Keys in the pool.");
    for (const auto &[channel, keys] : summary.channels) {
        out.add({{"channel", channel}, {"stage", "waiting"}}, keys.waiting);
        out.add({{"channel", channel}, {"stage", "rechecking"}}, keys.rechecking);
    }
    out.family("open_cases", "Cases that wait for a person.");
    for (const std::string &channel : status.channels()) {
        const auto open = status.openCasesByChannel.find(channel);
        out.add({{"channel", channel}}, open == status.openCasesByChannel.end() ? 0 : open->second);
    }
}

void addMoney(Exposition &out, const Summary &summary)
{
    const auto addEach = [&](std::string_view name, std::string_view help, Minor (*figure)(const Bridge &)) {
        out.family(name, help);
        for (const Bridge &bridge : summary.bridges)
            out.add({{"channel", bridge.channel}, {"currency", bridge.currency.code()}},
                    bridge.money(figure(bridge)).toString());
    };
    addEach("unexplained", "The proof, in major units. It should be zero.",
            [](const Bridge &own) { return own.unexplained(); });
    addEach("suspected_long", "What the channel shows above our books, in open differences.",
            [](const Bridge &own) { return own.stages[Stage::Suspected].longSum; });
    addEach("suspected_short", "What the channel shows below our books, in open differences.",
            [](const Bridge &own) { return -own.stages[Stage::Suspected].shortSum; });
}

bool isDown(const FeedRow &feed)
{
    return !feed.paused && (feed.status.state == FeedState::Failing || feed.status.state == FeedState::Missing);
}

void addFeeds(Exposition &out, const WorkspaceStatus &status)
{
    const auto addEach = [&](std::string_view name, std::string_view help, std::int64_t (*figure)(const FeedRow &)) {
        out.family(name, help);
        for (const FeedRow &feed : status.feeds)
            out.add({{"feed", feed.name}}, figure(feed));
    };
    addEach("feed_up", "1 unless the feed is failing, missing or paused.",
            [](const FeedRow &own) -> std::int64_t { return own.paused || isDown(own) ? 0 : 1; });
    addEach("feed_records_total", "Records read from the feed.", [](const FeedRow &own) { return own.counts.records; });
    addEach("feed_unread_bytes", "Of a file.", [](const FeedRow &own) { return own.status.unreadBytes; });
    addEach("feed_unread_records", "Of a topic or a stream.",
            [](const FeedRow &own) { return own.status.unreadRecords.value_or(0); });
    out.family("watermark_age_seconds", "How far the side's event time trails the clock.");
    for (const auto &[channel, sides] : status.watermarks) {
        for (const Watermark &watermark : sides.values) {
            if (watermark.mark)
                out.add({{"channel", channel}, {"side", nameOf(watermark.side)}},
                        secondsOf(status.now - *watermark.mark));
        }
    }
}

HttpServer::Response metricsOf(const WorkspaceStatus &status)
{
    Exposition out;
    addKeys(out, status);
    addMoney(out, status.summary);
    addFeeds(out, status);
    out.family("rechecks_per_second", "Questions put to the source in the last second.");
    for (const SourceRate &rate : status.rates)
        out.add({{"channel", rate.channel}, {"side", nameOf(rate.side)}}, rate.sent);
    out.family("alerts", "Standing alerts.");
    for (const AlertKind kind : allOf<AlertKind>())
        out.add({{"kind", nameOf(kind)}}, std::ranges::count(status.alerts, kind, &Alert::kind));
    return {200, out.text(), {{"Content-Type", "text/plain; version=0.0.4; charset=utf-8"}}};
}

HttpServer::Response healthOf(const WorkspaceStatus &status)
{
    Json failing = Json::array();
    for (const FeedRow &feed : status.feeds) {
        if (isDown(feed))
            failing.push_back(feed.name);
    }
    const bool running = status.failure.isEmpty() && wallClock() - status.now < kStale;
    const bool healthy = running && failing.empty();
    return {healthy ? 200 : 503,
            dump({{"status", healthy ? "ok" : "failing"},
                  {"running", running},
                  {"failing_feeds", failing},
                  {"alerts", status.alerts.size()}}),
            {{"Content-Type", "application/json"}}};
}

} // namespace

MetricsServer::MetricsServer(const QString &address, WorkspaceStatus status)
    : m_status(std::move(status))
{
    const auto serve = [this](const HttpServer::Request &request, const HttpServer::Respond &respond) {
        const std::string path = request.target.substr(0, request.target.find('?'));
        if (request.method != "GET" || (path != "/metrics" && path != "/health"))
            respond({404, "GET /metrics or /health\n"});
        else
            respond(path == "/metrics" ? metricsOf(latest()) : healthOf(latest()));
    };
    std::promise<Result<void>> listening;
    std::future<Result<void>> started = listening.get_future();
    m_thread.reset(QThread::create([address, serve, listening = std::move(listening)]() mutable {
        std::optional<HttpServer> server;
        listening.set_value(attempt([&] { server.emplace(address, HttpServer::Service{serve}); }));
        if (server)
            QEventLoop().exec();
    }));
    m_thread->start();
    if (const Result<void> result = started.get(); !result) {
        m_thread->wait();
        throw Failure(result.error().text);
    }
}

MetricsServer::~MetricsServer()
{
    m_thread->quit();
    m_thread->wait();
}

void MetricsServer::publish(WorkspaceStatus status)
{
    const std::scoped_lock lock(m_mutex);
    m_status = std::move(status);
}

WorkspaceStatus MetricsServer::latest()
{
    const std::scoped_lock lock(m_mutex);
    return m_status;
}

} // namespace fenhao
