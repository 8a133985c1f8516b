#pragma once

#include "core/api/values/eventrow.h"
#include "core/api/values/trials.h"
#include "core/config/config.h"
#include "core/lookups/question.h"

#include <QCoreApplication>

#include <functional>
#include <memory>

namespace fenhao {

class EventReader;

/// Somewhere to ask about a key. It lives in a thread with an event loop.
class Source
{
    Q_DECLARE_TR_FUNCTIONS(Source)

public:
    Source() = default;
    virtual ~Source() = default;
    Q_DISABLE_COPY_MOVE(Source)

    /// Reads the connection's secrets and keys. Throws Failure.
    static std::unique_ptr<Source> open(const Connection &connection, int perSecond);

    /// Reads the event in a found reply. If there is none for the key and side that were asked about, the reply's
    /// answer becomes unknown.
    static std::optional<EventRow> readFound(Reply &reply, const Connection &connection, EventReader &reader);

    /// Calls `done` once, later, unless the source is destroyed first.
    virtual void ask(const Question &question, std::function<void(Reply)> done) = 0;

    /// How many questions it can have under way without queueing them itself.
    virtual int concurrency() const = 0;
};

/// Asks once and waits, storing nothing. An unknown answer throws Failure.
SourceTrial trySource(const Connection &connection, const Question &question, const Config &config);

} // namespace fenhao
