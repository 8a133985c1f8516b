#include "core/api/values/delayhistogram.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <numeric>

namespace fenhao {
namespace {

constexpr std::uint64_t kLeastMillis = 64;
constexpr std::size_t kLastBucket = 160;

// A delay's bucket is given by the position of its highest set bit and by the two bits after that one.
std::size_t bucketOf(Duration delay)
{
    const auto millis = std::max(kLeastMillis, static_cast<std::uint64_t>(std::max<std::int64_t>(0, delay.count())));
    const auto octave = static_cast<std::size_t>(std::bit_width(millis)) - 3;
    return (octave - 4) * 4 + ((millis >> octave) & 3U);
}

Duration middleOf(std::size_t bucket)
{
    return Duration(static_cast<std::int64_t>((9 + 2 * (bucket % 4)) << (bucket / 4 + 3)));
}

} // namespace

void DelayHistogram::add(Duration delay)
{
    ++countOf(bucketOf(delay));
}

DelayHistogram &DelayHistogram::operator+=(const DelayHistogram &other)
{
    for (std::size_t bucket = 0; bucket < other.m_counts.size(); ++bucket)
        countOf(bucket) += other.m_counts[bucket];
    return *this;
}

std::int64_t DelayHistogram::count() const
{
    return std::accumulate(m_counts.begin(), m_counts.end(), std::int64_t{0});
}

std::int64_t DelayHistogram::countAbove(Duration delay) const
{
    const std::size_t own = bucketOf(delay);
    if (own >= m_counts.size())
        return 0;
    const Duration width(std::int64_t{16} << (own / 4));
    const Duration above = std::min(width, middleOf(own) + width / 2 - delay);
    return std::accumulate(m_counts.begin() + static_cast<std::ptrdiff_t>(own) + 1, m_counts.end(),
                           m_counts[own] * above / width);
}

std::optional<Duration> DelayHistogram::percentile(int percent) const
{
    const std::int64_t total = count();
    std::int64_t seen = 0;
    for (std::size_t bucket = 0; bucket < m_counts.size(); ++bucket) {
        seen += m_counts[bucket];
        if (seen > 0 && seen * 100 >= total * percent)
            return middleOf(bucket);
    }
    return std::nullopt;
}

std::string DelayHistogram::toText() const
{
    std::string text;
    for (std::size_t bucket = 0; bucket < m_counts.size(); ++bucket) {
        if (m_counts[bucket] != 0)
            text += std::to_string(bucket) + ':' + std::to_string(m_counts[bucket]) + ' ';
    }
    return text;
}

DelayHistogram DelayHistogram::fromText(std::string_view text)
{
    const auto take = [&text](auto &number) {
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        text.remove_prefix(std::min(text.size(), static_cast<std::size_t>(end - text.data()) + 1));
        return error == std::errc();
    };
    DelayHistogram histogram;
    std::size_t bucket = 0;
    std::int64_t count = 0;
    while (take(bucket) && take(count))
        histogram.countOf(bucket) += count;
    return histogram;
}

std::int64_t &DelayHistogram::countOf(std::size_t bucket)
{
    bucket = std::min(bucket, kLastBucket);
    if (bucket >= m_counts.size())
        m_counts.resize(bucket + 1);
    return m_counts[bucket];
}

} // namespace fenhao
