#include "core/cases/latematch.h"

#include "core/cases/finder.h"
#include "core/model/packing.h"
#include "core/store/workspace.h"

namespace fenhao {
namespace {

/// What the close carried over is tried against the next bill, by that day's comparison.
bool awaitsNextBill(Workspace &workspace, const Closing &closing, const Key &key)
{
    return workspace.comparisons().versions({key.channel, closing.day.day + std::chrono::days(1)}).empty() &&
           std::ranges::count(workspace.comparisons().keysWith(closing.comparisonId, Cause::CarriedOver), key) > 0;
}

} // namespace

std::optional<KeyFinding> findLateMatch(Workspace &workspace, Finder &finder, const Key &key)
{
    std::string all;
    std::string oursAndBilled;
    bool isBilled = false;
    bool isStreamed = false;
    finder.journal().visitKey(key.view(), finder.records(IndexName::Keys, hashOfKey(key.view())),
                              [&](const JournalRecord &record) {
                                  packing::appendFacts(all, *record.event);
                                  if (record.event->side == Side::Channel && record.origin.importId == 0) {
                                      isStreamed = true;
                                      return;
                                  }
                                  packing::appendFacts(oursAndBilled, *record.event);
                                  isBilled = isBilled || record.event->side == Side::Channel;
                              });
    if (!isStreamed || oursAndBilled.empty())
        return std::nullopt;

    const ChannelConfig &channel = finder.config().channel(key.channel);
    const std::vector<Event> events = packing::takeAllFacts(all, key.view());
    const Judgement whole = judge(events, channel.compare);
    if (!agrees(whole.outcome.verdict))
        return std::nullopt;
    const DayKey day{key.channel, finder.calendar(key.channel).dayOf(whole.views[Side::Channel]->time)};
    const std::optional<Closing> closing = workspace.comparisons().closing(day);
    if (!closing)
        return std::nullopt;

    const std::vector<Event> fromFiles = packing::takeAllFacts(oursAndBilled, key.view());
    const Outcome byBill = judge(fromFiles, channel.compare).outcome;
    if (settles(byBill.verdict) || (!isBilled && awaitsNextBill(workspace, *closing, key)))
        return std::nullopt;
    return KeyFinding{isBilled ? CaseKind::BatchDiffers : CaseKind::AbsentFromBill,
                      byBill.verdict,
                      byBill.fields,
                      day.day,
                      std::string(whole.orderNo()),
                      byBill.atRisk,
                      byBill.delta(),
                      whole.time,
                      byBill.amount};
}

} // namespace fenhao
