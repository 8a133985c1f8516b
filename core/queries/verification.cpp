#include "core/queries/verification.h"

#include "core/base/audience.h"
#include "core/base/sha256.h"
#include "core/base/timetext.h"
#include "core/cases/caseverification.h"
#include "core/closing/days.h"
#include "core/funds/fundverification.h"
#include "core/matching/staging.h"
#include "core/queries/dayrecords.h"
#include "core/queries/plainrecount.h"
#include "core/queries/summary.h"
#include "core/store/index/hashindex.h"
#include "core/store/index/retiredindex.h"
#include "core/store/workspace.h"

#include <QCoreApplication>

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

class Verifier
{
    Q_DECLARE_TR_FUNCTIONS(Verifier)

public:
    explicit Verifier(Workspace &workspace)
        : m_workspace(workspace)
        , m_bundleDay(workspace.state().bundleDay)
        , m_onlyDay(m_bundleDay)
    {
        m_result.isOfBundle = m_bundleDay.has_value();
    }

    Verification checkChain(const std::vector<Seal> &seals)
    {
        check([this] { checkAudit(); });
        for (const Seal &seal : seals)
            check([&] { checkSeal(seal); });
        return m_result;
    }

    Verification checkAll(const std::vector<Seal> &seals, const ProgressReport &progress)
    {
        checkChain(seals);
        checkTables();
        check([&] { checkRecords(progress); });
        return m_result;
    }

    Verification checkPart(const Scope &days, const std::optional<AuditEntry> &trusted, const std::vector<Seal> &seals,
                           const ProgressReport &progress)
    {
        m_scope = days;
        m_firstEntry = trusted ? trusted->id : 1;
        m_lastTrusted = trusted ? trusted->lastRecord : 0;
        m_result.firstDay = days.firstDay;
        m_result.lastDay = days.lastDay;
        checkChain(seals);
        checkTables();
        std::set<Day> all;
        for (Day day = days.firstDay.value(); day <= days.lastDay.value(); day += std::chrono::days(1))
            all.insert(day);
        check([&] { replayDays(all, progress); });
        return m_result;
    }

    Verification checkUnarchived(const ProgressReport &progress)
    {
        const std::vector<Day> archived = m_workspace.archives().days();
        m_result.archivedDays = std::ssize(archived);
        std::set<Day> days;
        check([&] {
            const Totals stored = m_workspace.totalsTable().read();
            checkProof(stored);
            for (const auto &[key, tally] : stored.tallies) {
                if (!std::ranges::binary_search(archived, key.account.day))
                    days.insert(key.account.day);
            }
        });
        m_scope.firstDay = days.empty() ? archived.back() : *days.begin();
        m_lastTrusted = m_workspace.recordLog().endOfArchived();
        checkChain({});
        checkTables();
        check([this] { checkFile(); });
        check([&] {
            try {
                replayDays(days, progress);
            } catch (const ArchiveAway &away) {
                m_result.archiveAway = QString::fromUtf8(away.what());
            }
        });
        return m_result;
    }

private:
    /// A close in a bundle, with what the records from before it come to.
    struct SealedDay
    {
        AuditEntry close;
        Edition edition = kCurrentEdition;
        Totals books{};
    };

    /// Runs one part of the verification. An exception counts as a fault, and does not stop the other parts.
    void check(const std::function<void()> &part)
    {
        try {
            part();
        } catch (const Cancelled &) {
            throw;
        } catch (const std::exception &failure) {
            fault(QString::fromUtf8(failure.what()));
        }
    }

    void checkTables()
    {
        for (const auto part : {&Verifier::checkRecordLog, &Verifier::checkCases, &Verifier::checkImports,
                                &Verifier::checkWithdrawals, &Verifier::checkDays, &Verifier::checkFunds})
            check([this, part] { (this->*part)(); });
    }

    void fault(const QString &message) { m_result.addFault(message); }

    void checkAudit()
    {
        m_result.auditEntries = m_workspace.audit().size();
        if (const auto where = m_workspace.audit().findBreak(
                m_bundleDay ? AuditLog::Extent::Excerpt : AuditLog::Extent::Whole, m_firstEntry))
            fault(*where);
        for (std::int64_t version = 1; version <= m_workspace.configs().latestVersion(); ++version) {
            if (!m_workspace.configs().matchesAudit(version)) {
                fault(tr("configuration %1 is not the one in the audit log").arg(version));
                break;
            }
        }
        if (m_workspace.audit().count(AuditAction::ConfigSet) != m_workspace.configs().latestVersion())
            fault(tr("a configuration that the audit log records is missing"));
    }

