#pragma once

#include "core/api/values/audit.h"
#include "core/api/values/daykey.h"
#include "core/api/values/totals.h"
#include "core/model/event.h"

namespace fenhao {

/// Why a key is listed in a day's comparison.
enum class Cause : std::uint8_t {
    Difference,
    CarriedOver,
    /// The two sides agree on the key, but have it on different days.
    AcrossDays,
    // The causes from here to AbsentFromFile come from the cross-check of a side's stream against its file.
    NeverReceived,
    ReceivedLate,
    OtherDay,
    DifferentContent,
    AbsentFromFile,

    FeeOffRate,
    PostClose,
    /// A key that the close had carried over has since matched, as expected.
    CarryMatched
};
constexpr auto namesOf(Cause)
{
    return names("difference", "carried_over", "across_days", "never_received", "received_late", "other_day",
                 "different_content", "absent_from_file", "fee_off_rate", "post_close", "carry_matched");
}

inline constexpr EnumSet<Cause> kCrossCheck{Cause::NeverReceived, Cause::ReceivedLate, Cause::OtherDay,
                                            Cause::DifferentContent, Cause::AbsentFromFile};

struct ComparisonLine
{
    Cause cause = Cause::Difference;
    /// A line of the cross-check names the side whose stream and file disagree.
    std::optional<Side> side{};
    Key key{};
    Instant time{};
    Verdict verdict = Verdict::Matched;
    FieldSet fields{};
    /// The day that the other record is on.
    std::optional<Day> otherDay{};
    Money amount{};
    /// Depending on the cause, this is the bill's money less ours, the fee above the contract rate, or the change in
    /// the delta since the close.
    std::optional<Money> delta{};
    /// When a line that came after the close was entered. Format 1 did not note it.
    std::optional<Instant> enteredAt{};
    /// The id is zero until the line is read back from the workspace.
    std::int64_t id = 0;
};

/// The steps that lead from our total for a day to the bill's. The sides' totals are summed from their views, and the
/// steps from the keys' deltas.
struct DayBridge
{
    PerSide<SideFigures> sides;
    Minor longSum = 0;
    Minor shortSum = 0;
    Minor carried = 0;
    Minor acrossDays = 0;
    /// This is the sum of the deltas of keys that match only because the amount is set to be ignored.
    Minor ignored = 0;
    /// `overcharged` and `undercharged` measure the bill's fees against the contract rate.
    Minor overcharged = 0;
    Minor undercharged = 0;

    Minor unexplained() const
    {
        return sides[Side::Channel].total() - sides[Side::Business].total() - longSum - shortSum - carried -
               acrossDays - ignored;
    }
};

struct DayFigures
{
    /// Whether the day had an export of our books. If not, the business side's stream was compared instead.
    bool withExport = false;
    /// The sides whose stream was cross-checked.
    SideSet crossChecked;
    EnumArray<Verdict, std::int64_t> verdicts;
    EnumArray<Cause, std::int64_t> causes;
    /// Our payments or refunds that were left out, as no bill of their kind has come.
    std::int64_t uncovered = 0;
    std::map<Currency, DayBridge> bridges;

    std::int64_t crossCheckLines() const;
    std::string toText() const;
    static DayFigures fromText(const std::string &text);
};

/// One run of T+1 for a channel's day.
struct Comparison
{
    std::int64_t id = 0;
    DayKey day;
    int version = 0;
    AuditStamp act;
    /// A hash of the files and rules that it was made from, which shows when it is out of date.
    std::string inputs;
    RecordNo throughRecord = 0;
    DayFigures figures;
    /// Set once a file that it was made from has been withdrawn.
    std::optional<std::int64_t> withdrawal;
};

struct LineFilter
{
    std::int64_t comparisonId = 0;
    /// Empty members allow anything.
    EnumSet<Cause> causes{};
    std::string text{};
};

struct Closing
{
    DayKey day;
    std::int64_t comparisonId = 0;
    AuditStamp act;
};

} // namespace fenhao
