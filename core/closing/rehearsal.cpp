#include "core/closing/rehearsal.h"

#include "core/cases/autorules.h"
#include "core/cases/casebook.h"
#include "core/closing/sightings.h"
#include "core/config/rulehistory.h"
#include "core/matching/staging.h"
#include "core/store/workspace.h"

#include <mutex>

namespace fenhao {
namespace {

void add(Rehearsal::Sum &sum, const Money &atRisk)
{
    ++sum.keys;
    sum.atRisk.add(atRisk);
}

class Rehearser
{
public:
    Rehearser(const CasePolicy &present, const Config &draft)
        : m_present(present)
        , m_draft(draft)
    {}

    void tryDay(Workspace &workspace, const DayKey &day, const ChannelConfig &channel, const ProgressReport &progress)
    {
        const Calendar calendar(channel);
        const CompareRules &drafted = m_draft.channel(day.channel).compare;
        ChannelConfig fromTheStart = m_draft.channel(day.channel);
        startRulesOn(std::nullopt, channel, fromTheStart);
        const Calendar draftedCalendar(fromTheStart);
        std::vector<Event> events;
        const auto judgeAll = [&](std::span<const Sighting> sightings) {
            events.resize(sightings.size());
            std::ranges::transform(sightings, events.begin(), &Sighting::event);
            return judge(events, channel);
        };
        Sightings sightings(workspace, day, channel, 0);
        std::mutex mutex;
        sightings.forEachKey(
            [&](std::size_t /*worker*/, std::span<const Sighting> around) {
                const std::scoped_lock lock(mutex);
                const KeyView key = around.front().event.key;
                Judgement now = judgeAll(around);
                // Only a key that looks wrong is worth searching the whole workspace for.
                if (!settles(now.outcome.verdict))
                    now = judgeAll(sightings.completed(key, around));
                if (calendar.dayOf(now.time) != day.day)
                    return;
                count(now.outcome, key, drafted == compareRulesAt(channel, now.time) ? now : judge(events, drafted),
                      calendar);
                if (draftedCalendar.dayOf(now.time) != day.day)
                    add(m_result.moved, now.outcome.amount.abs());
            },
            progress);
    }

    Rehearsal finish()
    {
        std::ranges::sort(m_fitting, {}, &Fit::time);
        for (const AutoRule &rule : m_draft.cases.rules)
            m_result.rules[rule.name] = {};
        for (const Fit &fit : m_fitting) {
            Rehearsal::RuleUse &use = m_result.rules[fit.rule->name];
            const bool within = use.decided.atRisk.scaled() + fit.atRisk.scaled() <= fit.rule->dailySum.scaled();
            add(within ? use.decided : use.heldBack, fit.atRisk);
        }
        return std::move(m_result);
    }

private:
    struct Fit
    {
        Instant time;
        const AutoRule *rule = nullptr;
        Money atRisk;
    };

    void count(const Outcome &now, KeyView key, const Judgement &then, const Calendar &calendar)
    {
        ++m_result.keys;
        if (now.verdict != then.outcome.verdict)
            add(m_result.changes[{now.verdict, then.outcome.verdict}],
                std::ranges::max(now.atRisk, then.outcome.atRisk, {}, &Money::scaled));
        if (settles(then.outcome.verdict))
            return;
        CaseRow row;
        CaseBook::copyFigures(row, rowOf(key, then, calendar));
        if (const AutoRule *rule = ruleFor(row, m_draft.cases))
            m_fitting.push_back({row.time, rule, row.atRisk});
        else if (ruleFor(row, m_present) != nullptr)
            add(m_result.unruled, row.atRisk);
    }

    const CasePolicy &m_present;
    const Config &m_draft;
    Rehearsal m_result;
    std::vector<Fit> m_fitting;
};

} // namespace

Rehearsal rehearse(Workspace &workspace, const Config &draft, Day day, std::optional<Day> firstDay,
                   const ProgressReport &progress)
{
    const Config config = workspace.configs().latest();
    Rehearser rehearser(config.cases, draft);
    std::set<std::string> channels;
    for (const auto &[key, tally] : workspace.totalsTable().read({{}, day, day}).tallies)
        channels.insert(key.account.channel);

    std::int64_t step = 0;
    for (const std::string &name : channels)
        rehearser.tryDay(workspace, {name, day}, config.channel(name), stepOf(progress, step++, std::ssize(channels)));
    Rehearsal rehearsal = rehearser.finish();
    rehearsal.closedDays = std::ranges::count_if(workspace.comparisons().closings(), [&](const Closing &closing) {
        return firstDay && closing.day.day >= *firstDay &&
               judgesOtherwise(config.channel(closing.day.channel), draft.channel(closing.day.channel));
    });
    return rehearsal;
}

} // namespace fenhao
