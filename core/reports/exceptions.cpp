#include "core/base/timetext.h"
#include "core/cases/finder.h"
#include "core/reports/exceptionlist.h"
#include "core/reports/reports.h"
#include "core/reports/scrutiny.h"
#include "core/reports/writers.h"
#include "core/store/workspace.h"
#include "core/wording/auditstory.h"
#include "core/wording/daystory.h"
#include "core/wording/figures.h"
#include "core/wording/reportterms.h"
#include "core/wording/terms.h"

namespace fenhao {
namespace {

/// Goes through the whole audit log once, and lists each act by the day on which it was done.
class ExceptionReport
{
    Q_DECLARE_TR_FUNCTIONS(ExceptionReport)

public:
    explicit ExceptionReport(const Reporting &report)
        : m_report(report)
        , m_workspace(report.workspace())
        , m_list{report}
        , m_decisions(m_list)
        , m_files(m_list)
    {}

    void write()
    {
        using enum TableColumn::Kind;
        m_workspace.audit().forEach({}, [this](const AuditEntry &entry) { follow(entry); });
        m_decisions.finish();
        m_files.finish();

        m_report.out().begin(
            {ReportTerms::titleOf(ReportKind::Exceptions),
             tr("Every act that could make money or a case go away, by the day on which it was done. It is a reason to "
                "look, and no proof of a wrong. One act can be listed more than once, so the amounts have no total."),
             {{tr("Exception")},
              columnOf(Field::Time),
              {tr("Who")},
              columnOf(Field::Channel),
              {tr("About"), Id},
              {tr("Details"), Prose},
              columnOf(Field::Currency),
              {tr("Amount"), Figure}}});
        std::ranges::stable_sort(m_list.found, {}, [](const ControlException &own) { return own.act.at; });
        QStringList counts;
        for (const ExceptionKind kind : allOf<ExceptionKind>()) {
            m_count = 0;
            for (const ControlException &own : m_list.found) {
                if (own.kind == kind)
                    add(own);
            }
            if (kind == ExceptionKind::PostClose)
                addPostCloseEntries();
            if (m_count > 0)
                counts << tr("%1: %2.").arg(titleOf(kind), Figures::count(m_count));
        }
        m_report.out().cover().verdict =
            counts.isEmpty() ? tr("There are none in this range.") : Terms::sentences(counts);
    }

private:
    static QString titleOf(ExceptionKind kind)
    {
        const EnumArray<ExceptionKind, QString> titles{
            {tr("Checker set up by the maker"), tr("Cleared by a file"), tr("Further file"), tr("No trades declared"),
             tr("Records dismissed"), tr("Split under a limit"), tr("Forced link"), tr("Widened tolerance"),
             tr("Setting changed"), tr("Post-close change"), tr("No second person"), tr("Case parked"),
             AuditStory::of(AuditAction::RecordsWithdrawn), tr("Operator changed"), tr("Approved decision"),
             tr("Other acts")}};
        return titles[kind];
    }

    void add(const ControlException &own)
    {
        ++m_count;
        Values row{cell::of(own.title.isEmpty() ? titleOf(own.kind) : own.title),
                   m_report.time(own.act.at),
                   cell::of(own.act.actor),
                   own.channel,
                   cell::of(own.about),
                   cell::of(Terms::sentences(own.sentences)),
                   {},
                   {}};
        if (own.sums.empty())
            m_report.out().add(row);
        for (const Money &sum : own.sums) {
            row[row.size() - 2] = cell::of(sum.currency);
            row.back() = sum;
            m_report.out().add(row);
        }
    }

    void follow(const AuditEntry &entry)
    {
        m_files.follow(entry);
        if (entry.action == AuditAction::ConfigSet) {
            Config config = m_workspace.configs().read(entry.subjectId());
            if (entry.subjectId() > 1 && m_report.covers(entry))
                addSettingChanges(m_list, entry, config);
            m_list.config = std::move(config);
        } else if (entry.action == AuditAction::CaseResolved) {
            m_decisions.follow(entry);
        } else if (scrutinyOf(entry.action) != Scrutiny::Harmless && m_report.covers(entry)) {
            const QString checker = entry.text("checker");
            if (scrutinyOf(entry.action) == Scrutiny::Listed)
                m_list.found.push_back(exceptionOf(entry));
            if (!checker.isEmpty() && m_list.sponsors.couldActAs(entry.act.actor, checker))
                m_list.found.push_back({ExceptionKind::DependentChecker,
                                        entry.act,
                                        entry.channel(),
                                        AuditStory::subjectOf(entry),
                                        {tr("%1.").arg(AuditStory::of(entry.action)),
                                         AuditStory::approvalOf(entry.act.actor, checker, m_list.sponsors)}});
        }
        m_list.sponsors.follow(entry);
        if (entry.action == AuditAction::OperatorSet)
            m_roles[entry.text("name")] = entry.text("role");
        else if (entry.action == AuditAction::OperatorRemoved)
            m_roles.erase(entry.text("name"));
    }

