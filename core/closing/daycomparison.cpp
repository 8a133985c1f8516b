#include "core/closing/daycomparison.h"

#include "core/base/timetext.h"
#include "core/cases/casedesk.h"
#include "core/closing/days.h"
#include "core/closing/examiner.h"
#include "core/closing/feecheck.h"
#include "core/store/index/hashindex.h"
#include "core/store/workspace.h"

#include <QCoreApplication>

#include <deque>

namespace fenhao {
namespace {

constexpr std::size_t kRowsPerTransaction = 2000;
constexpr std::int64_t kLeastLossToAlert = 10;

class DayComparer
{
    Q_DECLARE_TR_FUNCTIONS(DayComparer)

public:
    DayComparer(Workspace &writer, const DayKey &day, const AuditStamp &act)
        : m_writer(writer)
        , m_reader(writer.database().path())
    {
        m_comparison.day = day;
        m_comparison.act = act;
    }

    Comparison run(const ProgressReport &progress)
    {
        m_writer.write([this] { m_writer.comparisons().begin(m_comparison); });
        auto abandon = qScopeGuard([this] { // if this fails too, a later comparison cleans up
            std::ignore =
                attempt([this] { m_writer.write([this] { m_writer.comparisons().abandon(m_comparison.id); }); });
        });
        m_reader.read([&] { examineDay(progress); });
        storeLines();
        // Cases come before the version that lets the day be closed, so a crash in between loses none.
        inTransactions(m_cases, [this](const Key &key) { CaseDesk(m_writer).escalate(key.view(), now()); });
        inTransactions(m_findings, [this](const auto &own) {
            CaseDesk(m_writer).followKeyFinding(own.first, kBillFindings, own.second, now());
        });
        m_writer.write([this] { complete(); });
        abandon.dismiss();
        return m_comparison;
    }

private:
    const DayKey &day() const { return m_comparison.day; }
    Instant now() const { return m_comparison.act.at; }

    template <typename Item, typename Apply>
    void inTransactions(std::deque<Item> &items, Apply apply)
    {
        while (!items.empty()) {
            m_writer.write([&] {
                for (std::size_t count = 0; count < kRowsPerTransaction && !items.empty(); ++count, items.pop_front())
                    apply(items.front());
            });
        }
    }

    void storeLines()
    {
        inTransactions(m_lines,
                       [this](const ComparisonLine &line) { m_writer.comparisons().addLine(m_comparison.id, line); });
    }

    void examineDay(const ProgressReport &progress)
    {
        const Config config = m_reader.configs().latest();
        m_channel = config.channel(day().channel);
        const DayRow row = readDay(m_reader, day(), now());
        if (const QString obstacle = row.obstacleToComparing(); !obstacle.isEmpty())
            throw Failure(obstacle);
        const DayContext context = contextOf(day().day);
        if (!context.withExport)
            checkStream(config);
        m_comparison.inputs = row.inputs;
        m_comparison.throughRecord = m_reader.recordLog().end();
        m_comparison.figures.withExport = context.withExport;
        m_comparison.figures.crossChecked = context.crossChecked;

        Sightings sightings(m_reader, day(), m_channel,
                            (row.versions.empty() ? m_comparison : row.versions.front()).throughRecord);
        Examiner examiner(m_channel, context);
        sightings.forEachKey(
            [&](std::span<const Sighting> around) {
                // Only a key that looks wrong is worth searching the whole workspace for.
                const KeyView key = around.front().event.key;
                const Examination &first = examiner.examine(around);
                count(key, first.isClean() ? first : examiner.examine(sightings.completed(key, around)));
            },
            progress);
        revisitEarlier(sightings);
    }

    DayContext contextOf(Day own)
    {
        DayContext context{own, {}};
        const std::vector<Coverage> files = m_reader.imports().coverage({day().channel, own});
        context.withExport = !wholeDays(files, Side::Business).empty();
        for (const Coverage &coverage : files) {
            if (coverage.side == Side::Channel)
                context.billed = context.billed | m_reader.imports().read(coverage.importId).kinds;
        }
        for (const DayKey &compared : m_reader.comparisons().comparedDays()) {
            if (compared.channel == day().channel)
                context.compared.insert(compared.day);
        }
        context.isFinal = own < day().day || context.compared.contains(own + std::chrono::days(1));

        // A day from before any feed was set up has no stream to have missed anything.
        const bool streamed = m_reader.recordLog().hasStreamedBefore(Calendar(m_channel).endOf(own));
        for (const Watermark &watermark : m_reader.watermarks().all()) {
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
            return couldCarry && m_reader.feeds().read(feed.name).status.state != FeedState::Live;
        };
        const auto behind = std::ranges::find_if(config.feeds, isBehind);
        if (ours.mark < end && behind != config.feeds.end())
            throw Failure(
                tr("Feed “%1” has not been read through that day. Let it catch up, or import the business export.")
                    .arg(toQString(behind->name)));
        const bool billHasRows = std::ranges::any_of(m_reader.imports().coverage(day()), [this](const Coverage &own) {
            return m_reader.imports().read(own.importId).records > 0;
        });
        if (billHasRows && (ours.feeds.empty() || !m_reader.recordLog().hasStreamedBefore(end)))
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
                side == Side::Channel ? m_fees[amount.currency].add(view, key.kind(), m_channel) : std::nullopt)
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
        m_lines.push_back(line);
        if (m_lines.size() >= kRowsPerTransaction)
            storeLines();
    }

