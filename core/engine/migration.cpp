#include "core/engine/migration.h"

#include "core/base/logging.h"
#include "core/base/platform/fileaccess.h"
#include "core/cases/casebook.h"
#include "core/cases/finder.h"
#include "core/engine/verdictwriter.h"
#include "core/engine/withdrawer.h"
#include "core/imports/withdrawalscan.h"
#include "core/matching/staging.h"
#include "core/model/eventcodec.h"
#include "core/model/pieces.h"
#include "core/store/replay.h"
#include "core/store/schema.h"
#include "core/store/sqlite/runlock.h"
#include "core/store/workspace.h"

#include <QFile>

namespace fenhao {
namespace {

class OldVerdicts
{
public:
    OldVerdicts(Workspace &workspace, Instant now)
        : m_workspace(workspace)
        , m_now(now)
        , m_finder(workspace)
        , m_rules(m_finder.config())
        , m_verdictWriter(workspace, m_rules)
    {}

    std::int64_t correct(const ProgressReport &progress)
    {
        const KeySorter::Visit look = [this](std::span<const Event> events, std::span<const KeySorter::Tag>) {
            // The editions judge a key alike unless a side has parts, several orders or a revocation.
            if (!needsPieces(events, Side::Business) && !needsPieces(events, Side::Channel))
                return;
            try {
                correct(events.front().key);
            } catch (const ArchiveAway &) {
                // The key keeps its old verdict until its next event.
                return;
            }
        };
        Replay::run(m_workspace, blocksOfOpenDays(), look, {}, progress);
        flushTotals(m_workspace, m_rules.config(), {}, m_now);
        return m_corrected;
    }

private:
    /// An archived day's records are needed only if it has been reopened.
    std::vector<RecordNo> blocksOfOpenDays()
    {
        RecordLog &recordLog = m_workspace.recordLog();
        std::vector<RecordNo> blocks = recordLog.blocks(false);
        for (const DayKey &day : m_workspace.comparisons().comparedDays(ComparisonTable::Versions::All)) {
            if (m_workspace.comparisons().closing(day) || m_workspace.archives().pathOf(day.day).isEmpty())
                continue;
            const Calendar &calendar = m_rules.calendar(m_rules.channel(day.channel));
            std::ranges::copy_if(
                recordLog.between(calendar.startOf(day.day), calendar.endOf(day.day)), std::back_inserter(blocks),
                [&recordLog](RecordNo first) { return attempt([&] { return recordLog.blockOf(first); }).has_value(); });
        }
        std::ranges::sort(blocks);
        blocks.erase(std::unique(blocks.begin(), blocks.end()), blocks.end());
        return blocks;
    }

    void correct(KeyView key)
    {
        const std::vector<RecordNo> candidates = m_finder.records(IndexName::Keys, hashOfKey(key));
        std::string packed;
        RecordNo last = 0;
        m_finder.reader().visitKey(key, candidates, [&](const StoredRecord &record) {
            eventcodec::appendFacts(packed, *record.event);
            last = record.number;
        });
        const std::vector<Event> events = eventcodec::takeAllFacts(packed, key);

        const ChannelConfig &channel = m_rules.channel(key.channel);
        const std::optional<KeyRow> stored = m_workspace.keys().find(key, candidates);
        const Judgement old = judgeAsStored(events, channel, stored);
        const auto isClosed = [&](const Judgement &judgement) {
            const DayKey day{std::string(key.channel), m_rules.calendar(channel).dayOf(judgement.time)};
            return m_workspace.comparisons().closing(day).has_value();
        };
        if (old.edition == kCurrentEdition || isClosed(old) || isClosed(judge(events, channel)))
            return;
        m_verdictWriter.file({events, events, hashOfKey(key), last, m_now, old.time, stored ? stored->id : 0}, m_now);
        m_workspace.checks().add(last);
        ++m_corrected;
    }