    ControlException exceptionOf(const AuditEntry &entry) const
    {
        ControlException own{
            ExceptionKind::Other,         entry.act, entry.channel(),
            AuditStory::subjectOf(entry), {},        parseAmounts(entry.text("stake") + entry.text("gross"))};
        if (entry.subject == kOperatorsSubject) {
            own.kind = ExceptionKind::OperatorChange;
            own.about = entry.text("name");
            own.sentences = operatorChange(entry);
        } else if (entry.action == AuditAction::DayReopened || entry.action == AuditAction::MonthReopened) {
            own.kind = ExceptionKind::PostClose;
            own.sentences << tr("%1.").arg(AuditStory::of(entry.action));
        } else if (entry.action == AuditAction::QuarantineDismissed || entry.action == AuditAction::QuarantineRetried) {
            own.kind =
                entry.action == AuditAction::QuarantineDismissed ? ExceptionKind::Dismissal : ExceptionKind::Other;
            own.about = entry.text("path").isEmpty() ? own.about : entry.text("path").section(u'/', -1);
            own.sentences << tr("Records: %1.").arg(Figures::count(entry.text("records").count(u' ') + 1));
            if (entry.text("unpriced").toLongLong() > 0)
                own.sentences << tr("With no amount that can be read: %1.").arg(entry.text("unpriced"));
            if (!entry.text("mapping").isEmpty())
                own.sentences << tr("Read with the mapping “%1”.").arg(entry.text("mapping"));
        } else if (entry.action == AuditAction::RecordsWithdrawn) {
            own.kind = ExceptionKind::Withdrawal;
            own.sentences << tr("Records: %1. Cases closed: %2. Decisions to reverse: %3.")
                                 .arg(entry.text("records"), entry.text("cases_closed"), entry.text("cases_flagged"));
        } else {
            AuditEntry rest = entry;
            rest.detail.erase("note");
            own.sentences << AuditStory::detailsOf(rest);
        }
        if (own.kind == ExceptionKind::Other)
            own.title = AuditStory::of(entry.action);
        own.sentences << AuditStory::approvalOf(entry.act.actor, entry.text("checker"), m_list.sponsors)
                      << AuditStory::noteOf(entry);
        return own;
    }

    QStringList operatorChange(const AuditEntry &entry) const
    {
        const auto roleOf = [](const QString &name) {
            return Terms::of(fromName<OperatorRole>(name.toStdString()).value_or(OperatorRole::Auditor));
        };
        const QString role = roleOf(entry.text("role"));
        const auto before = m_roles.find(entry.text("name"));
        if (entry.action != AuditAction::OperatorSet)
            return {(entry.action == AuditAction::OperatorRemoved ? tr("Removed, with the role %1.")
                                                                  : tr("Confirmed, with the role %1."))
                        .arg(role)};
        if (before == m_roles.end())
            return {tr("Added, with the role %1.").arg(role)};
        QStringList sentences;
        if (before->second != entry.text("role"))
            sentences << tr("Role from %1 to %2.").arg(roleOf(before->second), role);
        if (entry.text("passphrase") == u"set")
            sentences << (entry.act.actor == entry.text("name") ? tr("They changed their own passphrase.")
                                                                : tr("The passphrase was reset."));
        return sentences;
    }

    /// Writes the post-close entries without collecting them first, as there can be as many as a day has payments.
    void addPostCloseEntries()
    {
        constexpr auto kAll = ComparisonTable::Versions::All;
        for (const DayKey &day : m_workspace.comparisons().comparedDays(kAll)) {
            for (const Comparison &comparison : m_report.range().has(day.channel)
                                                    ? m_workspace.comparisons().versions(day, kAll)
                                                    : std::vector<Comparison>()) {
                m_workspace.comparisons().forEachLine(comparison.id, Cause::PostClose, [&](const ComparisonLine &line) {
                    const Instant at = line.enteredAt ? *line.enteredAt : arrivalOf(line.key, comparison);
                    Amounts change;
                    change.add(line.delta.value_or(Money{0, line.amount.currency}));
                    if (m_report.range().has(m_report.dayOf(day.channel, at)))
                        add({ExceptionKind::PostClose,
                             {{}, at},
                             day.channel,
                             toQString(line.key.number()),
                             {tr("%1: %2").arg(toQString(formatDay(day.day)), DayStory::of(line))},
                             change});
                });
            }
        }
    }

    /// Format 1 did not date its post-close entries, so one of those goes by the key's first record after the
    /// comparison.
    Instant arrivalOf(const Key &key, const Comparison &comparison) const
    {
        const std::vector<RecordNo> records = Finder(m_workspace).records(IndexName::Keys, hashOfKey(key.view()));
        const auto later = std::ranges::upper_bound(records, comparison.throughRecord);
        return later == records.end() ? comparison.act.at : m_workspace.recordLog().originOf(*later).receivedAt;
    }

    const Reporting &m_report;
    Workspace &m_workspace;
    ExceptionList m_list;
    DecisionExceptions m_decisions;
    FileExceptions m_files;
    /// Each operator's role, as it stood at the entry in hand.
    std::map<QString, QString> m_roles;
    std::int64_t m_count = 0;
};

} // namespace

void writeExceptions(const Reporting &report)
{
    ExceptionReport(report).write();
}

} // namespace fenhao
