#pragma once

#include "core/base/job.h"
#include "core/feeds/link.h"
#include "tests/support/feeders.h"

namespace fenhao::test {

/// Our orders with these numbers, as lines with no ends.
inline Lines numbered(int first, int last, const std::string &padding = {})
{
    Lines lines;
    for (int number = first; number <= last; ++number)
        lines.push_back(ours(QString("payment_no=P%1 note=%2").arg(number).arg(toQString(padding))));
    for (std::string &line : lines)
        line.pop_back();
    return lines;
}

/// What a new link gives from a position until it first says that it is at the end.
struct Reading
{
    Lines records;
    std::string position;
    bool gap = false;
    std::size_t largestDeliveryBytes = 0;

    static Connection connectionOf(const Json &feed)
    {
        return valueOrThrow(parseConfig(dump(LiveWorkspace::withFeed(feed)), "/")).feeds.at(0).connection.value();
    }

    static Reading of(Link &link)
    {
        Reading reading;
        for (bool atEnd = false; !atEnd;) {
            const Delivery delivery = link.next();
            std::size_t bytes = 0;
            for (const auto &[location, messages] : delivery.messages) {
                for (const Delivery::Message &message : messages)
                    bytes += reading.records.emplace_back(message.bytes).size();
            }
            reading.largestDeliveryBytes = std::max(reading.largestDeliveryBytes, bytes);
            reading.position = delivery.position;
            reading.gap = reading.gap || delivery.lost.has_value();
            atEnd = delivery.atEnd;
        }
        return reading;
    }

    static Result<Reading> tried(const Json &feed, const std::string &position = {})
    {
        return await(
            runIn(*QThreadPool::globalInstance(), [&] { return of(*Link::open(connectionOf(feed), position)); }));
    }

    static Reading from(const Json &feed, const std::string &position = {})
    {
        return valueOrThrow(tried(feed, position));
    }
};

} // namespace fenhao::test
