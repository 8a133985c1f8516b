#pragma once

#include "core/api/values/comparison.h"
#include "core/cases/casedesk.h"
#include "core/closing/sightings.h"
#include "core/config/rulehistory.h"

namespace fenhao {

/// What a day has to be compared with.
struct DayContext
{
    Day day;
    /// These are the kinds, payments or refunds, that the day's bills cover.
    EnumSet<Kind> billed = kBothKinds;
    bool withExport = false;
    /// These sides have a stream to check against their file.
    SideSet crossChecked{};
    /// The channel's days that have been compared.
    std::set<Day> compared{};
    /// A later bill has been tried, so nothing is carried over any more.
    bool isFinal = false;
};

/// What T+1 makes of one key. It borrows from the sightings and from the examiner.
struct Examination
{
    /// The day's own events, from the bill and from the export or else the stream, and the verdict on them.
    std::span<const Event> events;
    std::optional<Judgement> judgement;
    /// What an earlier day's file has as paid, and this day's revokes. It counts against this day.
    PerSide<std::optional<SideView>> undone;
    /// Whether one of the day's files revokes the key, so that an earlier day's file may have it as paid.
    bool revoked = false;
    /// This is what the key adds to the day's delta.
    Amounts gap;
    /// This is the step of the bridge that the key's delta belongs to. It is empty if the day's events settle.
    std::optional<Cause> step;
    /// Whether our side has the key, but no bill of its kind has come.
    bool uncovered = false;

    std::vector<ComparisonLine> lines;
    /// The key itself differs, and nothing is left to wait for.
    bool needsCase = false;
    /// This is set where the key matches on all its records, but not on the files alone.
    std::optional<KeyFinding> finding;

    bool isClean() const { return lines.empty() && !needsCase && !finding && !revoked; }
};

/// Compares a key's sightings: the bill against our books, and each file against its stream. It has no I/O and no
/// clock.
class Examiner
{
public:
    Examiner(const ChannelConfig &channel, DayContext context)
        : m_rules(rulesOn(channel, context.day).compare)
        , m_calendar(channel)
        , m_context(std::move(context))
    {}

    /// The result lasts until the next call.
    const Examination &examine(std::span<const Sighting> sightings);

private:
    struct SideEvents
    {
        std::vector<Event> filed;
        std::vector<Event> filedToday;
        std::vector<Event> filedEarlier;
        /// The live events come from feeds and rechecks.
        std::vector<Event> live;
        std::optional<SideView> liveView;
        std::optional<Day> liveDay;
        std::optional<Day> otherFileDay;
    };

    void sort(std::span<const Sighting> sightings);
    void gatherPoll();
    void findUndone();
    bool isAbsentFromFile(Side side) const;
    bool isCarried(const std::optional<Judgement> &batch) const;
    void judgeDay(const std::optional<Judgement> &batch, bool carried);
    void crossCheck(Side side, std::span<const Sighting> sightings);
    std::optional<Cause> delivery(Side side, std::span<const Sighting> sightings) const;
    void decideCase(const std::optional<Judgement> &batch);
    ComparisonLine &addLine(Cause cause, const SideView &view);

    CompareRules m_rules;
    Calendar m_calendar;
    DayContext m_context;

    KeyView m_key;
    PerSide<SideEvents> m_sides;
    std::vector<Event> m_all;
    std::vector<Event> m_today;
    /// The day's events, and those that the same sources have on other days.
    std::vector<Event> m_batch;
    Examination m_result;
};

} // namespace fenhao
