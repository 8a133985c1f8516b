#pragma once

#include "core/channels/callback.h"
#include "core/feeds/feed.h"

#include <QDeadlineTimer>

#include <deque>
#include <unordered_map>

namespace fenhao {

class Workspace;

/// Turns the records that are a channel's callbacks into events, each with its signed original inside it. So a stored
/// one reads as any other record does, with no key. One thread at a time.
class CallbackTranslator
{
public:
    /// Payments are looked up in the workspace, if a path is given. Throws Failure.
    CallbackTranslator(const FeedConfig &feed, QString workspacePath);
    ~CallbackTranslator();
    Q_DISABLE_COPY_MOVE(CallbackTranslator)

    /// Returns the events, the callbacks of other news, and those that are not genuine. They borrow from `callbacks`
    /// and `storage`.
    std::array<RawRecords, 3> translate(const RawRecords &callbacks, std::deque<std::string> &storage);

private:
    void completeNumbers(ChannelEvent &event);
    std::string storedPaymentWith(const std::string &txnId);

    std::unique_ptr<CallbackReader> m_reader;
    std::string m_channel;
    QString m_workspacePath;
    std::unique_ptr<Workspace> m_workspace;
    /// These give our number for the channel's id of each payment that may not be committed yet, in two generations.
    std::unordered_map<std::string, std::string> m_recent;
    std::unordered_map<std::string, std::string> m_older;
};

/// Reads another feed's records as callbacks. It reads nothing while its keys cannot be had.
class CallbackFeed final : public Feed
{
public:
    CallbackFeed(std::unique_ptr<Feed> carrier, FeedConfig feed, QString workspacePath);

    FeedRead read() override;
    std::string position() const override { return m_carrier->position(); }

private:
    std::unique_ptr<Feed> m_carrier;
    FeedConfig m_feed;
    QString m_workspacePath;
    std::optional<CallbackTranslator> m_translator;
    QString m_error;
    QDeadlineTimer m_nextTry{0};
    std::deque<std::string> m_storage;
};

} // namespace fenhao