    Workspace &m_workspace;
    Instant m_now;
    Finder m_finder;
    RuleBook m_rules;
    VerdictWriter m_verdictWriter;
    std::int64_t m_corrected = 0;
};

/// Reads again those of a file's rows that the first edition misread, unless they are of a closed day.
std::int64_t correctFile(Workspace &workspace, const ImportRow &file, Instant now)
{
    const auto isClosed = [&workspace](const Coverage &own) {
        return workspace.comparisons().closing(own.day).has_value();
    };
    const std::vector<RecordNo> blocks = workspace.recordLog().imported(file.id);
    if (file.withdrawal || blocks.empty() || std::ranges::all_of(file.coverage, isClosed))
        return 0;
    const Withdrawal correction{.source = {WithdrawalKind::Correction, file.id}, .made = {{}, now}};
    try {
        if (workspace.configs().edition(workspace.recordLog().blockOf(blocks.front())->origin.configVersion) !=
            Edition::First)
            return 0;
        if (const Effect effect = WithdrawalScan(workspace, correction.source).run({});
            effect.records == 0 || !effect.closedDays.empty())
            return 0;
    } catch (const ArchiveAway &) {
        return 0;
    }
    return carryOut(workspace, correction, now);
}

/// Format 1 did not store a bill's merchant accounts, so they are recovered from its rows. Only each channel's first
/// bill that names any is needed.
void noteAccounts(Workspace &workspace)
{
    EventReader reader(workspace.configs().latest());
    std::set<std::string> known;
    std::vector<Coverage> bills = workspace.imports().coverage();
    std::erase_if(bills, [](const Coverage &own) { return own.side != Side::Channel; });
    std::ranges::sort(bills, {}, &Coverage::importId);
    for (const Coverage &bill : bills) {
        const std::vector<RecordNo> blocks =
            known.contains(bill.day.channel) ? std::vector<RecordNo>() : workspace.recordLog().imported(bill.importId);
        // A block that is out of reach or damaged must not keep the workspace from opening.
        const auto block = attempt([&] { return workspace.recordLog().blockOf(blocks.at(0)); });
        if (!block)
            continue;
        std::set<std::string> accounts;
        for (const RawRecord &record : (*block)->records) {
            if (reader.read(record, (*block)->origin) && !reader.lastAccount().empty())
                accounts.insert(reader.lastAccount());
        }
        workspace.imports().setAccounts(bill.importId, accounts);
        if (!accounts.empty())
            known.insert(bill.day.channel);
    }
}

/// Format 1 left a workspace readable by everyone. One that someone has opened up further is shared on purpose.
void makePrivate(const QString &path)
{
    if (QFile::permissions(path).testAnyFlags(QFile::WriteGroup | QFile::WriteOther))
        return;
    for (const char *ending : {"", "-wal", "-shm"}) {
        QFile file(path + QLatin1String(ending));
        restrictAccess(file, path);
    }
}

void migrateFromFormatOne(Workspace &workspace, const AuditStamp &act, const ProgressReport &progress,
                          AuditDetail &detail)
{
    WorkspaceState state = workspace.state();
    const bool applied = state.appliedConfig == workspace.configs().latestVersion();
    workspace.configs().addInCurrentEdition({{}, act.at});
    state.appliedConfig = applied ? workspace.configs().latestVersion() : state.appliedConfig;
    workspace.setState(state);

    noteAccounts(workspace);
    const Corrections made = correctOpenDays(workspace, act.at, progress);
    // Format 1 did not log a change in an open case's amount.
    workspace.cases().forEach({.states = {CaseState::Open}},
                              [&](const CaseRow &row) { CaseBook(workspace).logFigures(row, act.at); });
    detail["rows_read_again"] = std::to_string(made.rows);
    detail["keys_judged_again"] = std::to_string(made.keys);
}

} // namespace

void migrateWorkspace(const QString &path, const AuditStamp &act, const ProgressReport &progress)
{
    Workspace workspace(path, Workspace::Formats::AlsoOlder);
    if (formatOf(workspace.database()) == kWorkspaceFormat)
        return;
    // Another program may be migrating it, which takes about as long as verifying does.
    workspace.database().setPatience([](Duration waited) { return waited < std::chrono::hours(1); });
    workspace.write([&] {
        const int format = formatOf(workspace.database());
        if (format == kWorkspaceFormat)
            return;
        if (const std::optional<qint64> process = RunLock::holder(path)) {
            workspace.database().refuse(Database::tr("an older Fenhao is running this workspace (process %1). Stop it, "
                                                     "so that this one can migrate the workspace")
                                            .arg(*process));
        }
        upgradeSchema(workspace.database(), format);
        AuditDetail detail{{"from", std::to_string(format)}, {"to", std::to_string(kWorkspaceFormat)}};
        migrateFromFormatOne(workspace, act, progress, detail);
        workspace.audit().append({act, AuditAction::WorkspaceMigrated, "workspace", detail});
    });
    qCInfo(logStore) << "has migrated a workspace to format" << kWorkspaceFormat;
    makePrivate(path);
}

Corrections correctOpenDays(Workspace &workspace, Instant now, const ProgressReport &progress)
{
    workspace.withdrawals().setOldVerdictsDue(false);
    Corrections made;
    const std::vector<std::int64_t> imports = workspace.imports().wholeIds();
    for (std::size_t i = 0; i < imports.size(); ++i) {
        stepOf(progress, 0, 2)(static_cast<std::int64_t>(i), std::ssize(imports));
        made.rows += correctFile(workspace, workspace.imports().read(imports[i]), now);
    }
    made.keys = OldVerdicts(workspace, now).correct(stepOf(progress, 1, 2));
    return made;
}

} // namespace fenhao
