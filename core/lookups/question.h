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
    /// How long the source asked to be spared.
    Duration retryAfter{};
    /// Of the body, where the source has a mapping.
    std::string layout{};

    /// How the body is read: it need not name its side or channel.
    Origin origin(Instant receivedAt, std::int64_t configVersion) const
    {
        return {OriginKind::Recheck,  {},    location, receivedAt, configVersion, question.side,
                question.key.channel, layout};
    }
};

} // namespace fenhao
