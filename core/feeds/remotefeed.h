#pragma once

#include "core/feeds/link.h"

#include <QCoreApplication>

#include <thread>

namespace fenhao {

/// A feed behind a connection. Its link runs ahead in a thread of its own, so that a system that is slow or gone holds
/// up no other feed, and is made again, with back-off, whenever it fails.
class RemoteFeed final : public Feed
{
    Q_DECLARE_TR_FUNCTIONS(RemoteFeed)

public:
    /// `wake` is called, in another thread, when a sender is waiting for its records to be committed.
    RemoteFeed(Connection connection, const std::string &position, std::function<void()> wake = {},
               std::optional<Connection> callbacks = {});
    ~RemoteFeed() override;
    Q_DISABLE_COPY_MOVE(RemoteFeed)

    FeedRead read() override;
    std::string position() const override { return m_taken.position; }

private:
    class Pump;

    std::shared_ptr<Pump> m_pump;
    std::thread m_thread;
    /// What the last read's records borrow from.
    Delivery m_taken;
};

} // namespace fenhao
