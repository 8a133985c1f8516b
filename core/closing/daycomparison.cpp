#include "core/closing/daycomparison.h"

#include "core/base/cores.h"
#include "core/base/timetext.h"
#include "core/cases/casedesk.h"
#include "core/closing/days.h"
#include "core/closing/examiner.h"
#include "core/closing/feecheck.h"
#include "core/closing/floodguard.h"
#include "core/closing/pastfindings.h"
#include "core/closing/plainday.h"
#include "core/sorting/spool.h"
#include "core/store/workspace.h"

#include <QCoreApplication>

#include <mutex>
#include <numeric>

namespace fenhao {
namespace {

constexpr std::int64_t kLeastLossToAlert = 10;

class DayComparer
{
    Q_DECLARE_TR_FUNCTIONS(DayComparer)

public:
    DayComparer(Workspace &workspace, const DayKey &day, const AuditStamp &act, Flood flood)
        : m_workspace(workspace)
    {
        if (flood == Flood::Refuse)
            m_guard.emplace(workspace);
        m_comparison.day = day;
        m_comparison.act = act;
    }

    Comparison run(const ProgressReport &progress)
    {
        // Nothing is written under the snapshot, as the write-ahead log could not be reused until that ended.
        m_workspace.read([&] { examineDay(progress); });
        m_workspace.write([this] { m_workspace.comparisons().begin(m_comparison); });
        auto abandon = qScopeGuard([this] { // if this fails too, a later comparison cleans up
            std::ignore =
                attempt([this] { m_workspace.write([this] { m_workspace.comparisons().abandon(m_comparison.id); }); });
        });
        storeInTurns(m_lines,
                     [this](const ComparisonLine &line) { m_workspace.comparisons().addLine(m_comparison.id, line); });
        // Cases come before the version that lets the day be closed, so a crash in between loses none.
        storeInTurns(m_cases, [this](const Key &key) { CaseDesk(m_workspace).escalate(key.view(), now()); });
        storeInTurns(m_findings, [this](const Found &own) {
            CaseDesk(m_workspace).followKeyFinding(own.key, kBillFindings, own.finding, now());
        });
        m_workspace.write([this] { complete(); });
        abandon.dismiss();
        return m_comparison;
    }

private:
    /// What the comparison found for one key. An empty `finding` means that any earlier finding on the key is to be
    /// cleared.
    struct Found
    {
        Key key;
        std::optional<KeyFinding> finding;
    };

    const DayKey &day() const { return m_comparison.day; }
    Instant now() const { return m_comparison.act.at; }

    template <typename Item, typename Store>
    void storeInTurns(Spool<Item> &items, Store store)
    {
        m_workspace.writeInTurns([&] {
            const std::optional<Item> item = items.take();
            if (item)
                store(*item);
            return item.has_value();
        });
    }

    void examineDay(const ProgressReport &progress)
    {
        const Config config = m_workspace.configs().latest();
        m_channel = config.channel(day().channel);
        m_asOnDay = m_channel;
        m_asOnDay.compare = rulesOn(m_channel, day().day).compare;
        const DayRow row = readDay(m_workspace, day(), now());
        if (const QString obstacle = row.obstacleToComparing(); !obstacle.isEmpty())
            throw Failure(obstacle);
        const DayContext context = contextOf(day().day);
        if (!context.withExport)
            checkStream(config);
        m_comparison.inputs = row.inputs;
        m_comparison.throughRecord = m_workspace.recordLog().end();
        m_comparison.figures.withExport = context.withExport;
        m_comparison.figures.crossChecked = context.crossChecked;

        Sightings sightings(m_workspace, day(), m_channel,
                            (row.versions.empty() ? m_comparison : row.versions.front()).throughRecord);
        examineKeys(sightings, context, progress);
        revisitEarlier(sightings);
    }

    void examineKeys(Sightings &sightings, const DayContext &context, const ProgressReport &progress)
    {
        std::vector<PlainDay> plain(workerCount(), PlainDay(m_asOnDay, context));
        std::vector<std::int64_t> keysSeen(workerCount());
        Examiner examiner(m_channel, context);
        std::int64_t examined = 0;
        std::mutex mutex;
        const Sightings::Visit visit = [&](std::size_t worker, std::span<const Sighting> around) {
            if (plain[worker].count(around))
                return;
            const std::scoped_lock lock(mutex);
            keysSeen[worker] = plain[worker].keys();
            // Only a key that looks wrong is worth searching the whole workspace for.
            const KeyView key = around.front().event.key;
            const Examination &first = examiner.examine(around);
            const Examination &examination =
                first.isClean() ? first : examiner.examine(sightings.completed(key, around));
            if (m_guard)
                m_guard->notice(key, examination, std::reduce(keysSeen.begin(), keysSeen.end(), ++examined));
            count(key, examination);
        };
        sightings.forEachKey(visit, progress);
        for (const PlainDay &own : plain)
            own.addTo(m_comparison.figures, m_fees);
    }

