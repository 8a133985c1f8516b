#include "core/suggestion/timechoice.h"

#include "core/suggestion/inquiry.h"

namespace fenhao {

namespace {

using namespace std::chrono_literals;

constexpr Duration kZoneStep = 30min;

struct TimeFit
{
    TimeReading reading;
    /// How far the column's clock is ahead of the channel's.
    Duration shift{};
    /// The zone that the shift stands for. It is empty for the channel's own.
    std::string zone{};
    std::int64_t agreeing = 0;
    /// The median distance from the bills' times, once the shift is taken off.
    Duration distance{};
    int usualness = 0;
    bool isClose = false;
    /// The times as read, for each pair.
    std::vector<std::optional<Instant>> times{};

    /// Less is better. A time that is a round number of hours after the payment, such as an expiry, looks like another
    /// zone, so the channel's own zone and then UTC are believed first.
    auto rank() const
    {
        const int strangeness = zone.empty() ? 0 : zone == "UTC" ? 1 : 2;
        return std::tuple(!isClose, strangeness == 2, distance / 1s, strangeness, -usualness, -agreeing);
    }
};

Duration medianOf(std::vector<Duration> durations)
{
    const auto middle = durations.begin() + std::ssize(durations) / 2;
    std::ranges::nth_element(durations, middle);
    return *middle;
}

/// Returns the name of the zone that is `offset` ahead of UTC, or an empty string if there is none.
std::string zoneAt(Duration offset)
{
    const std::string name = offset == Duration() ? "UTC" : QTimeZone(static_cast<int>(offset / 1s)).id().toStdString();
    return std::chrono::abs(offset) <= 14h && Zone::exists(name) ? name : std::string();
}

std::optional<TimeFit> fitTimes(const Inquiry &inquiry, const TimeReading &reading)
{
    const std::vector<RowPair> &pairs = inquiry.pairs();
    TimeFit fit{reading};
    std::vector<Duration> gaps;
    for (const RowPair &pair : pairs) {
        const auto &time =
            fit.times.emplace_back(inquiry.table().time(pair.row, reading, inquiry.zoneFor(pair.billed->channel)));
        if (time)
            gaps.push_back(*time - pair.billed->time);
    }
    if (!isShare(std::ssize(gaps), std::ssize(pairs), 60) || std::chrono::abs(medianOf(gaps)) > 24h)
        return std::nullopt;

    const BilledRow &first = *pairs.front().billed;
    const Duration tolerance = inquiry.rules().channel(first.channel).compare.timeTolerance;
    const auto measure = [&](Duration shift) {
        std::vector<Duration> distances;
        distances.reserve(gaps.size());
        for (const Duration gap : gaps)
            distances.push_back(std::chrono::abs(gap - shift));
        fit.shift = shift;
        fit.distance = medianOf(distances);
        fit.agreeing = std::ranges::count_if(distances, [tolerance](Duration own) { return own <= tolerance; });
        fit.isClose = isShare(fit.agreeing, std::ssize(pairs), 60);
    };
    const Duration middle = medianOf(gaps);
    const Duration shift = (middle + (middle < Duration() ? -kZoneStep : kZoneStep) / 2) / kZoneStep * kZoneStep;
    measure(shift);
    if (shift != Duration())
        fit.zone = zoneAt(inquiry.zoneFor(first.channel).offsetAt(first.time) + shift);
    // Another zone explains a gap only if hardly anything is left of it.
    if (shift != Duration() && (fit.zone.empty() || fit.distance > 2min)) {
        fit.zone.clear();
        measure({});
    }
    fit.usualness = inquiry.usualnessOf(inquiry.mapping().isOfRefunds() ? ColumnTarget::RefundTime : ColumnTarget::Time,
                                        reading.column);
    return fit;
}

} // namespace

void chooseTime(Inquiry &inquiry)
{
    std::vector<TimeFit> fits;
    for (const std::size_t column : inquiry.freeColumns()) {
        for (const TimeReading &reading : inquiry.table().timeReadings(column)) {
            if (std::optional<TimeFit> fit = fitTimes(inquiry, reading))
                fits.push_back(std::move(*fit));
        }
    }
    if (fits.empty())
        return;
    std::ranges::stable_sort(fits, {}, &TimeFit::rank);
    const TimeFit &best = fits.front();
    bool isOrderKnown = true;
    for (const TimeFit &other : std::span(fits).subspan(1)) {
        if (other.rank() != best.rank())
            break;
        if (other.reading.column == best.reading.column && other.times == best.times)
            isOrderKnown = isOrderKnown && other.reading.order == best.reading.order;
        if (other.shift != best.shift) {
            inquiry.result().doubts << QCoreApplication::translate(
                                           "Suggestion",
                                           "%1 and %2 agree with the bills equally well, but not with each other.")
                                           .arg(inquiry.quoted(best.reading.column),
                                                inquiry.quoted(other.reading.column));
            return;
        }
    }
    inquiry.assign(ColumnTarget::Time, best.reading.column);
    if (best.reading.date)
        inquiry.assign(ColumnTarget::Date, *best.reading.date);
    inquiry.mapping().dateOrder = isOrderKnown ? best.reading.order : DateOrder::Auto;
    inquiry.mapping().timeZone = best.zone;
}

} // namespace fenhao
