#include "core/lookups/lookupservice.h"

#include "core/formats/eventreader.h"
#include "core/lookups/sourcequeue.h"

#include <QTimer>

namespace fenhao {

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
        m_timer->setInterval(Duration(20));
        connect(m_timer, &QTimer::timeout, this, &Desk::tick);
    }

    void enqueue(const std::vector<Question> &questions)
    {
        for (const Question &question : questions)
            lineFor(question).enqueue(question);
        m_timer->start();
        tick();
    }

private:
    SourceQueue &lineFor(const Question &question)
    {
        const RecheckRules &rules = m_config.channel(question.key.channel).recheck;
        const auto deliver = [this](Reply reply) {
            const std::scoped_lock lock(m_service.m_mutex);
            m_service.m_replies.push_back(std::move(reply));
        };
        return m_lines
            .try_emplace({question.key.channel, question.side}, rules.sources[question.side].value(), rules.perSecond,
                         m_reader, deliver)
            .first->second;
    }

    void tick()
    {
        bool busy = false;
        std::vector<SourceRate> rates;
        for (auto &[name, line] : m_lines) {
            line.tick();
            busy = busy || !line.isIdle();
            SourceRate &rate = rates.emplace_back(line.rate());
            std::tie(rate.channel, rate.side) = name;
        }
        if (!busy)
            m_timer->stop();
        const std::scoped_lock lock(m_service.m_mutex);
        m_service.m_rates = std::move(rates);
    }

    LookupService &m_service;
    Config m_config;
    EventReader m_reader;
    QTimer *m_timer;
    std::map<std::pair<std::string, Side>, SourceQueue> m_lines;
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
