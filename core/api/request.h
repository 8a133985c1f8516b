#pragma once

#include "core/base/audience.h"
#include "core/base/job.h"
#include "core/base/language.h"

#include <QUuid>

#include <any>

namespace fenhao {

/// One call on its way to the host, without its type. Exactly one of `succeed` and `fail` is called, in any thread.
struct Request
{
    /// One of the structs of the namespace `call`.
    std::any call;
    /// The host carries a command out only once under one id, so it is safe to send again.
    QUuid id;
    /// The host words its errors in this language, and for this audience.
    Language language = Language::English;
    Audience audience = Audience::Terminal;
    std::shared_ptr<JobControl> control;

    /// A call that has a `Part` hands each over here, before it ends.
    std::function<void(const std::any &part)> takePart;
    /// It gets the call's `Response`, or nothing if that is void.
    std::function<void(const std::any &response)> succeed;
    std::function<void(const Error &error)> fail;
};

/// A list of the calls that belong together.
template <typename... Calls>
struct Facet
{
};

} // namespace fenhao