    void checkSeal(const Seal &seal)
    {
        m_result.timeZone = m_workspace.configs().latest().timeZone();
        const std::optional<AuditEntry> entry = m_workspace.audit().find(seal.entry);
        if (!entry)
            fault(tr("the seal is of audit entry %1, which is not here").arg(seal.entry));
        else if (entry->hash != seal.hash)
            fault(tr("audit entry %1 does not have the seal’s hash: the seal is mistyped or from another workspace, or "
                     "the history up to that entry has been rewritten")
                      .arg(seal.entry));
        else
            m_result.sealed.push_back(*entry);
    }

    void checkRecordLog()
    {
        if (const std::optional<QString> where =
                m_bundleDay ? std::nullopt : m_workspace.recordLog().findBreak(m_lastTrusted))
            fault(*where);
        for (const ArchiveRow &row : m_workspace.archives().all()) {
            const std::vector<AuditEntry> entries = m_workspace.audit().about(auditSubject("archive", row.id));
            if (entries.empty() || entries.front().text("manifest") != toQString(Sha256::of(row.manifest)))
                fault(tr("%1 is not as the audit log left it").arg(row.path));
        }
    }

    void checkCases()
    {
        for (const QString &message : verifyCases(m_workspace, m_scope))
            fault(message);
    }

    void checkFunds()
    {
        for (const QString &message : verifyFunds(m_workspace, m_scope))
            fault(message);
    }

    void checkImports()
    {
        const std::vector<std::int64_t> ids = m_workspace.imports().wholeIds();
        for (const std::int64_t id : ids) {
            const ImportRow row = m_workspace.imports().read(id);
            const std::vector<AuditEntry> entries = m_workspace.audit().about(auditSubject("import", id));
            if (entries.size() != 1 || entries.front().text("sha256") != toQString(row.sha256) ||
                entries.front().text("covers") != toQString(row.describeCoverage()) ||
                (row.withdrawal && m_workspace.withdrawals().read(*row.withdrawal).source.importId != id))
                fault(tr("import %1 is not as the audit log left it").arg(id));
        }
        if (!m_bundleDay && m_workspace.audit().count(AuditAction::FileImported) != std::ssize(ids))
            fault(tr("an import that the audit log records is missing"));
    }

    void checkWithdrawals()
    {
        WithdrawalTable table = m_workspace.withdrawals();
        const std::vector<Withdrawal> done = table.all(WithdrawalState::Done);
        for (const Withdrawal &withdrawal : done) {
            const std::vector<AuditEntry> entries = m_workspace.audit().about(withdrawal.subject());
            if (entries.empty() || entries.back().text("digest") != toQString(table.digestOfRecords(withdrawal.id)) ||
                entries.back().text("import").toLongLong() != withdrawal.source.importId)
                fault(tr("withdrawal %1 is not as the audit log left it").arg(withdrawal.id));
        }
        if (m_workspace.audit().count(AuditAction::RecordsWithdrawn) != std::ssize(done) || table.hasStrayRecords())
            fault(tr("the withdrawals are not those that the audit log records"));
    }

    void checkFile()
    {
        for (const RecordNo first : m_workspace.recordLog().blocks(false))
            m_workspace.recordLog().blockOf(first);
        if (const auto verdict = m_workspace.database().value<QString>("PRAGMA quick_check(1)"); verdict != u"ok")
            fault(Database::tr("the workspace is damaged: %1").arg(verdict));
    }

    /// A day at a time keeps memory bounded, however many there are.
    void replayDays(const std::set<Day> &days, const ProgressReport &progress)
    {
        const RuleBook rules(m_workspace.configs().followed());
        const std::int64_t steps = 2 * std::ssize(days);
        for (std::int64_t step = 0; const Day day : days) {
            m_onlyDay = day;
            const std::set<RecordNo> blocks = blocksOfDay(m_workspace, day, stepOf(progress, step++, steps));
            m_result.records += replay({blocks.begin(), blocks.end()}, rules, stepOf(progress, step++, steps)).records;
        }
        m_result.replayed = summarize(m_books);
        Totals stored = m_workspace.totalsTable().read(m_scope);
        std::erase_if(stored.totals, [&days](const auto &own) { return !days.contains(own.first.day); });
        std::erase_if(stored.tallies, [&days](const auto &own) { return !days.contains(own.first.account.day); });
        checkTotals(stored);
    }

