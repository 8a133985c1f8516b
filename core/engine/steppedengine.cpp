#include "core/engine/steppedengine.h"

namespace fenhao {

SteppedEngine::SteppedEngine(const QString &workspacePath, Instant now, Oracle oracle)
    : m_workspace(workspacePath)
    , m_lock(workspacePath)
    , m_oracle(std::move(oracle))
{
    start(now);
}

void SteppedEngine::start(Instant now)
{
    m_reconciler.emplace(m_workspace, now);
    m_reconciler->useRedis();
    m_reconciler->limitAmending(m_mostAmended);
    m_intake.emplace(m_reconciler->intakePlan());
}

void SteppedEngine::limitAmending(std::int64_t records)
{
    m_mostAmended = records;
    m_reconciler->limitAmending(records);
}

void SteppedEngine::step(Instant now)
{
    while (commitOnce(now)) {
    }
}

bool SteppedEngine::commitOnce(Instant now)
{
    std::deque<FeedPoll> polls;
    polls.push_back(m_intake->poll(now, m_workspace.feeds().pausedNames()));
    CommitBatch batch(std::move(polls));
    bool busy = m_reconciler->takeBatch(batch);
    busy = m_reconciler->takeInbox() || busy;
    const Reconciler::Commit commit = m_reconciler->commit(now);

    std::vector<Reply> replies;
    for (const Question &question : commit.questions) {
        replies.push_back(m_oracle(question));
        replies.back().question = question;
    }
    m_reconciler->takeReplies(std::move(replies), now);
    if (commit.outdated)
        start(now);
    return busy || commit.outdated || commit.trailing || !commit.questions.empty();
}

} // namespace fenhao