    void noteCases(KeyView key, const Examination &examination, bool evenIfClear)
    {
        if (examination.needsCase)
            m_cases.push_back(Key::copyOf(key));
        if (examination.finding || evenIfClear)
            m_findings.emplace_back(Key::copyOf(key), examination.finding);
    }

    /// Checks again the keys that earlier days carried over or found absent, since this bill may have them. It is the
    /// last bill that they are checked against.
    void revisitEarlier(Sightings &sightings)
    {
        std::set<Key> foundToday;
        for (const auto &[key, finding] : m_findings)
            foundToday.insert(key);
        std::map<Day, Examiner> examiners;
        const auto revisit = [&](Day own, const Key &key) {
            auto examiner = examiners.find(own);
            if (examiner == examiners.end())
                examiner = examiners.try_emplace(own, m_channel, contextOf(own)).first;
            try {
                // A key that is clean on its case's day must not clear the finding that this comparison just made.
                noteCases(key.view(), examiner->second.examine(sightings.completed(key.view())),
                          !foundToday.contains(key));
            } catch (const ArchiveAway &) {
                // No record can have come for the key while its archive is out of reach, so it is left as it is.
                return;
            }
        };
        const Day yesterday = day().day - std::chrono::days(1);
        if (const std::vector<Comparison> versions = m_reader.comparisons().versions({day().channel, yesterday});
            !versions.empty()) {
            for (const Key &key : m_reader.comparisons().keysWith(versions.back().id, Cause::CarriedOver))
                revisit(yesterday, key);
        }
        const CaseFilter standing{
            .scope = {day().channel}, .states = {CaseState::Open, CaseState::Resolved}, .kinds = kBillFindings};
        m_reader.cases().forEach(standing, [&](const CaseRow &row) {
            if (row.state == CaseState::Open || hasNews(row))
                revisit(row.day, row.key);
        });
    }

    /// Whether the finding needs another look. On an archived day it does only once a new record has come for its key,
    /// which avoids opening the archive.
    bool hasNews(const CaseRow &row)
    {
        const std::vector<Comparison> versions = m_reader.comparisons().versions({day().channel, row.day});
        if (versions.empty() || m_reader.archives().pathOf(row.day).isEmpty())
            return true;
        const std::vector<RecordNo> records =
            findInIndex(m_reader.database(), IndexName::Keys, hashOfKey(row.key.view()));
        return !records.empty() && records.back() > versions.back().throughRecord;
    }

    void complete()
    {
        if (m_writer.comparisons().closing(day()))
            throw Failure(tr("The day has been closed in the meantime."), ErrorCode::Stale);
        for (const auto &[currency, check] : m_fees) {
            DayBridge &bridge = m_comparison.figures.bridges[currency];
            bridge.overcharged = check.overcharged(currency, m_channel);
            bridge.undercharged = check.undercharged(currency, m_channel);
            const CaseDesk::FeeSum fees{check.rows(currency, m_channel), bridge.overcharged};
            CaseDesk(m_writer).followFeeFinding(CaseKind::FeeOffRate, {day().channel, day().day, currency},
                                                fees.sum > 0 ? std::optional(fees) : std::nullopt, now());
        }
        for (const Side side : allOf<Side>())
            alertOfLoss(side);
        m_writer.comparisons().complete(m_comparison);
        m_writer.audit().append(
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
        for (const Alert &alert : m_writer.alerts().standing()) {
            if (alert.kind == AlertKind::FeedLoss && alert.channel == day().channel && alert.side == side &&
                alert.day == day().day)
                m_writer.alerts().clear(alert.id, now());
        }
        if (missed < kLeastLossToAlert || (missed <= figures.causes[Cause::Difference] && missed * 1000 < keys))
            return;
        std::string feeds;
        for (const std::string &feed : m_watermarks[side].feeds)
            feeds.append(feeds.empty() ? "" : ", ").append(feed);
        m_writer.alerts().raise({0, AlertKind::FeedLoss, day().channel, side, feeds, now(), day().day, missed});
    }

    Workspace &m_writer;
    /// The reader has a connection of its own, so that its snapshot outlasts the writer's transactions.
    Workspace m_reader;
    ChannelConfig m_channel;
    PerSide<Watermark> m_watermarks;

    Comparison m_comparison;
    PerSide<std::int64_t> m_missed;
    std::map<Currency, FeeCheck> m_fees;
    std::deque<ComparisonLine> m_lines;
    std::deque<Key> m_cases;
    std::deque<std::pair<Key, std::optional<KeyFinding>>> m_findings;
};

} // namespace

Comparison compareDay(Workspace &workspace, const DayKey &day, const AuditStamp &act, const ProgressReport &progress)
{
    return DayComparer(workspace, day, act).run(progress);
}

} // namespace fenhao
