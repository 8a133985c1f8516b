#pragma once

#include "core/lookups/source.h"
#include "core/net/httpclient.h"

namespace fenhao {

/// A source that is asked over HTTP. Each kind says how to put a question and how to read the response.
class WebSource : public Source
{
public:
    void ask(const Question &question, std::function<void(Reply)> done) final;
    int concurrency() const final { return m_concurrency; }

protected:
    /// Throws Failure.
    WebSource(const Connection &connection, int perSecond);

    virtual HttpRequest requestFor(const Question &question) const = 0;
    /// Interprets a response that arrived complete. `reply` starts as unknown, with the status as its detail.
    virtual void interpret(const HttpResponse &response, Reply &reply) const = 0;

private:
    HttpClient m_client;
    int m_concurrency;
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
    HttpRequest requestFor(const Question &question) const override;
    void interpret(const HttpResponse &response, Reply &reply) const override;

    QString m_url;
};

} // namespace fenhao
