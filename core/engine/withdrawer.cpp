#include "core/engine/withdrawer.h"

#include "core/cases/casedesk.h"
#include "core/cases/chargebacks.h"
#include "core/engine/crosskeycheckplanner.h"
#include "core/engine/deletions.h"
#include "core/engine/verdictwriter.h"
#include "core/imports/withdrawaldesk.h"
#include "core/imports/withdrawalscan.h"
#include "core/matching/staging.h"
#include "core/matching/watermarks.h"
#include "core/store/index/batchlookup.h"
#include "core/store/workspace.h"
#include "core/wording/effectstory.h"

#include <ranges>

namespace fenhao {
namespace {

class Withdrawer final : public WithdrawalScan
{
    Q_DECLARE_TR_FUNCTIONS(Withdrawer)

public:
    Withdrawer(Workspace &workspace, Withdrawal withdrawal, Instant now)
        : WithdrawalScan(workspace, withdrawal.source, workspace.withdrawals().progress(withdrawal.id))
        , m_withdrawal(std::move(withdrawal))
        , m_now(now)
        , m_state(workspace.state())
        , m_watermarks(workspace.watermarks().all())
        , m_checkPlanner(workspace)
        , m_deletions(workspace)
        , m_desk(workspace)
        , m_waiting(workspace.totalsTable().countWaitingByChannel())
        , m_listedKeys(workspace.configs().latest().poolListedKeys)
        , m_endOfArchived(workspace.recordLog().endOfArchived())
    {}

    std::int64_t carryOut(std::int64_t size)
    {
        const bool hasChangedNothing = progress().records == 0;
        const Effect effect = run({}, size);
        if ((hasChangedNothing && isDone()) || !effect.closedDays.empty()) {
            if (const QString obstacle = EffectStory::obstacleTo(m_withdrawal.source, effect); !obstacle.isEmpty())
                throw WithdrawalRefused(obstacle);
        }
        workspace().withdrawals().addRecords(m_withdrawal.id, m_records);
        if (isDone())
            recordEnd();
        else
            workspace().withdrawals().setProgress(m_withdrawal.id, progress());
        checkRelatives();
        storeIndexes();
        storeOtherRows();
        if (isDone() && file())
            withdrawFile(*file(), progress().days);
        m_deletions.write(m_now);
        flushTotals(workspace(), workspace().configs().read(m_state.appliedConfig), {}, m_now);
        storeChannels(effect);
        workspace().setState(m_state);
        return effect.records;
    }

private:
    void takeBack(const StoredRecord &record, bool quarantined) override
    {
        m_records.add(record.number, record.number);
        if (quarantined) {
            QuarantineRow row = workspace().quarantine().find(record.number).value();
            row.state = QuarantineState::Withdrawn;
            workspace().quarantine().save(row);
            --m_state.counts.quarantined;
        } else if (record.event && m_withdrawal.source.kind == WithdrawalKind::Reread) {
            m_sidesLeft.emplace(record.event->key.channel, record.event->side);
        }
    }

    void fileAgain(const StoredRecord &record, const Origin &origin, const Reading &reading, RecordNo number,
                   RowChange change) override
    {
        if (m_writer.isEmpty())
            m_blockStart = number;
        m_writer.add(record.raw, reading ? std::optional(reading->time) : std::nullopt);
        ++m_state.counts.records;
        if (reading) {
            Watermarks::Channel &channel = m_watermarks.channel(reading->key.channel, m_now);
            if (m_watermarks.channels().size() > kMaxChannels)
                throw WithdrawalRefused(
                    tr("Read that way, the records would name more than %L1 channels.").arg(kMaxChannels));
            if (origin.importId == 0 && !channel.side(reading->side).feeds.contains(origin.feed))
                channel.hear(reading->side, origin.feed, m_now);
            if (change != RowChange::None)
                m_deletions.notice(*reading, change);
        } else if (reading.error().isQuarantined()) {
            workspace().quarantine().save({number, origin.feed, origin.location, record.raw.line, origin.receivedAt,
                                           reading.error(), std::string(record.raw.bytes), origin.importId});
            ++m_state.counts.quarantined;
        }
    }

