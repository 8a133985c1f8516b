#pragma once

#include "core/api/values/reasons.h"
#include "core/api/values/sponsors.h"
#include "core/cases/finder.h"
#include "core/reports/reporting.h"

namespace fenhao {

/// The report lists them in this order, the gravest first.
enum class ExceptionKind : std::uint8_t {
    DependentChecker,
    ClearedByFile,
    FurtherFile,
    QuietDay,
    Dismissal,
    Split,
    ForcedLink,
    Widening,
    SettingChange,
    PostClose,
    NoSecondPerson,
    LongPromise,
    Withdrawal,
    OperatorChange,
    Approved,
    Other
};
constexpr auto namesOf(ExceptionKind)
{
    return names("dependent_checker", "cleared_by_file", "further_file", "no_trades", "dismissal", "split",
                 "forced_link", "widening", "setting_change", "post_close", "no_second_person", "long_promise",
                 "withdrawal", "operator_change", "approved", "other");
}

struct ControlException
{
    ExceptionKind kind = ExceptionKind::Other;
    AuditStamp act;
    std::string channel;
    QString about;
    QStringList sentences;
    Amounts sums{};
    /// An exception of the kind `Other` shows this title in place of the kind's name.
    QString title{};
};

/// What the parts of the exceptions report share as they go through the audit log.
struct ExceptionList
{
    const Reporting &report;
    /// `config` and `sponsors` are as they stood at the audit entry that is being read.
    Config config{};
    Sponsors sponsors{};
    std::vector<ControlException> found{};
};

/// Finds the decisions that belong on the report. One decision has an entry for each of its cases.
class DecisionExceptions
{
    Q_DECLARE_TR_FUNCTIONS(ExceptionReport)

public:
    explicit DecisionExceptions(ExceptionList &list)
        : m_list(list)
    {}

    void follow(const AuditEntry &resolved);
    void finish();

private:
    struct Decided
    {
        AuditEntry first;
        Reason reason = Reason::Other;
        /// The approval limit at the time.
        Minor limit = 0;
        bool isDependent = false;
        /// Who approved it, in words.
        QString approval{};
        bool promisesAgain = false;
        CaseTotals totals{};
        std::set<std::string> channels{};
        bool inRange = false;

        QString maker() const;
    };

    void add(ExceptionKind kind, const Decided &decision, const QString &sentence, const Amounts &sums);
    void judge(const Decided &decision);
    void findSplits();

    ExceptionList &m_list;
    std::map<std::int64_t, Decided> m_decisions;
    std::set<std::int64_t> m_promisedCases;
};

/// Finds the files that stand beside or in place of a day's own, and the cases that files have cleared.
class FileExceptions
{
    Q_DECLARE_TR_FUNCTIONS(ExceptionReport)

public:
    explicit FileExceptions(ExceptionList &list);

    /// Takes every entry, in order.
    void follow(const AuditEntry &entry);
    void finish();

private:
    /// A case at its last step.
    struct Step
    {
        AuditEntry entry;
        Money atRisk;
    };
    struct File
    {
        ImportRow row;
        std::int64_t entryId = 0;
    };
    /// The cases within the limit that one file cleared on one day.
    struct SmallCases
    {
        AuditStamp act;
        std::int64_t cases = 0;
        Amounts sums;
        bool isAboveLimit = false;
    };

    void followImport(const AuditEntry &entry);
    void followCase(const AuditEntry &entry);
    const File *fileThatCleared(const AuditEntry &last, const AuditEntry &entry);
    const File *fileThatClearedFunds(const AuditEntry &last) const;
    std::vector<RecordNo> recordsBehind(const AuditEntry &step, CaseKind kind);

    ExceptionList &m_list;
    Finder m_finder;
    std::map<std::int64_t, File> m_files;
    /// This is the latest entry, other than an import, that can have ended a case in the funds.
    std::int64_t m_lastOtherChange = 0;
    std::map<std::pair<DayKey, Side>, std::vector<std::pair<Extent, EnumSet<Kind>>>> m_covered;
    /// The days are given by their subjects in the audit log.
    std::set<std::string> m_comparedDays;
    std::map<std::int64_t, Step> m_steps;
    std::map<std::pair<std::int64_t, Day>, SmallCases> m_smallCases;
    RecordNo m_recordAtLastSetting = 0;
};

/// Lists what the new version changes in `list.config`, with old and new values.
void addSettingChanges(ExceptionList &list, const AuditEntry &entry, const Config &after);

} // namespace fenhao
