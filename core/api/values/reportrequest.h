#pragma once

#include "core/api/values/page.h"
#include "core/base/language.h"

#include <map>
#include <set>

namespace fenhao {

enum class ReportKind : std::uint8_t {
    Statement,
    Differences,
    Matched,
    Ageing,
    RollForward,
    Resolutions,
    Exceptions,
    Sample,
    Quarantine,
    Audit,
    MonthEnd
};
constexpr auto namesOf(ReportKind)
{
    return names("statement", "differences", "matched", "ageing", "roll_forward", "resolutions", "exceptions", "sample",
                 "quarantine", "audit", "month_end");
}

/// These reports show the revenue or the controls. Support staff answer for single orders, and may not have them.
inline constexpr EnumSet<ReportKind> kReportsOfTheBooks{ReportKind::Statement,  ReportKind::Matched,
                                                        ReportKind::Exceptions, ReportKind::Sample,
                                                        ReportKind::Audit,      ReportKind::MonthEnd};

enum class FileFormat : std::uint8_t { Pdf, Xlsx, Csv };
constexpr auto namesOf(FileFormat)
{
    return names("pdf", "xlsx", "csv");
}

/// What a report covers. Empty members do not narrow it.
struct ReportRange
{
    std::set<std::string> channels{};
    /// The days are on each channel's own calendar, and both are included.
    std::optional<Day> firstDay{};
    std::optional<Day> lastDay{};

    /// An empty channel, as on something that concerns the whole workspace, is in every range.
    bool has(const std::string &channel) const
    {
        return channels.empty() || channel.empty() || channels.contains(channel);
    }
    bool has(Day day) const { return day >= firstDay && day <= lastDay.value_or(day); }
    /// Returns the narrowest Scope that contains the range. A Scope has one channel at most.
    Scope scope() const { return {channels.size() == 1 ? *channels.begin() : std::string(), firstDay, lastDay}; }
};

struct SamplePlan
{
    static constexpr int kLargest = 1000;

    int size = 25;
    QString seed = QStringLiteral("1");
    bool byAmount = false;
};

struct ReportRequest
{
    ReportKind kind = ReportKind::Differences;
    ReportRange range{};
    Language language = Language::English;
    SamplePlan sample{};
    /// If this is set, the ageing report shows the cases as they stood at the end of this day.
    std::optional<Day> asOf{};
    /// For the month-end pack, this has the ledger's closing balance of each bank account, as it was typed. An empty
    /// account stands for the only one.
    std::map<std::string, std::string> ledgerBalances{};
};

/// What came of writing a file.
struct Exported
{
    QString path;
    std::int64_t rows = 0;
    std::string sha256;
};

struct Archived
{
    Exported file;
    /// The workspace's file shrank by this much.
    std::int64_t freedBytes = 0;
};

} // namespace fenhao