    void finishBlock(const Origin &origin) override
    {
        if (!m_writer.isEmpty())
            workspace().recordLog().append(m_blockStart, m_writer.finish(origin));
    }

    void amendKey(const AmendedKey &key, std::span<const CaseRow> dropped, bool losesDifference) override
    {
        Totals &books = workspace().totalsTable().pending();
        m_state.counts.duplicates += key.repeats;
        if (key.before) {
            books.countMoney(key.before->events, key.before->row.day, key.before->judgement, -1);
            workspace().keys().remove(key.before->row);
        }
        for (const CaseRow &row : dropped)
            m_desk.dropCause(row.id, m_withdrawal.id, m_now);
        if (!key.after) {
            noteRelatives(key);
            return;
        }

        KeyRow row = key.after->row;
        books.countMoney(key.after->events, row.day, key.after->judgement, +1);
        const bool startsAfresh = !key.before || losesDifference;
        stage(row, key.after->judgement, startsAfresh ? std::nullopt : std::optional(key.before->row),
              {.before = {}, .after = {}, .lastRecord = key.anchor, .arrivedAt = m_now, .streamTime = row.time});
        if (!startsAfresh && key.changes() && mayHaveCase(key.key.paymentNo))
            followCases(key, row);
        store(key, std::move(row));

        // A check for each payment of a withdrawn bill would take far longer than the withdrawal.
        if (key.before && !key.key.isRefund() && !key.after->judgement.views[Side::Channel] &&
            !mayHaveCase(key.key.paymentNo))
            noteRelatives(key);
        else
            m_checkPlanner.notice(key.key.view(), key.before ? &key.before->judgement : nullptr, key.after->judgement,
                                  key.anchor);
        for (const auto &[record, event] : key.unindexed) {
            m_keyEntries.emplace_back(hashOfKey(event->key), record);
            if (key.hasRetired)
                m_bridged.insert(record);
            for (const std::string_view id : {event->key.refundNo, event->orderNo, event->channelTxnId}) {
                if (!id.empty())
                    m_idEntries.emplace_back(hashOfId(id), record);
            }
        }
    }

    /// Taking a bill back can leave a whole day waiting, so past the limit its lone keys are left unlisted.
    void store(const AmendedKey &key, KeyRow row)
    {
        const Event &first = key.after->events.front();
        const bool mayBeUnlisted = row.stage == Stage::Waiting && isLone(key.after->events) &&
                                   key.anchor > m_endOfArchived && !mayHaveCase(key.key.paymentNo);
        if (mayBeUnlisted && ++m_waiting[row.key.channel] > m_listedKeys) {
            workspace().totalsTable().pending().countKey(row, +1);
            workspace().unlisted().add(key.anchor, first, m_now);
        } else {
            workspace().keys().replace(std::nullopt, std::move(row));
        }
    }

    /// Updates the key's case. A difference that the withdrawn records had hidden becomes a case again at once, as it
    /// has already been through its rechecks.
    void followCases(const AmendedKey &key, KeyRow &row)
    {
        const bool uncovered = key.before->row.stage == Stage::Settled && row.stage != Stage::Settled;
        std::optional<CaseRow> own = uncovered ? workspace().cases().findDifference(key.key.view()) : std::nullopt;
        if (own && (own->state != CaseState::Cleared || own->closedAt >= progress().since)) {
            row.id = key.anchor;
            row.progress = {.arrived = row.progress.arrived, .since = row.progress.since, .lastAnswer = own->basis};
            const bool standsResolved =
                own->state == CaseState::Resolved && !own->borneOut && !CaseBook::copyFigures(*own, row);
            row.stage = standsResolved ? Stage::Resolved : Stage::Suspected;
            if (standsResolved)
                return;
            m_desk.suspect(row, m_now);
        }
        m_desk.follow(row, m_now);
    }

