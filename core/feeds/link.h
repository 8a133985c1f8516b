#pragma once

#include "core/feeds/feed.h"

namespace fenhao {

/// What a link got in one go.
struct Delivery
{
    static constexpr std::size_t kFullBytes = std::size_t{4} * 1024 * 1024;

    struct Message
    {
        std::string bytes;
        std::int64_t line = 0;
        bool cut = false;
    };

    /// The messages are grouped by location.
    std::map<QString, std::vector<Message>> messages{};
    /// The position just after the last of the messages.
    std::string position{};
    /// Nothing more was there to be read.
    bool atEnd = false;
    std::int64_t unreadBytes = 0;
    std::optional<std::int64_t> unreadRecords{};
    /// The number of records that disappeared before they were read. Zero means that there may be some, but the number
    /// is unknown.
    std::optional<std::int64_t> lost{};
    std::vector<Receipt> receipts{};
    /// How long to wait before asking the other system again.
    Duration rest{};
    /// The total size of the records that add() was given.
    std::size_t bytes = 0;
    /// This is shown as the feed's error, although the link goes on working.
    QString complaint{};

    /// Blank records are left out.
    void add(const QString &location, const RawRecord &record);
    bool isFull() const { return bytes >= kFullBytes; }
};

/// One connection to the system behind a feed, made from a position. It has a thread to itself, and may wait.
/// It throws Failure, and is then made again from the position of its last delivery.
class Link
{
public:
    Link() = default;
    virtual ~Link() = default;
    Q_DISABLE_COPY_MOVE(Link)

    /// An empty `position`, or one from another address, starts at the beginning. A webhook with no token takes
    /// `callbacks` straight from their channel.
    static std::unique_ptr<Link> open(const Connection &connection, const std::string &position,
                                      const std::optional<Connection> &callbacks = {});

    /// Returns within a fraction of a second while the other system answers, with or without messages.
    virtual Delivery next() = 0;
};

} // namespace fenhao
