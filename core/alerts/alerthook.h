#pragma once

#include "core/config/config.h"
#include "core/store/tables/alerttable.h"
#include "core/store/tables/choretable.h"

#include <QCoreApplication>

namespace fenhao {

/// Posts to a webhook, as plain JSON or in a chat's own form. Its functions block, and throw Failure.
class AlertHook
{
    Q_DECLARE_TR_FUNCTIONS(AlertHook)

public:
    /// DingTalk and WeCom accept this many messages a minute, and DingTalk blocks a sender of more for ten minutes.
    static constexpr std::int64_t kChatMessagesPerMinute = 20;
    static bool isChat(const Connection &webhook) { return webhook.text(Option::Format) != u"json"; }

    /// Posts one message, with the first of `news` and, to a chat, as many of the next as fit. Returns how many.
    static std::size_t post(const Connection &webhook, std::span<const AlertNews> news, const Config &config,
                            const QString &workspace);
    static void postDigest(const Connection &webhook, const Digest &digest, const QString &workspace);
    static void postTest(const Connection &webhook, const QString &workspace);
};

} // namespace fenhao