    /// The findings of a payment and of its order's other payments may rest on a key that is gone, or that the channel
    /// no longer has.
    void noteRelatives(const AmendedKey &key)
    {
        if (key.key.isRefund())
            m_leftPayments.push_back(hashOfKey({key.key.channel, key.key.paymentNo, {}}));
        else if (const std::string &order = key.before->row.orderNo;
                 !order.empty() && !key.before->judgement.money[Side::Channel].empty())
            m_leftOrders.push_back(hashOfId(order));
    }

    void checkRelatives()
    {
        constexpr std::size_t kMostPaymentsOfAnOrder = 50;
        BatchLookup::forEachShare(workspace().database(), IndexName::Keys, m_leftPayments,
                                  [this](const BatchLookup &found) {
                                      for (const IndexEntry &entry : found.entries())
                                          workspace().checks().add(entry.record);
                                  });
        BatchLookup::forEachShare(workspace().database(), IndexName::Orders, m_leftOrders,
                                  [this](const BatchLookup &found) {
                                      for (const IndexEntry &entry : found.entries()) {
                                          if (const std::size_t payments = found.count(entry.hash);
                                              payments > 1 && payments <= kMostPaymentsOfAnOrder)
                                              workspace().checks().add(entry.record);
                                      }
                                  });
    }

    void undoComparedCase(const CaseRow &row) override
    {
        m_desk.dropCause(row.id, m_withdrawal.id, m_now);
        const std::optional<KeyRow> before =
            row.kind == CaseKind::Difference ? CaseBook(workspace()).keyOf(row) : std::nullopt;
        if (!before || before->stage == Stage::Settled)
            return;
        KeyRow after = *before;
        after.stage = Stage::Waiting;
        after.progress = {.arrived = before->progress.arrived, .since = before->progress.since, .watched = true};
        workspace().keys().replace(before, after);
    }

    void recordEnd()
    {
        m_withdrawal.state = WithdrawalState::Done;
        workspace().withdrawals().save(m_withdrawal);
        AuditDetail detail = WithdrawalDesk::describe(workspace(), m_withdrawal);
        detail.insert({{"records", std::to_string(progress().records)},
                       {"gross", formatAmounts(progress().gross)},
                       {"cases_closed", std::to_string(progress().casesClosed)},
                       {"cases_flagged", std::to_string(progress().flaggedCases.size())},
                       {"digest", workspace().withdrawals().digestOfRecords(m_withdrawal.id)}});
        workspace().audit().append(
            {{m_withdrawal.made.actor, m_now}, AuditAction::RecordsWithdrawn, m_withdrawal.subject(), detail});
    }

    /// Index entries are stored only after the scan, as adding to an index can merge away the runs that the scan reads.
    void storeIndexes()
    {
        HashIndex(workspace().database(), IndexName::Keys).add(m_keyEntries);
        HashIndex(workspace().database(), IndexName::Ids).add(m_idEntries);
        workspace().retirements().addBridged(m_bridged);
        m_checkPlanner.write(Pace::Usual);
    }

    void storeOtherRows()
    {
        OtherRows change = others();
        // A withdrawn file keeps the sums of its other rows, so that it still shows what it held.
        if (file())
            change.sums.clear();
        workspace().imports().addOthers(m_withdrawal.source.importId, change);
        reviewChargebacks(workspace(), change.chargebacks, m_now, m_withdrawal.id);
    }

    /// A comparison also opens and closes the findings of the days around it, and an earlier version does not bring
    /// those back. So once any has seen the file, all of its days have to be compared afresh.
    void voidComparisons(const ImportRow &file, const std::set<DayKey> &days)
    {

        const auto sawFile = [&](const Comparison &own) {
            return progress().records > 0 ? own.throughRecord >= progress().firstRecord : own.act.at >= file.act.at;
        };
        std::map<std::string, std::vector<Comparison>> byChannel;
        for (const DayKey &day : days)
            std::ranges::copy(workspace().comparisons().versions(day), std::back_inserter(byChannel[day.channel]));
        std::erase_if(byChannel, [&](const auto &channel) { return std::ranges::none_of(channel.second, sawFile); });
        for (const Comparison &comparison : byChannel | std::views::values | std::views::join)
            workspace().comparisons().withdraw(comparison.id, m_withdrawal.id);
    }

