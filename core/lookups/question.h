#pragma once

#include "core/api/values/origin.h"
#include "core/api/values/recheck.h"
#include "core/model/event.h"

namespace fenhao {

struct Reply
{
    Question question{};
    Answer answer = Answer::Unknown;
    /// The event, as the source wrote it, when one was found.
    std::string body{};
    /// The address that was asked, without credentials or query.
    QString location{};
    /// Why the answer is unknown.
    QString detail{};
    /// How long the source asked us to wait before the next request.
    Duration retryAfter{};
    /// The layout with which to read the body, if the source has a mapping.
    std::string layout{};

    /// Returns the origin with which to read the body. It supplies the side and channel, so the body need not name
    /// them.
    Origin origin(Instant receivedAt, std::int64_t configVersion) const
    {
        return {OriginKind::Recheck,  {},    location, receivedAt, configVersion, question.side,
                question.key.channel, layout};
    }
};

} // namespace fenhao
