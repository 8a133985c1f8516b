#pragma once

#include "core/lookups/question.h"

#include <functional>

namespace fenhao {

/// Somewhere to ask about a key. It lives in a thread with an event loop.
class Source
{
public:
    Source() = default;
    virtual ~Source() = default;
    Q_DISABLE_COPY_MOVE(Source)

    /// Calls `done` once, later, unless the source is destroyed first.
    virtual void ask(const Question &question, std::function<void(Reply)> done) = 0;

    /// How many questions it can have under way without queueing them itself.
    virtual int concurrency() const = 0;
};

} // namespace fenhao
