#include "core/server/eventhub.h"

#include "core/base/json.h"

namespace fenhao {

namespace {

std::string eventWith(const Json &data)
{
    return "data: " + dump(data) + "\n\n";
}

} // namespace

EventHub::EventHub(Gate &gate)
    : m_gate(gate)
    , m_ear(gate.sessionOf({}, {}))
{
    using namespace std::chrono_literals;
    connect(m_ear.get(), &Workbench::changed, this, &EventHub::note, Qt::QueuedConnection);
    m_gathering.setSingleShot(true);
    m_gathering.setInterval(100ms);
    connect(&m_gathering, &QTimer::timeout, this, &EventHub::tellChanges);
    // The heartbeat lets both ends notice a connection that has died in silence.
    connect(&m_heartbeat, &QTimer::timeout, this, [this] {
        dropStrangers();
        sendToAll(":\n\n");
    });
    m_heartbeat.start(5s);
}

void EventHub::add(const std::string &token, HttpServer::Outlet outlet)
{
    if (std::ranges::count(m_streams, token, &Stream::token) >= kMostOfAToken) {
        const auto oldest = std::ranges::find(m_streams, token, &Stream::token);
        oldest->outlet.close();
        m_streams.erase(oldest);
    }
    if (outlet.send(":\n\n"))
        m_streams.push_back({token, std::move(outlet)});
}

void EventHub::tellProgress(const std::string &token, const QUuid &exchange, int permille)
{
    const std::string text =
        eventWith({{"exchange", exchange.toString(QUuid::WithoutBraces).toStdString()}, {"permille", permille}});
    m_streams.remove_if([&](const Stream &stream) { return stream.token == token && !stream.outlet.send(text); });
}

void EventHub::note(Topics topics)
{
    m_untold = m_untold | topics;
    if (topics.contains(Topic::Operators))
        dropStrangers();
    // The engine commits many times a second, while a person's change should show at once.
    if (topics != Topics{Topic::Engine})
        tellChanges();
    else if (!m_gathering.isActive())
        m_gathering.start();
}

void EventHub::tellChanges()
{
    m_gathering.stop();
    sendToAll(eventWith({{"changed", namesToJson(std::exchange(m_untold, {}))}}));
}

void EventHub::sendToAll(std::string_view text)
{
    m_streams.remove_if([text](const Stream &stream) { return !stream.outlet.send(text); });
}

void EventHub::dropStrangers()
{
    m_streams.remove_if([this](const Stream &stream) {
        const bool isKnown = attempt([&] { return m_gate.identify(stream.token).has_value(); }).value_or(false);
        if (!isKnown)
            stream.outlet.close();
        return !isKnown;
    });
}

} // namespace fenhao