    DayContext contextOf(Day own)
    {
        DayContext context{own, {}};
        const std::vector<Coverage> files = m_workspace.imports().coverage({day().channel, own});
        context.withExport = !wholeDays(files, Side::Business).empty();
        for (const Coverage &coverage : files) {
            if (coverage.side == Side::Channel)
                context.billed = context.billed | m_workspace.imports().read(coverage.importId).kinds;
        }
        for (const DayKey &compared : m_workspace.comparisons().comparedDays()) {
            if (compared.channel == day().channel)
                context.compared.insert(compared.day);
        }
        context.isFinal = own < day().day || context.compared.contains(own + std::chrono::days(1));

        // A day from before any feed was set up has no stream to have missed anything.
        const bool streamed = m_workspace.recordLog().hasStreamedBefore(Calendar(m_channel).endOf(own));
        for (const Watermark &watermark : m_workspace.watermarks().all()) {
            const bool hasFile = watermark.side == Side::Channel ? !m_channel.bill.only : context.withExport;
            if (watermark.channel != day().channel)
                continue;
            m_watermarks[watermark.side] = watermark;
            if (streamed && hasFile && !watermark.feeds.empty())
                context.crossChecked.insert(watermark.side);
        }
        return context;
    }

    /// A stream that stands in for the export has to have been read through the day.
    void checkStream(const Config &config)
    {
        const Watermark &ours = m_watermarks[Side::Business];
        const Instant end = Calendar(m_channel).endOf(day().day);
        const auto isBehind = [&](const FeedConfig &feed) {
            const bool couldCarry = ours.feeds.empty() ? feed.type != FeedType::Folder && feed.side != Side::Channel
                                                       : ours.feeds.contains(feed.name);
            return couldCarry && m_workspace.feeds().read(feed.name).status.state != FeedState::Live;
        };
        const auto behind = std::ranges::find_if(config.feeds, isBehind);
        if (ours.mark < end && behind != config.feeds.end())
            throw Failure(
                tr("Feed “%1” has not been read through that day. Let it catch up, or import the business export.")
                    .arg(toQString(behind->name)));
        const bool billHasRows =
            std::ranges::any_of(m_workspace.imports().coverage(day()), [this](const Coverage &own) {
                return m_workspace.imports().read(own.importId).records > 0;
            });
        if (billHasRows && (ours.feeds.empty() || !m_workspace.recordLog().hasStreamedBefore(end)))
            throw Failure(tr("No feed has brought our side of that day, so there is nothing to compare the bill with. "
                             "Import the business export."));
    }

    void count(KeyView key, const Examination &examination)
    {
        DayFigures &figures = m_comparison.figures;
        figures.uncovered += examination.uncovered ? 1 : 0;
        for (const ComparisonLine &line : examination.lines)
            addLine(line);
        noteCases(key, examination, false);
        if (examination.finding)
            m_foundToday.push_back(hashOfKey(key));
        if (!examination.judgement)
            return;

        const Judgement &judgement = *examination.judgement;
        ++figures.verdicts[judgement.outcome.verdict];
        for (const Side side : allOf<Side>()) {
            for (const SideView &view : successesOf(examination.events, judgement, side))
                countMoney(key, side, view);
            if (const std::optional<SideView> &undone = examination.undone[side])
                uncountMoney(key, side, *undone);
        }
        for (const Money &delta : examination.gap) {
            if (delta.minor == 0)
                continue;
            DayBridge &bridge = figures.bridges[delta.currency];
            if (examination.step == Cause::Difference)
                (delta.minor > 0 ? bridge.longSum : bridge.shortSum) += delta.minor;
            else if (examination.step)
                (examination.step == Cause::CarriedOver ? bridge.carried : bridge.acrossDays) += delta.minor;
            else
                bridge.ignored += delta.minor;
        }
    }

    void countMoney(KeyView key, Side side, const SideView &view)
    {
        const Money amount = key.isRefund() ? -view.amount : view.amount;
        m_comparison.figures.bridges[amount.currency].sides[side].count(key, view);
        if (const auto excess =
                side == Side::Channel ? m_fees[amount.currency].add(view, key.kind(), m_asOnDay) : std::nullopt)
            addLine({.cause = Cause::FeeOffRate,
                     .key = Key::copyOf(key),
                     .time = view.time,
                     .fields = {Field::Fee},
                     .amount = amount,
                     .delta = excess});
    }

    void uncountMoney(KeyView key, Side side, const SideView &view)
    {
        SideFigures &figures = m_comparison.figures.bridges[view.amount.currency].sides[side];
        if (key.isRefund())
            figures.refundSum += view.amount.minor;
        else
            figures.paymentSum -= view.amount.minor;
        figures.fees -= view.fee && view.fee->currency == view.amount.currency ? view.fee->minor : 0;
    }

