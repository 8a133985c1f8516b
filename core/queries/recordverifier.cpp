#include "core/queries/recordverifier.h"

#include "core/base/timetext.h"
#include "core/closing/days.h"
#include "core/queries/dayrecords.h"
#include "core/queries/plainrecount.h"
#include "core/queries/summary.h"
#include "core/store/index/hashindex.h"
#include "core/store/index/retiredindex.h"

namespace fenhao {
namespace {

QString nameOfKey(const Key &key)
{
    return toQString(key.channel + ' ' + key.paymentNo + (key.isRefund() ? ' ' + key.refundNo : ""));
}

QString nameOfAccount(const TotalsKey &account)
{
    return toQString(account.channel + ' ' + formatDay(account.day) + ' ' + std::string(account.currency.code()));
}

/// The keys under which two maps differ, taking a missing value for zero.
template <typename Map>
std::vector<typename Map::key_type> differences(Map one, Map other)
{
    for (const auto &entry : other)
        one[entry.first];
    std::vector<typename Map::key_type> keys;
    for (const auto &[key, value] : one) {
        if (value != other[key])
            keys.push_back(key);
    }
    return keys;
}

} // namespace

RecordVerifier::RecordVerifier(Workspace &workspace, Verification &result)
    : m_workspace(workspace)
    , m_result(result)
    , m_bundleDay(workspace.state().bundleDay)
    , m_onlyDay(m_bundleDay)
{}

void RecordVerifier::checkAll(const ProgressReport &progress)
{
    const WorkspaceState state = m_workspace.state();
    const RuleBook rules(m_workspace.configs().followed());
    findSealedDays(rules);
    const RecordCounts counts = replay(m_workspace.recordLog().blocks(), rules, progress);
    m_result.records = counts.records;
    m_result.replayed = summarize(m_books);
    m_result.replayed.counts = counts;

    compare(tr("records"), state.counts.records, counts.records);
    compare(tr("repeats"), state.counts.duplicates, counts.duplicates);
    compare(tr("quarantined records"), state.counts.quarantined, counts.quarantined);
    compare(tr("rows in quarantine"), m_workspace.quarantine().count({.states = kCountedAsQuarantined}),
            counts.quarantined);
    compare(tr("listed keys"), m_workspace.keys().size(), m_storedKeys);
    const std::shared_ptr<const RecordRanges> withdrawn = m_workspace.recordLog().withdrawn();
    const RecordSet repeats = m_workspace.retirements().indexedRepeats();
    const auto subtractEntries = [&](Database &database) {
        forEachInIndex(database, IndexName::Keys, [&](const IndexEntry &entry) {
            m_indexDigest -= withdrawn->contains(entry.record) || repeats.contains(entry.record) ? 0 : digestOf(entry);
        });
    };
    subtractEntries(m_workspace.database());
    RetiredIndex(m_workspace.database(), m_workspace.archives()).forEachFile(subtractEntries);
    if (!m_bundleDay && m_chargebacks != m_workspace.chargebacks().all())
        m_result.addFault(tr("the chargebacks are not those that the journal has"));
    if (m_indexDigest != 0)
        m_result.addFault(tr("the key index does not match the journal"));
    checkTotals(m_workspace.totalsTable().read());
    for (const auto &[channel, sealed] : m_sealedDays) {
        if (toQString(sealedTotals(sealed.books, channel)) != sealed.close.text("totals"))
            m_result.addFault(
                tr("%1: the records do not give the totals that were sealed").arg(toQString(sealed.close.subject)));
    }
}

// A day at a time keeps memory bounded, however many there are.
void RecordVerifier::checkDays(const std::set<Day> &days, const Scope &scope, const ProgressReport &progress)
{
    const RuleBook rules(m_workspace.configs().followed());
    const std::int64_t steps = 2 * std::ssize(days);
    for (std::int64_t step = 0; const Day day : days) {
        m_onlyDay = day;
        const std::set<RecordNo> blocks = blocksOfDay(m_workspace, day, stepOf(progress, step++, steps));
        m_result.records += replay({blocks.begin(), blocks.end()}, rules, stepOf(progress, step++, steps)).records;
    }
    m_result.replayed = summarize(m_books);
    Totals stored = m_workspace.totalsTable().read(scope);
    std::erase_if(stored.totals, [&days](const auto &own) { return !days.contains(own.first.day); });
    std::erase_if(stored.tallies, [&days](const auto &own) { return !days.contains(own.first.account.day); });
    checkTotals(stored);
}

void RecordVerifier::checkProof(const Totals &stored)
{
    for (const Bridge &bridge : summarize(stored).bridges) {
        if (bridge.unexplained() != 0) {
            m_result.addFault(tr("%1: the totals are off by %2 %3")
                                  .arg(toQString(bridge.channel),
                                       toQString(bridge.money(bridge.unexplained()).toString()),
                                       toQString(bridge.currency.code())));
        }
    }
}

RecordCounts RecordVerifier::replay(const std::vector<RecordNo> &blocks, const RuleBook &rules,
                                    const ProgressReport &progress)
{
    if (blocks.empty())
        return {};
    PlainRecount plain(m_workspace, rules.config(), blocks, m_onlyDay);
    // PlainRecount is a shortcut that spares simple keys checkKey(). An evidence bundle cannot take it, because only
    // checkKey() adds a key to the totals that are compared with the seal.
    const RecordCounts counts = Replay::runOnEveryCore(
        m_workspace, blocks,
        [&](std::size_t worker, auto events, auto tags) { return !m_bundleDay && plain.count(worker, events, tags); },
        [&](auto events, auto tags) { checkKey(events, tags, rules); },
        [this](const StoredRecord &record) { checkRejected(record); }, progress);
    const PlainRecount::Sums sums = plain.finish(m_books);
    m_result.keys += sums.keys;
    m_storedKeys += sums.unlistedKeys;
    m_indexDigest += sums.indexDigest;
    return counts;
}

// A bundle lacks the record log's hash links, so only the totals tie its records to the seal.
void RecordVerifier::findSealedDays(const RuleBook &rules)
{
    for (const Closing &closing : m_bundleDay ? m_workspace.comparisons().closings() : std::vector<Closing>()) {
        const std::vector<AuditEntry> history = m_workspace.audit().about(closing.day.subject());
        const AuditEntry &close = history.at(history.size() - 1);
        const ChannelConfig then =
            m_workspace.configs().read(close.text("config").toLongLong()).channel(closing.day.channel);
        const ChannelConfig &now = rules.channel(closing.day.channel);
        const Day day = closing.day.day;
        if (Calendar(then).startOf(day) == rules.calendar(now).startOf(day) &&
            Calendar(then).endOf(day) == rules.calendar(now).endOf(day))
            m_sealedDays.emplace(closing.day.channel,
                                 SealedDay{close, m_workspace.configs().edition(close.text("config").toLongLong())});
    }
}

void RecordVerifier::countAsSealed(std::span<const Event> events, std::span<const KeySorter::Tag> tags,
                                   const RuleBook &rules)
{
    const auto sealed = m_sealedDays.find(events.front().key.channel);
    if (sealed == m_sealedDays.end() || tags.front().record > sealed->second.close.lastRecord)
        return;
    const auto later = std::ranges::upper_bound(tags, sealed->second.close.lastRecord, {}, &KeySorter::Tag::record);
    events = events.first(static_cast<std::size_t>(later - tags.begin()));
    const ChannelConfig &channel = rules.channel(sealed->first);
    const Judgement judgement = judge(events, channel, sealed->second.edition);
    if (const Day day = rules.calendar(channel).dayOf(judgement.time); day == m_bundleDay)
        sealed->second.books.countMoney(events, day, judgement, +1);
}

void RecordVerifier::compare(const QString &what, std::int64_t stored, std::int64_t counted)
{
    if (stored != counted) {
        m_result.addFault(tr("%1: the workspace says %2, but the journal gives %3")
                              .arg(what, QString::number(stored), QString::number(counted)));
    }
}

void RecordVerifier::checkRejected(const StoredRecord &record)
{
    if (!record.event && !record.event.error().isQuarantined()) {
        if (record.event.error().flaw == Flaw::Chargeback)
            ++m_chargebacks[Chargeback::of(record.event.error())];
        return;
    }
    const std::optional<QuarantineRow> row = m_workspace.quarantine().find(record.number);
    if (!row || row->raw != record.raw.bytes)
        m_result.addFault(tr("record %1 cannot be read, but is not in quarantine as it came").arg(record.number));
}

// A key may keep its verdict of the first edition only until a new record comes for it under a later edition.
Judgement RecordVerifier::judgementOf(std::span<const Event> events, std::span<const KeySorter::Tag> tags,
                                      const RuleBook &rules, const std::optional<KeyRow> &stored) const
{
    const ChannelConfig &channel = rules.channel(events.front().key.channel);
    if (m_bundleDay && rules.config().edition == Edition::First)
        return judge(events, channel, Edition::First);
    const auto isOld = [](const KeySorter::Tag &tag) {
        return tag.repeat || (tag.flags & Replay::kOfFirstEdition) != 0;
    };
    return std::ranges::all_of(tags, isOld) ? judgeAsStored(events, channel, stored) : judge(events, channel);
}

void RecordVerifier::checkKey(std::span<const Event> events, std::span<const KeySorter::Tag> tags,
                              const RuleBook &rules)
{
    countAsSealed(events, tags, rules);
    const KeyView key = events.front().key;

    const ChannelConfig &channel = rules.channel(key.channel);
    const std::vector<RecordNo> indexed = Replay::indexedRecords(tags);
    const std::optional<KeyRow> stored = m_workspace.keys().find(key, indexed);
    const Judgement judgement = judgementOf(events, tags, rules, stored);
    KeyRow row = rowOf(key, judgement, rules.calendar(channel));
    if (row.day != m_onlyDay.value_or(row.day))
        return;
    ++m_result.keys;
    for (const RecordNo record : indexed)
        m_indexDigest += digestOf({hashOfKey(key), record});

    if (stored) {
        ++m_storedKeys;
        checkRow(row, *stored);
        row.stage = stored->stage;
        row.late = stored->late;
    } else if (row.needsStoring()) {
        m_result.addFault(
            tr("%1 is %2, but is not listed").arg(nameOfKey(row.key), toQString(nameOf(row.outcome.verdict))));
    }
    m_books.countMoney(events, row.day, judgement, +1);
    m_books.countKey(row, +1);
}

void RecordVerifier::checkRow(const KeyRow &row, const KeyRow &stored)
{
    if (stored.outcome != row.outcome || stored.day != row.day) {
        m_result.addFault(tr("%1: the stored verdict or figures are not those that its records give (%2)")
                              .arg(nameOfKey(row.key), toQString(nameOf(row.outcome.verdict))));
    }
    bool fits = settles(row.outcome.verdict) == (stored.stage == Stage::Settled);
    if (stored.stage == Stage::Suspected || stored.stage == Stage::Resolved) {
        const std::optional<CaseRow> own = m_workspace.cases().findDifference(row.key.view());
        fits = fits && own && own->state == (stored.stage == Stage::Suspected ? CaseState::Open : CaseState::Resolved);
    }
    if (!fits)
        m_result.addFault(tr("%1: stage %2 does not fit its verdict or its case")
                              .arg(nameOfKey(row.key), toQString(nameOf(stored.stage))));
}

void RecordVerifier::checkTotals(const Totals &stored)
{
    for (const TotalsKey &account : differences(stored.totals, m_books.totals))
        m_result.addFault(tr("%1: the stored totals are not the sum of the records").arg(nameOfAccount(account)));
    for (const TallyKey &key : differences(stored.tallies, m_books.tallies)) {
        m_result.addFault(tr("%1: the stored tally of %2 keys is wrong")
                              .arg(nameOfAccount(key.account), toQString(nameOf(key.verdict))));
    }
    checkProof(stored);
}

} // namespace fenhao
