#include "core/cases/incidents.h"

#include "core/store/workspace.h"

namespace fenhao {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kLeastAlike = 3;
// A gap needs more cases than other incidents, since closeness in time is weaker evidence than an identical error.
constexpr std::size_t kLeastInGap = 5;
constexpr std::size_t kRatesTried = 12;
constexpr std::size_t kMostRateGroups = 20;

/// What grouping needs of a case, as there may be a great many.
struct Member
{
    std::int64_t id = 0;
    Instant time;
    Day day;
    Money atRisk;
    std::optional<Money> delta;
    FeeBasis fees;
};
using Members = std::vector<Member>;
using Rates = std::pair<std::int64_t, std::int64_t>;

Incident incidentOf(Incident incident, std::span<const Member> members)
{
    incident.first = incident.last = members.front().time;
    CaseRow row;
    for (const Member &member : members) {
        incident.first = std::min(incident.first, member.time);
        incident.last = std::max(incident.last, member.time);
        incident.cases.push_back(member.id);
        row.atRisk = member.atRisk;
        row.delta = member.delta;
        incident.totals.add(row);
    }
    std::ranges::sort(incident.cases);
    return incident;
}

Rates nearestRates(const FeeBasis &fees)
{
    const auto rateOf = [&fees](std::int64_t fee) {
        return static_cast<std::int64_t>((Minor{std::min(fee, fees.base)} * 10'000 + fees.base / 2) / fees.base);
    };
    return {rateOf(fees.ours), rateOf(fees.theirs)};
}

/// Whether the rates give both sides' fees, whichever way each side rounds.
bool fits(const FeeBasis &fees, const Rates &rates)
{
    const auto gives = [&fees](std::int64_t rate, std::int64_t fee) {
        return magnitude(Minor{fees.base} * rate - Minor{fee} * 10'000) < 10'000;
    };
    return gives(rates.first, fees.ours) && gives(rates.second, fees.theirs);
}

/// Returns the pair of rates that fits the most members. A small payment's fee fits several rates, so each of the
/// commonest pairs is tried.
Rates likeliestRates(const Members &members)
{
    std::map<Rates, std::int64_t> votes;
    for (const Member &member : members)
        ++votes[nearestRates(member.fees)];
    std::vector<std::pair<Rates, std::int64_t>> commonest(std::min(votes.size(), kRatesTried));
    std::partial_sort_copy(votes.begin(), votes.end(), commonest.begin(), commonest.end(),
                           [](const auto &a, const auto &b) { return a.second > b.second; });
    for (auto &tried : commonest)
        tried.second =
            std::ranges::count_if(members, [&tried](const Member &member) { return fits(member.fees, tried.first); });
    return std::ranges::max_element(commonest, {}, [](const auto &tried) { return tried.second; })->first;
}

/// Splits members, sorted by time, wherever two are further apart than `longest`. Runs shorter than kLeastInGap are
/// dropped.
std::vector<std::span<const Member>> split(std::span<const Member> members, const std::function<Duration(Day)> &longest)
{
    std::vector<std::span<const Member>> runs;
    for (std::size_t start = 0, end = 1; start < members.size(); ++end) {
        if (end < members.size() && members[end].time - members[end - 1].time <= longest(members[end].day))
            continue;
        if (end - start >= kLeastInGap)
            runs.push_back(members.subspan(start, end - start));
        start = end;
    }
    return runs;
}

Duration medianSpacing(std::span<const Member> run)
{
    std::vector<Duration> spacings;
    for (std::size_t i = 1; i < run.size(); ++i)
        spacings.push_back(run[i].time - run[i - 1].time);
    const auto middle = spacings.begin() + std::ssize(spacings) / 2;
    std::ranges::nth_element(spacings, middle);
    return *middle;
}

/// Drops outliers from both ends of a run. The threshold is lower than the one that splits a run in two.
std::span<const Member> trimmed(std::span<const Member> run)
{
    const Duration longest = std::max<Duration>(6 * medianSpacing(run), 3s);
    while (run.size() > kLeastInGap && run[1].time - run[0].time > longest)
        run = run.subspan(1);
    while (run.size() > kLeastInGap && run.back().time - run[run.size() - 2].time > longest)
        run = run.first(run.size() - 1);
    return run;
}

/// Estimates the usual time between a channel's keys.
class Traffic
{
public:
    Traffic(Workspace &workspace, const std::string &channel)
        : m_recordLog(workspace.recordLog())
    {
        for (const auto &[key, tally] : workspace.totalsTable().read({channel}).tallies) {
            m_days[key.account.day] += tally.keys;
            m_keys += tally.keys;
        }
        const Config config = workspace.configs().latest();
        for (const FeedConfig &feed : config.feeds)
            m_records += feed.type == FeedType::Folder ? 0 : workspace.feeds().read(feed.name).counts.records;
    }

    Duration spacingOn(Day day) const
    {
        const auto keys = m_days.find(day);
        return Duration(24h) / (keys == m_days.end() ? 1 : std::max<std::int64_t>(1, keys->second));
    }

    /// Returns the usual spacing near the run. At a peak, or on a day that has only begun, it is below the day's
    /// average.
    Duration spacingAround(std::span<const Member> run) const
    {
        const Instant from = run.front().time - 1min;
        const Instant to = run.back().time + 1min;
        const Minor keys =
            Minor{m_recordLog.streamedAround(from, to)} * m_keys / std::max<std::int64_t>({1, m_keys, m_records});
        const Duration daily = spacingOn(run.front().day);
        return keys == 0 ? daily : std::min<Duration>(daily, (to - from) / static_cast<std::int64_t>(keys));
    }

private:
    RecordLog &m_recordLog;
    std::map<Day, std::int64_t> m_days;
    std::int64_t m_keys = 0;
    std::int64_t m_records = 0;
};

/// Groups one channel's open cases into incidents.
class Grouper
{
public:
    void add(const CaseRow &row)
    {
        const Member member{row.id, row.time, row.day, row.atRisk, row.delta, row.feeBasis.value_or(FeeBasis())};
        const Side lacking = row.verdict == Verdict::MissingBusiness ? Side::Business : Side::Channel;
        const Minor delta = row.delta.value_or(Money()).minor;
        if (row.incident)
            m_silences[{*row.incident, lacking}].push_back(member);
        else if (isOneSided(row.verdict))
            m_lacking[lacking].push_back(member);
        else if (member.fees.base > 0)
            m_fees.push_back(member);
        else if (row.fields.contains(Field::Amount) && delta != 0 &&
                 magnitude(delta) * 100 == magnitude(row.amount.minor) * 99)
            m_larger[(delta > 0) != row.key.isRefund() ? Side::Channel : Side::Business].push_back(member);
    }

    std::vector<Incident> finish(const Traffic &traffic)
    {
        for (const auto &[silence, members] : m_silences) {
            if (members.size() > 1)
                m_incidents.push_back(incidentOf({.cause = IncidentCause::Silence, .side = silence.second}, members));
        }
        findRates();
        for (const Side side : allOf<Side>()) {
            if (m_larger[side].size() >= kLeastAlike)
                m_incidents.push_back(incidentOf({.cause = IncidentCause::HundredTimes, .side = side}, m_larger[side]));
            findGaps(side, traffic);
        }
        return std::move(m_incidents);
    }

private:
    void findRates()
    {
        for (std::size_t round = 0; round < kMostRateGroups && m_fees.size() >= kLeastAlike; ++round) {
            const Rates rates = likeliestRates(m_fees);
            const std::span fitting(
                std::partition(m_fees.begin(), m_fees.end(),
                               [&rates](const Member &member) { return !fits(member.fees, rates); }),
                m_fees.end());
            if (fitting.size() < kLeastAlike)
                return;
            if (rates.first != rates.second)
                m_incidents.push_back(
                    incidentOf({.cause = IncidentCause::FeeRate, .feeRates = {{rates.first, rates.second}}}, fitting));
            m_fees.resize(m_fees.size() - fitting.size());
        }
    }

    /// A gap is a run of missing records that are about as close together in time as the channel's orders are.
    /// Unrelated losses are much further apart.
    void findGaps(Side side, const Traffic &traffic)
    {
        const auto widest = [](Duration usual) { return std::clamp<Duration>(50 * usual, 5s, 30min); };
        Members &members = m_lacking[side];
        std::ranges::sort(members, {}, &Member::time);
        for (const auto near : split(members, [&](Day day) { return widest(traffic.spacingOn(day)); })) {
            const Duration usual = traffic.spacingAround(near);
            // Split again by the run's own spacing, to drop an unrelated loss that happens to be near it.
            const Duration longest = std::clamp<Duration>(15 * medianSpacing(near), 3s, widest(usual));
            for (const auto run : split(near, [longest](Day) { return longest; })) {
                if (medianSpacing(run) <= std::min<Duration>(4 * usual, 2min))
                    m_incidents.push_back(incidentOf({.cause = IncidentCause::Gap, .side = side}, trimmed(run)));
            }
        }
    }

    std::map<std::pair<std::int64_t, Side>, Members> m_silences;
    PerSide<Members> m_lacking;
    PerSide<Members> m_larger;
    Members m_fees;
    std::vector<Incident> m_incidents;
};

} // namespace

std::vector<Incident> findIncidents(Workspace &workspace)
{
    std::map<std::string, Grouper> channels;
    workspace.cases().forEach({.states = {CaseState::Open}, .kinds = {CaseKind::Difference}},
                              [&channels](const CaseRow &row) { channels[row.key.channel].add(row); });

    std::vector<Incident> incidents;
    for (auto &[channel, grouper] : channels) {

        for (Incident &incident : grouper.finish(Traffic(workspace, channel))) {
            incident.channel = channel;
            incidents.push_back(std::move(incident));
        }
    }
    std::ranges::sort(incidents, {}, [](const Incident &incident) {
        return std::pair(-incident.totals.atRisk.scaled(), incident.id());
    });
    return incidents;
}

} // namespace fenhao
