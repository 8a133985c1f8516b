#include "core/cases/latematch.h"

#include "core/cases/finder.h"
#include "core/model/eventcodec.h"
#include "core/store/workspace.h"

namespace fenhao {

LateMatches::LateMatches(Workspace &workspace, Finder &finder)
    : m_workspace(workspace)
    , m_finder(finder)
    , m_hasClosedDays(!workspace.comparisons().closings().empty())
{}

/// A key that the close carried over is left for the next day's comparison, which checks it against that day's bill.
bool LateMatches::awaitsNextBill(const Closing &closing, const Key &key)
{
    const auto [carried, isNew] = m_carriedOver.try_emplace(closing.comparisonId);
    if (isNew && m_workspace.comparisons().versions({key.channel, closing.day.day + std::chrono::days(1)}).empty()) {
        const std::vector<Key> keys = m_workspace.comparisons().keysWith(closing.comparisonId, Cause::CarriedOver);
        carried->second.insert(keys.begin(), keys.end());
    }
    return carried->second.contains(key);
}

std::optional<KeyFinding> LateMatches::find(const Key &key)
{
    if (!m_hasClosedDays)
        return std::nullopt;
    std::string all;
    std::string oursAndBilled;
    bool isBilled = false;
    bool isStreamed = false;
    m_finder.reader().visitKey(key.view(), m_finder.records(IndexName::Keys, hashOfKey(key.view())),
                               [&](const StoredRecord &record) {
                                   eventcodec::appendFacts(all, *record.event);
                                   if (record.event->side == Side::Channel && record.origin.importId == 0) {
                                       isStreamed = true;
                                       return;
                                   }
                                   eventcodec::appendFacts(oursAndBilled, *record.event);
                                   isBilled = isBilled || record.event->side == Side::Channel;
                               });
    if (!isStreamed || oursAndBilled.empty())
        return std::nullopt;

    const ChannelConfig &channel = m_finder.config().channel(key.channel);
    const std::vector<Event> events = eventcodec::takeAllFacts(all, key.view());
    const Judgement whole = judge(events, channel);
    const bool matches = agrees(whole.outcome.verdict);
    if (!whole.views[Side::Channel] || !whole.views[Side::Channel]->succeeded())
        return std::nullopt;
    // A match that the channel puts on a later day is for that day's comparison to check.
    const Instant time = matches ? whole.views[Side::Channel]->time : whole.time;
    const DayKey day{key.channel, m_finder.calendar(key.channel).dayOf(time)};
    const std::optional<Closing> closing = m_workspace.comparisons().closing(day);
    if (!closing)
        return std::nullopt;

    const std::vector<Event> fromFiles = eventcodec::takeAllFacts(oursAndBilled, key.view());
    const Outcome byBill = judge(fromFiles, channel).outcome;
    if (settles(byBill.verdict) || (!isBilled && awaitsNextBill(*closing, key)))
        return std::nullopt;
    Money hidden = byBill.atRisk;
    if (!matches && whole.outcome.atRisk.currency == hidden.currency)
        hidden.minor -= whole.outcome.atRisk.minor;
    if (!matches && hidden.minor <= 0)
        return std::nullopt;
    std::optional<Money> delta = byBill.delta();
    if (delta)
        delta->minor = std::clamp(delta->minor, -hidden.minor, hidden.minor);
    return KeyFinding{isBilled ? CaseKind::BatchDiffers : CaseKind::AbsentFromBill,
                      byBill.verdict,
                      byBill.fields,
                      day.day,
                      std::string(whole.orderNo()),
                      hidden,
                      delta,
                      whole.time,
                      byBill.amount};
}

} // namespace fenhao
