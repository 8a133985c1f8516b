#include "core/api/values/comparison.h"

#include "core/api/values/summary.h"
#include "core/base/json.h"

namespace fenhao {
namespace {

/// Calls `visit` with each sum's name and the sum, for both directions.
template <typename Bridge, typename Visit>
void forEachSum(Bridge &bridge, Visit visit)
{
    for (const Side side : allOf<Side>()) {
        const std::string prefix = std::string(nameOf(side)) + '_';
        visit(prefix + "payments", bridge.sides[side].paymentSum);
        visit(prefix + "refunds", bridge.sides[side].refundSum);
        visit(prefix + "fees", bridge.sides[side].fees);
    }
    visit("long", bridge.longSum);
    visit("short", bridge.shortSum);
    visit("carried_over", bridge.carried);
    visit("across_days", bridge.acrossDays);
    visit("ignored", bridge.ignored);
    visit("overcharged", bridge.overcharged);
    visit("undercharged", bridge.undercharged);
}

std::string countName(Side side, Kind kind)
{
    return std::string(nameOf(side)).append("_").append(nameOf(kind)).append("_count");
}

template <Named E>
EnumArray<E, std::int64_t> countsFrom(const Json &json)
{
    EnumArray<E, std::int64_t> counts;
    for (const E value : allOf<E>())
        counts[value] = json.value(std::string(nameOf(value)), std::int64_t{0});
    return counts;
}

} // namespace

std::int64_t DayFigures::crossCheckLines() const
{
    std::int64_t lines = 0;
    for (const Cause cause : kCrossCheck.values())
        lines += causes[cause];
    return lines;
}

std::string DayFigures::toText() const
{
    Json json{{"business_from", withExport ? "export" : "stream"},
              {"cross_checked", namesToJson(crossChecked)},
              {"verdicts", countsToJson(verdicts)},
              {"causes", countsToJson(causes)},
              {"uncovered", uncovered},
              {"totals", Json::array()}};
    for (const auto &[currency, bridge] : bridges) {
        Json total{{"currency", currency.code()}};
        const auto put = [&total, own = currency](const std::string &name, Minor sum) {
            total[name] = Money{sum, own}.toString();
        };
        for (const Side side : allOf<Side>()) {
            put(std::string(nameOf(side)) + "_total", bridge.sides[side].total());
            total[countName(side, Kind::Payment)] = bridge.sides[side].payments;
            total[countName(side, Kind::Refund)] = bridge.sides[side].refunds;
        }
        put("unexplained", bridge.unexplained());
        forEachSum(bridge, put);
        json["totals"].push_back(total);
    }
    return dump(json);
}

DayFigures DayFigures::fromText(const std::string &text)
{
    const Json json = Json::parse(text);
    DayFigures figures{json.at("business_from") == "export",
                       {},
                       countsFrom<Verdict>(json.at("verdicts")),
                       countsFrom<Cause>(json.at("causes")),
                       json.at("uncovered"),
                       {}};
    for (const Json &side : json.at("cross_checked"))
        figures.crossChecked.insert(fromName<Side>(side.get<std::string>()).value());
    for (const Json &total : json.at("totals")) {
        const Currency currency = Currency::fromCode(total.at("currency").get<std::string>()).value();
        DayBridge &bridge = figures.bridges[currency];
        for (const Side side : allOf<Side>()) {
            bridge.sides[side].payments = total.at(countName(side, Kind::Payment));
            bridge.sides[side].refunds = total.at(countName(side, Kind::Refund));
        }
        forEachSum(bridge, [&](const std::string &name, Minor &sum) {
            sum = parseDecimal(total.at(name).get<std::string>(), currency.decimals(), kSumDigits).value();
        });
    }
    return figures;
}

} // namespace fenhao
