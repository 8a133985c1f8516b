#include "core/queries/verification.h"

#include "core/base/audience.h"
#include "core/base/timetext.h"
#include "core/cases/caseverification.h"
#include "core/funds/fundverification.h"
#include "core/queries/recordverifier.h"
#include "core/queries/trailverifier.h"
#include "core/store/workspace.h"

#include <QCoreApplication>

namespace fenhao {
namespace {

class Verifier
{
    Q_DECLARE_TR_FUNCTIONS(Verifier)

public:
    explicit Verifier(Workspace &workspace)
        : m_workspace(workspace)
    {
        m_result.isOfBundle = workspace.state().bundleDay.has_value();
    }

    Verification checkChain(const std::vector<Seal> &seals)
    {
        check([this] { m_trail.checkAudit(m_firstEntry); });
        for (const Seal &seal : seals)
            check([&] { m_trail.checkSeal(seal); });
        return m_result;
    }

    Verification checkAll(const std::vector<Seal> &seals, const ProgressReport &progress)
    {
        checkChain(seals);
        checkTables();
        check([&] { m_records.checkAll(progress); });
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
        check([&] { m_records.checkDays(all, m_scope, progress); });
        return m_result;
    }

    Verification checkUnarchived(const ProgressReport &progress)
    {
        const std::vector<Day> archived = m_workspace.archives().days();
        m_result.archivedDays = std::ssize(archived);
        std::set<Day> days;
        check([&] {
            const Totals stored = m_workspace.totalsTable().read();
            m_records.checkProof(stored);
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
                m_records.checkDays(days, m_scope, progress);
            } catch (const ArchiveAway &away) {
                m_result.archiveAway = QString::fromUtf8(away.what());
            }
        });
        return m_result;
    }

private:
    /// Runs one part of the verification. An exception counts as a fault, and does not stop the other parts.
    void check(const std::function<void()> &part)
    {
        try {
            part();
        } catch (const Cancelled &) {
            throw;
        } catch (const std::exception &failure) {
            m_result.addFault(QString::fromUtf8(failure.what()));
        }
    }

    void checkTables()
    {
        check([this] { m_trail.checkRecordLog(m_lastTrusted); });
        check([this] { addFaults(verifyCases(m_workspace, m_scope)); });
        check([this] { m_trail.checkImports(); });
        check([this] { m_trail.checkWithdrawals(); });
        check([this] { m_trail.checkDays(); });
        check([this] { addFaults(verifyFunds(m_workspace, m_scope)); });
    }

    void addFaults(const QStringList &messages)
    {
        for (const QString &message : messages)
            m_result.addFault(message);
    }

    void checkFile()
    {
        for (const RecordNo first : m_workspace.recordLog().blocks(false))
            m_workspace.recordLog().blockOf(first);
        if (const auto verdict = m_workspace.database().value<QString>("PRAGMA quick_check(1)"); verdict != u"ok")
            m_result.addFault(Database::tr("the workspace is damaged: %1").arg(verdict));
    }

    Workspace &m_workspace;
    Scope m_scope;
    /// The chains are checked from this audit entry on, and from after this record.
    std::int64_t m_firstEntry = 1;
    RecordNo m_lastTrusted = 0;
    Verification m_result;
    TrailVerifier m_trail{m_workspace, m_result};
    RecordVerifier m_records{m_workspace, m_result};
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
