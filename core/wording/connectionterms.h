#pragma once

#include "core/api/values/trials.h"
#include "core/api/values/ttladvice.h"

#include <QCoreApplication>

namespace fenhao {

/// The words for connections and their settings, in the user's language.
class ConnectionTerms
{
    Q_DECLARE_TR_FUNCTIONS(ConnectionTerms)

public:
    struct Words
    {
        QString label;
        /// An example, or what the setting is for.
        QString hint{};
    };

    static QString of(FeedType type);
    static QString of(Connector connector);
    /// Says what the connector does, in a sentence or two.
    static QString purposeOf(Connector connector);
    /// Says what a test has shown of a connection that gives no events.
    static QString successOf(Connector connector);
    static Words of(Option option, Connector connector);
    static QString choice(std::string_view word);
    static Words of(Threshold threshold);

    static QString of(const FeedTrial &trial);
    static QString notFound(const Key &key);
    static QString of(const std::optional<TtlAdvice> &advice);
    static QString of(const TtlOutcome &outcome);

private:
    static Words urlOf(Connector connector);
};

} // namespace fenhao
