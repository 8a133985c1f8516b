#include "core/store/tables/watermarktable.h"

#include "core/base/json.h"
#include "core/store/sqlite/database.h"

namespace fenhao {
namespace {

std::vector<Instant> instantsIn(const Json &list)
{
    std::vector<Instant> times;
    for (const Json &time : list)
        times.push_back(fromMillis(time.get<std::int64_t>()));
    return times;
}

Json instantsToJson(const std::vector<Instant> &times)
{
    Json list = Json::array();
    for (const Instant time : times)
        list.push_back(toMillis(time));
    return list;
}

Watermark readWatermark(SqlStatement &row)
{
    Watermark watermark;
    row.read(watermark.channel, watermark.side, watermark.mark, watermark.heardAt);
    watermark.recent = instantsIn(Json::parse(row.take<std::string>()));
    // Each feed is stored as an object with its name and pace, or as just its name if it has no pace.
    for (const Json &feed : Json::parse(row.take<std::string>())) {
        const auto name = (feed.is_object() ? feed.at("name") : feed).get<std::string>();
        watermark.feeds.insert(name);
        if (!feed.is_object())
            continue;
        FeedPace &pace = watermark.paces[name];
        pace.recent = instantsIn(feed.at("recent"));
        for (const Json &delivery : feed.at("deliveries"))
            pace.deliveries.push_back(
                {fromMillis(delivery.at(0).get<std::int64_t>()), Duration(delivery.at(1).get<std::int64_t>())});
    }
    return watermark;
}

Json feedsToJson(const Watermark &watermark)
{
    Json feeds = Json::array();
    for (const std::string &name : watermark.feeds) {
        const auto pace = watermark.paces.find(name);
        if (pace == watermark.paces.end()) {
            feeds.push_back(name);
            continue;
        }
        Json deliveries = Json::array();
        for (const FeedPace::Delivery &delivery : pace->second.deliveries)
            deliveries.push_back({toMillis(delivery.at), delivery.delay.count()});
        feeds.push_back({{"name", name}, {"recent", instantsToJson(pace->second.recent)}, {"deliveries", deliveries}});
    }
    return feeds;
}

} // namespace

std::vector<Watermark> WatermarkTable::all()
{
    return m_database.all(readWatermark, "SELECT * FROM watermarks");
}

void WatermarkTable::save(const Watermark &watermark)
{
    m_database.run("INSERT OR REPLACE INTO watermarks VALUES (?, ?, ?, ?, ?, ?)", watermark.channel, watermark.side,
                   watermark.mark, watermark.heardAt, dump(instantsToJson(watermark.recent)),
                   dump(feedsToJson(watermark)));
}

void WatermarkTable::remove(const std::string &channel)
{
    m_database.run("DELETE FROM watermarks WHERE channel = ?", channel);
}

} // namespace fenhao
