#include "core/lookups/lookupservice.h"

#include "core/formats/eventreader.h"
#include "core/lookups/httpsource.h"
#include "core/lookups/ratelimiter.h"

#include <QTimer>

namespace fenhao {
namespace {

using namespace std::chrono_literals;

// The pace must not follow a wall clock that is set back.
Instant steadyNow()
{
    return Instant(std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now().time_since_epoch()));
}

} // namespace

/// The part that lives in the service's thread.
class LookupService::Desk : public QObject
{
public:
    Desk(LookupService &service, Config config)
        : m_service(service)
        , m_config(config)
        , m_reader(std::move(config))
        , m_timer(new QTimer(this))
    {
        m_timer->setInterval(20ms);
        connect(m_timer, &QTimer::timeout, this, &Desk::tick);
    }

    void enqueue(const std::vector<Question> &questions)
    {
        for (const Question &question : questions)
            lineFor(question).queue.push_back(question);
        m_timer->start();
        tick();
    }

private:
    struct Line
    {
        std::unique_ptr<Source> source;
        RateLimiter limiter;
        std::deque<Question> queue{};
        int running = 0;
    };

    Line &lineFor(const Question &question)
    {
        const std::pair name(question.key.channel, question.side);
        if (const auto found = m_lines.find(name); found != m_lines.end())
            return found->second;
        const RecheckRules &rules = m_config.channel(question.key.channel).recheck;
        Line line{std::make_unique<HttpSource>(rules.sources[question.side].value()), RateLimiter(rules.perSecond)};
        return m_lines.emplace(name, std::move(line)).first->second;
    }

    void tick()
    {
        const Instant now = steadyNow();
        bool busy = false;
        std::vector<SourceRate> rates;
        for (auto &[name, line] : m_lines) {
            send(line);
            const SourceRate rate{name.first, name.second, line.limiter.allowed(now), line.limiter.used(now)};
            busy = busy || !line.queue.empty() || rate.sent > 0 ||
                   rate.allowed < m_config.channel(name.first).recheck.perSecond;
            rates.push_back(rate);
        }
        if (!busy)
            m_timer->stop();
        const std::scoped_lock lock(m_service.m_mutex);
        m_service.m_rates = std::move(rates);
    }

    void send(Line &line)
    {
        while (!line.queue.empty() && line.running < line.source->concurrency() && line.limiter.tryStart(steadyNow())) {
            ++line.running;
            line.source->ask(line.queue.front(), [this, &line](Reply reply) { receive(line, std::move(reply)); });
            line.queue.pop_front();
        }
    }

    void receive(Line &line, Reply reply)
    {
        if (reply.answer == Answer::Found)
            checkFound(reply);
        --line.running;
        line.limiter.finish(steadyNow());
        if (reply.answer == Answer::Unknown)
            line.limiter.throttle(steadyNow(), reply.retryAfter);
        send(line);
        const std::scoped_lock lock(m_service.m_mutex);
        m_service.m_replies.push_back(std::move(reply));
    }

    void checkFound(Reply &reply)
    {
        const Origin origin = reply.origin({}, 0);
        const auto event = m_reader.read({reply.body}, origin);
        if (!event)
            reply.detail = HttpSource::tr("the reply is not an event: %1").arg(event.error().describe());
        else if (event->key != reply.question.key.view() || event->side != reply.question.side)
            reply.detail = HttpSource::tr("the reply is about another payment, refund or side");
        else
            return;
        reply.answer = Answer::Unknown;
        reply.body.clear();
    }

    LookupService &m_service;
    Config m_config;
    EventReader m_reader;
    QTimer *m_timer;
    std::map<std::pair<std::string, Side>, Line> m_lines;
};

LookupService::LookupService(Config config)
    : m_desk(new Desk(*this, std::move(config)))
{
    m_thread.setObjectName(QStringLiteral("lookups"));
    m_desk->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, m_desk, &QObject::deleteLater);
    m_thread.start();
}

LookupService::~LookupService()
{
    m_thread.quit();
    m_thread.wait();
}

void LookupService::ask(std::vector<Question> questions)
{
    if (!questions.empty())
        QMetaObject::invokeMethod(m_desk,
                                  [desk = m_desk, questions = std::move(questions)] { desk->enqueue(questions); });
}

std::vector<Reply> LookupService::takeReplies()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_replies, {});
}

std::vector<SourceRate> LookupService::rates() const
{
    const std::scoped_lock lock(m_mutex);
    return m_rates;
}

} // namespace fenhao
