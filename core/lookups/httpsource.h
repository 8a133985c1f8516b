#pragma once

#include "core/lookups/source.h"
#include "core/net/httpclient.h"

#include <list>

namespace fenhao {

/// A source that is asked over HTTP. Each kind says how to put a question and how to read the response.
class WebSource : public Source
{
public:
    void ask(const Question &question, std::function<void(Reply)> done) final;
    int concurrency() const final { return static_cast<int>(m_lanes.size()) * HttpClient::kConnections; }

protected:
    /// Throws Failure.
    WebSource(const Connection &connection, int perSecond);

    /// Sets the request's URL and its own headers. Returns the body, for a POST.
    virtual std::optional<QByteArray> prepare(const Question &question, QNetworkRequest &request) const = 0;
    /// For a response that came whole. `reply` starts as unknown, with the status as its detail.
    virtual void interpret(const HttpResponse &response, Reply &reply) const = 0;

private:
    struct Lane
    {
        explicit Lane(const Connection &connection)
            : client(connection)
        {}

        HttpClient client;
        int running = 0;
    };

    std::list<Lane> m_lanes;
};

/// A GET: 200 is found, 404 is absent, and anything else is unknown.
class HttpSource final : public WebSource
{
public:
    explicit HttpSource(const Connection &connection, int perSecond = 1)
        : WebSource(connection, perSecond)
        , m_url(connection.text(Option::Url))
    {}

private:
    std::optional<QByteArray> prepare(const Question &question, QNetworkRequest &request) const override;
    void interpret(const HttpResponse &response, Reply &reply) const override;

    QString m_url;
};

} // namespace fenhao
