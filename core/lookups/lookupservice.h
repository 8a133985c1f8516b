#pragma once

#include "core/config/config.h"
#include "core/lookups/question.h"
#include "core/store/tables/rechecklog.h"

#include <QThread>

#include <mutex>

namespace fenhao {

/// Puts questions to the configured sources, each within its rate limit. It has a thread of its own, so that a long
/// commit does not upset the pace. Its functions may be called from any thread; destroying it drops what is unanswered.
class LookupService
{
public:
    explicit LookupService(Config config);
    ~LookupService();
    Q_DISABLE_COPY_MOVE(LookupService)

    /// Each question's channel must have a source for its side.
    void ask(std::vector<Question> questions);

    /// A found reply is known to hold one event, for the key and side that were asked about.
    std::vector<Reply> takeReplies();

    /// Returns the rates of the sources that have been asked anything.
    std::vector<SourceRate> rates() const;

private:
    class Desk;

    QThread m_thread;
    Desk *m_desk;
    mutable std::mutex m_mutex;
    std::vector<Reply> m_replies;
    std::vector<SourceRate> m_rates;
};

} // namespace fenhao
