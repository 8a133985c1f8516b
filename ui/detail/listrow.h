#pragma once

#include "core/api/values/comparison.h"
#include "core/api/values/page.h"
#include "core/api/values/table.h"
#include "core/base/language.h"
#include "core/base/result.h"
#include "core/model/event.h"
#include "core/wording/cell.h"
#include "ui/theme/theme.h"

#include <variant>

namespace fenhao {

struct CaseRef
{
    std::int64_t id = 0;
    bool operator==(const CaseRef &) const = default;
};

struct QuarantineRef
{
    std::int64_t record = 0;
    bool operator==(const QuarantineRef &) const = default;
};

struct FeedRef
{
    std::string name;
    bool operator==(const FeedRef &) const = default;
};

/// A key may have several lines in one comparison.
struct LineRef
{
    Key key;
    std::int64_t id = 0;
    bool operator==(const LineRef &) const = default;
};

/// The lines of a day's comparison. An empty `causes` selects all of them.
struct LinesRef
{
    DayKey day;
    std::int64_t comparisonId = 0;
    EnumSet<Cause> causes{};
    bool operator==(const LinesRef &) const = default;
};

/// A day's open cases.
struct CasesRef
{
    DayKey day;
    bool operator==(const CasesRef &) const = default;
};

/// A key, as support sees it.
struct AnswerRef
{
    Key key;
    /// This is the language of the reply to the customer, which need not be the window's.
    Language language = fenhao::language();
    bool operator==(const AnswerRef &) const = default;
};

struct IncidentRef
{
    std::int64_t id = 0;
    bool operator==(const IncidentRef &) const = default;
};

struct AuditRef
{
    std::int64_t id = 0;
    bool operator==(const AuditRef &) const = default;
};

struct AttachmentRef
{
    std::int64_t id = 0;
    QString name;
    bool operator==(const AttachmentRef &) const = default;
};

/// A row that is known by its place alone.
struct PlaceRef
{
    std::size_t index = 0;
    bool operator==(const PlaceRef &) const = default;
};

/// What a row or a link stands for, and what the drill-down shows.
using Subject = std::variant<std::monostate, Key, CaseRef, QuarantineRef, FeedRef, DayKey, LineRef, LinesRef, CasesRef,
                             AnswerRef, IncidentRef, AuditRef, AttachmentRef, PlaceRef>;

struct ListRow
{
    Subject subject;
    std::vector<Cell> cells;
};

struct Column
{
    enum class Kind : std::uint8_t { Text, Id, Number };

    /// number() and channel() are the two columns that most lists have.
    static Column number();
    static Column channel();
    /// Returns the optional column of one side's money.
    static Column moneyOf(Side side);

    QString title;
    /// The width is in pixels at the usual font size. Zero takes whatever room is left.
    int width = 0;
    Kind kind = Kind::Text;
    std::optional<SortKey> sortKey{};
    /// A greater value in the column is an earlier one in the sort, as with an age.
    bool reversed = false;
    /// The column shows only once the person has chosen it.
    bool isOptional = false;
    /// The list's foot adds this column up.
    bool isSummed = false;

    Column optional() const;
    Column summed() const;
};

using ListPageReady = std::function<void(const Result<Page<ListRow>> &)>;

} // namespace fenhao