    void checkDays()
    {
        std::int64_t comparisons = 0;
        for (const DayKey &day : m_workspace.comparisons().comparedDays(ComparisonTable::Versions::All)) {
            QStringList logged;
            bool closed = false;
            for (const AuditEntry &entry : m_workspace.audit().about(day.subject())) {
                closed = entry.action == AuditAction::DayClosed;
                if (entry.action == AuditAction::DayCompared)
                    logged << entry.text("figures");
            }
            QStringList stored;
            for (const Comparison &comparison : m_workspace.comparisons().versions(day, ComparisonTable::Versions::All))
                stored << toQString(comparison.figures.toText());
            comparisons += stored.size();
            if (stored != logged || closed != m_workspace.comparisons().closing(day).has_value())
                fault(tr("%1 is not as the audit log left it").arg(toQString(day.subject())));
        }
        if (!m_bundleDay && m_workspace.audit().count(AuditAction::DayCompared) != comparisons)
            fault(tr("a comparison that the audit log records is missing"));
    }

    RecordCounts replay(const std::vector<RecordNo> &blocks, const RuleBook &rules, const ProgressReport &progress)
    {
        if (blocks.empty())
            return {};
        PlainRecount plain(m_workspace, rules.config(), blocks, m_onlyDay);
        // Each key of a bundle also counts towards its sealed totals, so none is plain.
        const RecordCounts counts = Replay::runOnEveryCore(
            m_workspace, blocks,
            [&](std::size_t worker, auto events, auto tags) {
                return !m_bundleDay && plain.count(worker, events, tags);
            },
            [&](auto events, auto tags) { checkKey(events, tags, rules); },
            [this](const StoredRecord &record) { checkRejected(record); }, progress);
        const PlainRecount::Sums sums = plain.finish(m_books);
        m_result.keys += sums.keys;
        m_storedKeys += sums.unlistedKeys;
        m_indexDigest += sums.indexDigest;
        return counts;
    }

    void checkRecords(const ProgressReport &progress)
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
                m_indexDigest -=
                    withdrawn->contains(entry.record) || repeats.contains(entry.record) ? 0 : digestOf(entry);
            });
        };
        subtractEntries(m_workspace.database());
        RetiredIndex(m_workspace.database(), m_workspace.archives()).forEachFile(subtractEntries);
        if (!m_bundleDay && m_chargebacks != m_workspace.chargebacks().all())
            fault(tr("the chargebacks are not those that the journal has"));
        if (m_indexDigest != 0)
            fault(tr("the key index does not match the journal"));
        checkTotals(m_workspace.totalsTable().read());
        for (const auto &[channel, sealed] : m_sealedDays) {
            if (toQString(sealedTotals(sealed.books, channel)) != sealed.close.text("totals"))
                fault(
                    tr("%1: the records do not give the totals that were sealed").arg(toQString(sealed.close.subject)));
        }
    }

    /// A bundle lacks the record log's hash links, so only the totals tie its records to the seal.
    void findSealedDays(const RuleBook &rules)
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
                m_sealedDays.emplace(closing.day.channel, SealedDay{close, m_workspace.configs().edition(
                                                                               close.text("config").toLongLong())});
        }
    }

    void countAsSealed(std::span<const Event> events, std::span<const KeySorter::Tag> tags, const RuleBook &rules)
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

    void compare(const QString &what, std::int64_t stored, std::int64_t counted)
    {
        if (stored != counted) {
            fault(tr("%1: the workspace says %2, but the journal gives %3")
                      .arg(what, QString::number(stored), QString::number(counted)));
        }
    }

    void checkRejected(const StoredRecord &record)
    {
        if (!record.event && !record.event.error().isQuarantined()) {
            if (record.event.error().flaw == Flaw::Chargeback)
                ++m_chargebacks[Chargeback::of(record.event.error())];
            return;
        }
        const std::optional<QuarantineRow> row = m_workspace.quarantine().find(record.number);
        if (!row || row->raw != record.raw.bytes)
            fault(tr("record %1 cannot be read, but is not in quarantine as it came").arg(record.number));
    }

    /// A key may keep its verdict of the first edition only until a new record comes for it under a later edition.
    Judgement judgementOf(std::span<const Event> events, std::span<const KeySorter::Tag> tags, const RuleBook &rules,
                          const std::optional<KeyRow> &stored) const
    {
        const ChannelConfig &channel = rules.channel(events.front().key.channel);
        if (m_bundleDay && rules.config().edition == Edition::First)
            return judge(events, channel, Edition::First);
        const auto isOld = [](const KeySorter::Tag &tag) {
            return tag.repeat || (tag.flags & Replay::kOfFirstEdition) != 0;
        };
        return std::ranges::all_of(tags, isOld) ? judgeAsStored(events, channel, stored) : judge(events, channel);
    }

    void checkKey(std::span<const Event> events, std::span<const KeySorter::Tag> tags, const RuleBook &rules)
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
            fault(tr("%1 is %2, but is not listed").arg(nameOfKey(row.key), toQString(nameOf(row.outcome.verdict))));
        }
        m_books.countMoney(events, row.day, judgement, +1);
        m_books.countKey(row, +1);
    }

    void checkRow(const KeyRow &row, const KeyRow &stored)
    {
        if (stored.outcome != row.outcome || stored.day != row.day) {
            fault(tr("%1: the stored verdict or figures are not those that its records give (%2)")
                      .arg(nameOfKey(row.key), toQString(nameOf(row.outcome.verdict))));
        }
        bool fits = settles(row.outcome.verdict) == (stored.stage == Stage::Settled);
        if (stored.stage == Stage::Suspected || stored.stage == Stage::Resolved) {
            const std::optional<CaseRow> own = m_workspace.cases().findDifference(row.key.view());
            fits =
                fits && own && own->state == (stored.stage == Stage::Suspected ? CaseState::Open : CaseState::Resolved);
        }
        if (!fits)
            fault(tr("%1: stage %2 does not fit its verdict or its case")
                      .arg(nameOfKey(row.key), toQString(nameOf(stored.stage))));
    }

    void checkTotals(const Totals &stored)
    {
        for (const TotalsKey &account : differences(stored.totals, m_books.totals))
            fault(tr("%1: the stored totals are not the sum of the records").arg(nameOfAccount(account)));
        for (const TallyKey &key : differences(stored.tallies, m_books.tallies)) {
            fault(tr("%1: the stored tally of %2 keys is wrong")
                      .arg(nameOfAccount(key.account), toQString(nameOf(key.verdict))));
        }
        checkProof(stored);
    }

    void checkProof(const Totals &stored)
    {
        for (const Bridge &bridge : summarize(stored).bridges) {
            if (bridge.unexplained() != 0) {
                fault(tr("%1: the totals are off by %2 %3")
                          .arg(toQString(bridge.channel), toQString(bridge.money(bridge.unexplained()).toString()),
                               toQString(bridge.currency.code())));
            }
        }
    }

    Workspace &m_workspace;
    std::optional<Day> m_bundleDay;
    /// The keys of other days only share blocks with this one's, and may lack some of their records.
    std::optional<Day> m_onlyDay;
    Scope m_scope;
    /// The chains are checked from this audit entry on, and from after this record.
    std::int64_t m_firstEntry = 1;
    RecordNo m_lastTrusted = 0;
    std::map<std::string, SealedDay, std::less<>> m_sealedDays;
    Verification m_result;
    Totals m_books;
    Chargebacks m_chargebacks;
    std::int64_t m_storedKeys = 0;
    std::uint64_t m_indexDigest = 0;
};

} // namespace