    void withdrawFile(const ImportRow &file, const std::set<DayKey> &days)
    {
        workspace().imports().withdraw(file.id, m_withdrawal.id);
        voidComparisons(file, days);
        for (const Coverage &coverage : file.coverage) {
            for (const Alert &alert : workspace().alerts().standing()) {
                if (alert.kind == AlertKind::FeedLoss && alert.channel == coverage.day.channel &&
                    alert.day == coverage.day.day)
                    workspace().alerts().clear(alert.id, m_now);
            }
        }
    }

    /// Removes a feed that is read again from the watermarks of any side or channel that it was wrongly configured for,
    /// so that they no longer wait for it.
    void forgetWrongSides()
    {
        const Config config = workspace().configs().latest();
        const FeedConfig *feed = config.feed(m_withdrawal.source.feed);
        if (feed == nullptr)
            return;
        for (Watermark &own : workspace().watermarks().all()) {
            const bool fits =
                feed->side.value_or(own.side) == own.side && (feed->channel.empty() || feed->channel == own.channel);
            if (fits || !m_sidesLeft.contains({own.channel, own.side}))
                continue;
            own.feeds.erase(feed->name);
            own.paces.erase(feed->name);
            workspace().watermarks().save(
                own.feeds.empty() ? Watermark{.channel = own.channel, .side = own.side, .heardAt = m_now} : own);
        }
    }

    /// Saves the watermarks, and removes each channel that the withdrawal has left without keys.
    void storeChannels(const Effect &effect)
    {
        for (const Watermark &watermark : m_watermarks.takeChanged())
            workspace().watermarks().save(watermark);
        forgetWrongSides();
        std::set<std::string> emptied;
        for (const DayKey &day : effect.days)
            emptied.insert(day.channel);
        std::erase_if(emptied, [this](const std::string &name) {
            return !workspace().totalsTable().read({name}).tallies.empty();
        });
        for (const std::string &name : emptied)
            workspace().watermarks().remove(name);
        for (const Alert &alert : workspace().alerts().standing()) {
            if (emptied.contains(alert.channel))
                workspace().alerts().clear(alert.id, m_now);
        }
    }

    Withdrawal m_withdrawal;
    Instant m_now;
    WorkspaceState m_state;
    Watermarks m_watermarks;
    CrossKeyCheckPlanner m_checkPlanner;
    Deletions m_deletions;
    CaseDesk m_desk;
    std::map<std::string, std::int64_t> m_waiting;
    std::int64_t m_listedKeys;
    RecordNo m_endOfArchived;
    RecordRanges m_records;
    /// The channels and sides that a feed's records were taken from.
    std::set<std::pair<std::string, Side>> m_sidesLeft;
    BlockWriter m_writer;
    RecordNo m_blockStart = 0;
    std::vector<IndexEntry> m_keyEntries;
    std::vector<IndexEntry> m_idEntries;
    RecordSet m_bridged;
    /// The payments that have lost a refund, and the orders that have lost a payment.
    std::vector<IndexHash> m_leftPayments;
    std::vector<IndexHash> m_leftOrders;
};

} // namespace

void carryOutStep(Workspace &workspace, Withdrawal withdrawal, std::int64_t size, Instant now)
{
    Withdrawer(workspace, std::move(withdrawal), now).carryOut(size);
}

std::int64_t carryOut(Workspace &workspace, Withdrawal withdrawal, Instant now)
{
    workspace.withdrawals().save(withdrawal);
    return Withdrawer(workspace, std::move(withdrawal), now).carryOut(WithdrawalScan::kWhole);
}

} // namespace fenhao
