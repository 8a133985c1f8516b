#include "core/queries/trailverifier.h"

#include "core/base/sha256.h"

namespace fenhao {

void TrailVerifier::checkAudit(std::int64_t firstEntry)
{
    m_result.auditEntries = m_workspace.audit().size();
    if (const auto where = m_workspace.audit().findBreak(
            m_result.isOfBundle ? AuditLog::Extent::Excerpt : AuditLog::Extent::Whole, firstEntry))
        m_result.addFault(*where);
    for (std::int64_t version = 1; version <= m_workspace.configs().latestVersion(); ++version) {
        if (!m_workspace.configs().matchesAudit(version)) {
            m_result.addFault(tr("configuration %1 is not the one in the audit log").arg(version));
            break;
        }
    }
    if (m_workspace.audit().count(AuditAction::ConfigSet) != m_workspace.configs().latestVersion())
        m_result.addFault(tr("a configuration that the audit log records is missing"));
}

void TrailVerifier::checkSeal(const Seal &seal)
{
    m_result.timeZone = m_workspace.configs().latest().timeZone();
    const std::optional<AuditEntry> entry = m_workspace.audit().find(seal.entry);
    if (!entry)
        m_result.addFault(tr("the seal is of audit entry %1, which is not here").arg(seal.entry));
    else if (entry->hash != seal.hash)
        m_result.addFault(
            tr("audit entry %1 does not have the seal’s hash: the seal is mistyped or from another workspace, or "
               "the history up to that entry has been rewritten")
                .arg(seal.entry));
    else
        m_result.sealed.push_back(*entry);
}

void TrailVerifier::checkRecordLog(RecordNo lastTrusted)
{
    if (const std::optional<QString> where =
            m_result.isOfBundle ? std::nullopt : m_workspace.recordLog().findBreak(lastTrusted))
        m_result.addFault(*where);
    for (const ArchiveRow &row : m_workspace.archives().all()) {
        const std::vector<AuditEntry> entries = m_workspace.audit().about(auditSubject("archive", row.id));
        if (entries.empty() || entries.front().text("manifest") != toQString(Sha256::of(row.manifest)))
            m_result.addFault(tr("%1 is not as the audit log left it").arg(row.path));
    }
}

void TrailVerifier::checkImports()
{
    const std::vector<std::int64_t> ids = m_workspace.imports().wholeIds();
    for (const std::int64_t id : ids) {
        const ImportRow row = m_workspace.imports().read(id);
        const std::vector<AuditEntry> entries = m_workspace.audit().about(auditSubject("import", id));
        if (entries.size() != 1 || entries.front().text("sha256") != toQString(row.sha256) ||
            entries.front().text("covers") != toQString(row.describeCoverage()) ||
            (row.withdrawal && m_workspace.withdrawals().read(*row.withdrawal).source.importId != id))
            m_result.addFault(tr("import %1 is not as the audit log left it").arg(id));
    }
    if (!m_result.isOfBundle && m_workspace.audit().count(AuditAction::FileImported) != std::ssize(ids))
        m_result.addFault(tr("an import that the audit log records is missing"));
}

void TrailVerifier::checkWithdrawals()
{
    WithdrawalTable table = m_workspace.withdrawals();
    const std::vector<Withdrawal> done = table.all(WithdrawalState::Done);
    for (const Withdrawal &withdrawal : done) {
        const std::vector<AuditEntry> entries = m_workspace.audit().about(withdrawal.subject());
        if (entries.empty() || entries.back().text("digest") != toQString(table.digestOfRecords(withdrawal.id)) ||
            entries.back().text("import").toLongLong() != withdrawal.source.importId)
            m_result.addFault(tr("withdrawal %1 is not as the audit log left it").arg(withdrawal.id));
    }
    if (m_workspace.audit().count(AuditAction::RecordsWithdrawn) != std::ssize(done) || table.hasStrayRecords())
        m_result.addFault(tr("the withdrawals are not those that the audit log records"));
}

void TrailVerifier::checkDays()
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
            m_result.addFault(tr("%1 is not as the audit log left it").arg(toQString(day.subject())));
    }
    if (!m_result.isOfBundle && m_workspace.audit().count(AuditAction::DayCompared) != comparisons)
        m_result.addFault(tr("a comparison that the audit log records is missing"));
}

} // namespace fenhao
