#pragma once

#include "core/formats/config.h"
#include "core/lookups/source.h"

#include <QCoreApplication>
#include <QNetworkAccessManager>

namespace fenhao {

/// A GET: 200 is found, 404 is absent, and anything else is unknown. Redirects are not followed.
class HttpSource final : public Source
{
    Q_DECLARE_TR_FUNCTIONS(HttpSource)

public:
    explicit HttpSource(HttpSourceConfig config, Duration timeout = std::chrono::seconds(10));

    void ask(const Question &question, std::function<void(Reply)> done) override;
    /// Qt's connections to one host.
    int concurrency() const override { return 6; }

private:
    HttpSourceConfig m_config;
    Duration m_timeout;
    QNetworkAccessManager m_network;
};

} // namespace fenhao
