#include "core/funds/fundverification.h"

#include "core/base/timetext.h"
#include "core/funds/fundbooks.h"
#include "core/funds/payoutdesk.h"
#include "core/funds/tiefunds.h"
#include "core/funds/tieinputs.h"
#include "core/funds/tradetie.h"
#include "core/store/workspace.h"

#include <ranges>

namespace fenhao {

namespace {

class FundVerifier
{
    Q_DECLARE_TR_FUNCTIONS(FundVerifier)

public:
    FundVerifier(Workspace &workspace, Scope scope)
        : m_workspace(workspace)
        , m_scope(std::move(scope))
    {}

    QStringList run(const ProgressReport &progress)
    {
        for (const std::int64_t id : m_workspace.statements().importIds())
            checkImport(id);
        if (m_workspace.state().bundleDay)
            return m_faults;
        checkAgainstAudit();
        // A tie that has yet to catch up with the files is no fault.
        if (!m_faults.isEmpty() || !areFundsTied(m_workspace))
            return m_faults;
        const FundBooks books(m_workspace);
        for (std::int64_t done = 0; const ChannelLedger &ledger : books.channels())
            checkTie(books.config(), ledger.files(), stepOf(progress, done++, std::ssize(books.channels())));
        for (const FundBalance &balance : books.balances({})) {
            if (balance.unexplained != 0)
                m_faults << tr("the funds of %1 are off by %2")
                                .arg(toQString(balance.account.channel),
                                     toQString(balance.money(balance.unexplained).toString()));
        }
        for (const FundDifference &own : books.within({}).differences) {
            if (!own.caseId || own.state == CaseState::Cleared)
                m_faults << tr("the difference %1 in the funds of %2 has no case")
                                .arg(toQString(own.reference), toQString(own.key.channel));
        }
        return m_faults;
    }

private:
    bool has(Day day) const { return isWithin(m_scope, m_scope.channel, day); }

    void checkImport(std::int64_t id)
    {
        std::vector<Statement> statements = m_workspace.statements().ofImport(id);
        for (Statement &own : statements) {
            if (own.lastDay < m_scope.firstDay || own.firstDay > m_scope.lastDay.value_or(Day::max()))
                continue;
            own.digest.clear();
            for (const std::int64_t block : m_workspace.statements().blocksOf(own, {}))
                own.digest = m_workspace.statements().block(block).digestAfter(own.digest);
        }
        const std::optional<AuditEntry> entry =
            m_workspace.audit().latest(auditSubject("import", id), {AuditAction::FileImported});
        if (!entry || entry->text("statements").toStdString() != StatementTable::digestOf(statements))
            m_faults << tr("the statements of import #%1 are not as the audit log has them").arg(id);
    }

    void checkAgainstAudit()
    {
        std::map<std::int64_t, HandTie> ties = m_workspace.handTies().inForce();
        std::map<std::int64_t, AuditEntry> tied;
        using enum AuditAction;
        m_workspace.audit().forEach(
            {.actions = {FileImported, PayoutTied, PayoutUntied, VouchersExported}}, [&](const AuditEntry &entry) {
                const std::int64_t id = entry.subjectId();
                if (entry.action == FileImported && !entry.text("statements").isEmpty() &&
                    m_workspace.statements().ofImport(id).empty())
                    m_faults << tr("the statements of import #%1 are not as the audit log has them").arg(id);
                else if (entry.action == VouchersExported &&
                         entry.text("digest").toStdString() !=
                             VoucherTable::digestOf(m_workspace.vouchers().ofExport(id)))
                    m_faults << tr("the vouchers of export %1 are not as the audit log has them").arg(id);
                else if (entry.action == PayoutTied)
                    tied[id] = entry;
                else if (entry.action == PayoutUntied)
                    tied.erase(id);
            });
        const auto isLogged = [&tied](const auto &own) {
            return tied.contains(own.first) &&
                   std::ranges::all_of(PayoutDesk::describe(own.second), [&](const auto &fact) {
                       return tied.at(own.first).text(fact.first).toStdString() == fact.second;
                   });
        };
        if (ties.size() != tied.size() || !std::ranges::all_of(ties, isLogged))
            m_faults << tr("the payouts that are tied by hand are not as the audit log has them");
    }

    void checkTie(const Config &config, const ChannelFiles &files, const ProgressReport &progress)
    {
        TieInputs inputs(m_workspace, config, files);
        std::set<TieInput> wanted;
        std::ranges::copy_if(inputs.all() | std::views::keys, std::inserter(wanted, wanted.end()),
                             [this](const TieInput &own) { return has(own.second); });
        EntrySorter sorter;
        inputs.read(wanted, sorter, progress);
        TieTable table(m_workspace.database(), files.channel);
        const OpenItems items(files, inputs.billedDays(), table.sums(TieSource::TradeBills));
        EnumArray<TieSource, DailySums> sums;
        OpenItemTally tally;
        for (std::size_t bucket = 0; bucket < TieTable::kBuckets; ++bucket) {
            forEachGroup(sorter.take(bucket), [&](TradeGroup group) {
                for (const TieEntry &entry : group) {
                    if (entry.role != TieRole::Claim)
                        addToSums(entry, sums[entry.source]);
                }
                if (!isTied(group) && m_scope == Scope())
                    items.forEach(group, [&tally](const OpenItem &item) { tally.add(item); });
            });
        }
        for (const TieSource source : allOf<TieSource>())
            compare(files.channel, table.sums(source), sums[source]);
        if (m_scope != Scope())
            return;
        compare(files.channel, table.sums(std::nullopt), tally.sums());
        const auto figuresOf = [](const TradeDifference &own) { return own.difference; };
        if (!std::ranges::equal(table.differences(), tally.differences(m_workspace, files, {}), {}, figuresOf,
                                figuresOf))
            m_faults << tr("the stored differences in the funds of %1 are not those of its files")
                            .arg(toQString(files.channel));
    }

    void compare(const std::string &channel, DailySums stored, DailySums found)
    {
        for (const auto &[key, sums] : found)
            stored[key];
        for (const auto &[key, sums] : stored) {
            if (has(key.second) && found[key] != sums)
                m_faults << tr("the stored funds of %1 on %2 are not those of its files")
                                .arg(toQString(channel), toQString(formatDay(key.second)));
        }
    }

    Workspace &m_workspace;
    Scope m_scope;
    QStringList m_faults;
};

} // namespace

QStringList verifyFunds(Workspace &workspace, const Scope &scope, const ProgressReport &progress)
{
    return FundVerifier(workspace, scope).run(progress);
}

} // namespace fenhao
