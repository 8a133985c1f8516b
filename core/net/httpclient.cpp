#include "core/net/httpclient.h"

#include <curl/curl.h>

namespace fenhao {

HttpClient::HttpClient(const Connection &connection)
    : m_settings(connection)
    , m_multi(curl_multi_init(), [](void *multi) { curl_multi_cleanup(multi); })
{
    const curl_socket_callback onSocket = [](CURL *, curl_socket_t socket, int wanted, void *client, void *) {
        static_cast<HttpClient *>(client)->watch(static_cast<qintptr>(socket), wanted);
        return 0;
    };
    const curl_multi_timer_callback onTimer = [](CURLM *, long millis, void *timer) {
        if (millis < 0)
            static_cast<QTimer *>(timer)->stop();
        else
            static_cast<QTimer *>(timer)->start(Duration(millis));
        return 0;
    };
    curl_multi_setopt(m_multi.get(), CURLMOPT_SOCKETFUNCTION, onSocket);
    curl_multi_setopt(m_multi.get(), CURLMOPT_SOCKETDATA, this);
    curl_multi_setopt(m_multi.get(), CURLMOPT_TIMERFUNCTION, onTimer);
    curl_multi_setopt(m_multi.get(), CURLMOPT_TIMERDATA, &m_timer);
    // By default libcurl keeps only four connections for each running request, and so closes them all between two
    // bursts.
    curl_multi_setopt(m_multi.get(), CURLMOPT_MAXCONNECTS, 64L);
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    QObject::connect(&m_timer, &QTimer::timeout, &m_timer,
                     [this] { act(static_cast<qintptr>(CURL_SOCKET_TIMEOUT), 0); });
}

HttpClient::~HttpClient()
{
    for (const auto &[handle, running] : m_running)
        curl_multi_remove_handle(m_multi.get(), handle);
}

void HttpClient::send(const HttpRequest &request, Done done)
{
    auto transfer = std::make_unique<HttpTransfer>(m_settings, request);
    void *handle = transfer->handle();
    m_running[handle] = {std::move(transfer), std::move(done)};
    curl_multi_add_handle(m_multi.get(), handle);
}

void HttpClient::watch(qintptr socket, int wanted)
{
    for (const auto &[type, flag] :
         {std::pair(QSocketNotifier::Read, CURL_POLL_IN), {QSocketNotifier::Write, CURL_POLL_OUT}}) {
        const bool enabled = wanted != CURL_POLL_REMOVE && (wanted & flag) != 0;
        // A disabled notifier may outlive its socket, and is reused for the next socket with that descriptor.
        QSocketNotifier *&notifier = m_notifiers[{socket, type}];
        if (notifier != nullptr) {
            notifier->setEnabled(enabled);
        } else if (enabled) {
            notifier = new QSocketNotifier(socket, type, &m_timer);
            const int happened = type == QSocketNotifier::Read ? CURL_CSELECT_IN : CURL_CSELECT_OUT;
            QObject::connect(notifier, &QSocketNotifier::activated, notifier,
                             [this, socket, happened] { act(socket, happened); });
        }
    }
}

void HttpClient::act(qintptr socket, int happened)
{
    int count = 0;
    curl_multi_socket_action(m_multi.get(), static_cast<curl_socket_t>(socket), happened, &count);
    while (const CURLMsg *message = curl_multi_info_read(m_multi.get(), &count)) {
        const Running ended = std::move(m_running.extract(message->easy_handle).mapped());
        ended.transfer->finish(message->data.result);
        curl_multi_remove_handle(m_multi.get(), ended.transfer->handle());
        ended.done(ended.transfer->response());
    }
}

} // namespace fenhao