    void addLine(const ComparisonLine &line)
    {
        ++m_comparison.figures.causes[line.cause];
        if (line.cause == Cause::NeverReceived && line.side)
            ++m_missed[*line.side];
        m_lines.add(line);
    }

    void noteCases(KeyView key, const Examination &examination, bool evenIfClear)
    {
        if (examination.needsCase)
            m_cases.add(Key::copyOf(key));
        if (examination.finding || evenIfClear)
            m_findings.add({Key::copyOf(key), examination.finding});
    }

    /// Checks again the keys that earlier days carried over or found absent, since this bill may have them. It is the
    /// last bill that they are checked against.
    void revisitEarlier(Sightings &sightings)
    {
        std::ranges::sort(m_foundToday);
        std::map<Day, Examiner> examiners;
        const auto revisit = [&](Day own, const Key &key) {
            auto examiner = examiners.find(own);
            if (examiner == examiners.end())
                examiner = examiners.try_emplace(own, m_channel, contextOf(own)).first;
            try {
                // A key that is clean on its case's day must not clear the finding that this comparison just made.
                noteCases(key.view(), examiner->second.examine(sightings.completed(key.view())),
                          !std::ranges::binary_search(m_foundToday, hashOfKey(key.view())));
            } catch (const ArchiveAway &) {
                // No record can have come for the key while its archive is out of reach, so it is left as it is.
                return;
            }
        };
        const Day yesterday = day().day - std::chrono::days(1);
        if (const std::vector<Comparison> versions = m_workspace.comparisons().versions({day().channel, yesterday});
            !versions.empty()) {
            for (const Key &key : m_workspace.comparisons().keysWith(versions.back().id, Cause::CarriedOver))
                revisit(yesterday, key);
        }
        for (const auto &[own, key] : findingsToRevisit(m_workspace, day()))
            revisit(own, key);
    }

    void complete()
    {
        if (m_workspace.comparisons().closing(day()))
            throw Failure(tr("The day has been closed in the meantime."), ErrorCode::Stale);
        for (const auto &[currency, check] : m_fees) {
            DayBridge &bridge = m_comparison.figures.bridges[currency];
            bridge.overcharged = check.overcharged(currency, m_asOnDay);
            bridge.undercharged = check.undercharged(currency, m_asOnDay);
            const CaseDesk::FeeSum fees{check.rows(currency, m_asOnDay), bridge.overcharged};
            CaseDesk(m_workspace)
                .followFeeFinding(CaseKind::FeeOffRate, {day().channel, day().day, currency},
                                  fees.sum > 0 ? std::optional(fees) : std::nullopt, now());
        }
        for (const Side side : allOf<Side>())
            alertOfLoss(side);
        m_workspace.comparisons().complete(m_comparison);
        m_workspace.audit().append(
            {m_comparison.act,
             AuditAction::DayCompared,
             day().subject(),
             {{"version", std::to_string(m_comparison.version)}, {"figures", m_comparison.figures.toText()}}});
    }

    /// Raises an alert if a feed missed at least kLeastLossToAlert records, and those are more than the real
    /// differences or at least one key in a thousand.
    void alertOfLoss(Side side)
    {
        const DayFigures &figures = m_comparison.figures;
        const std::int64_t missed = m_missed[side];
        const std::int64_t keys =
            std::accumulate(figures.verdicts.values.begin(), figures.verdicts.values.end(), std::int64_t{0});
        for (const Alert &alert : m_workspace.alerts().standing()) {
            if (alert.kind == AlertKind::FeedLoss && alert.channel == day().channel && alert.side == side &&
                alert.day == day().day)
                m_workspace.alerts().clear(alert.id, now());
        }
        if (missed < kLeastLossToAlert || (missed <= figures.causes[Cause::Difference] && missed * 1000 < keys))
            return;
        std::string feeds;
        for (const std::string &feed : m_watermarks[side].feeds)
            feeds.append(feeds.empty() ? "" : ", ").append(feed);
        m_workspace.alerts().raise({0, AlertKind::FeedLoss, day().channel, side, feeds, now(), day().day, missed});
    }

    Workspace &m_workspace;
    std::optional<FloodGuard> m_guard;
    ChannelConfig m_channel;
    /// This has the day's own tolerances in place of the present ones.
    ChannelConfig m_asOnDay;
    PerSide<Watermark> m_watermarks;

    Comparison m_comparison;
    PerSide<std::int64_t> m_missed;
    std::map<Currency, FeeCheck> m_fees;
    Spool<ComparisonLine> m_lines;
    Spool<Key> m_cases;
    Spool<Found> m_findings;
    std::vector<IndexHash> m_foundToday;
};

} // namespace

Comparison compareDay(Workspace &workspace, const DayKey &day, const AuditStamp &act, const ProgressReport &progress,
                      Flood flood)
{
    return DayComparer(workspace, day, act, flood).run(progress);
}

} // namespace fenhao