Verification verifyWorkspace(Workspace &workspace, const ProgressReport &progress, const std::vector<Seal> &seals)
{
    return Verifier(workspace).checkAll(seals, progress);
}

Verification verifyPart(Workspace &workspace, const VerifiedPart &part, std::vector<Seal> seals, Instant now,
                        const ProgressReport &progress)
{
    constexpr std::chrono::days kMostDays(3660);
    Scope days{{}, part.firstDay, part.lastDay};
    std::optional<AuditEntry> trusted;
    if (part.since) {
        seals.push_back(*part.since);
        trusted = workspace.audit().find(part.since->entry);
        if (!trusted || trusted->hash != part.since->hash)
            return verifyChain(workspace, seals);
        const std::optional<Day> sealed = trusted->action == AuditAction::DayClosed
                                              ? parseDay(toQString(trusted->subject).section(u' ', 1, 1).toStdString())
                                              : std::nullopt;
        if (!days.firstDay && sealed)
            days.firstDay = *sealed + std::chrono::days(1);
    }
    if (!days.firstDay)
        throw Failure(Verifier::tr("Say from which day on to verify.") + optionHint("--from"));
    // It is already tomorrow in some channels' zones.
    if (!days.lastDay)
        days.lastDay = std::max(*days.firstDay, Zone("UTC").dayOf(now + std::chrono::hours(14)));
    if (days.lastDay < days.firstDay || *days.lastDay - *days.firstDay >= kMostDays)
        throw Failure(Verifier::tr("The last day has to be on or after the first, and within ten years of it."));
    return Verifier(workspace).checkPart(days, trusted, seals, progress);
}

Verification verifyUnarchived(Workspace &workspace, const ProgressReport &progress)
{
    Verifier verifier(workspace);
    return workspace.archives().days().empty() ? verifier.checkAll({}, progress) : verifier.checkUnarchived(progress);
}

Verification verifyChain(Workspace &workspace, const std::vector<Seal> &seals)
{
    return Verifier(workspace).checkChain(seals);
}

} // namespace fenhao
