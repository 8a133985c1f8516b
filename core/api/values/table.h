#pragma once

#include "core/base/language.h"
#include "core/model/money.h"

#include <QString>
#include <QStringList>

#include <functional>
#include <span>
#include <variant>

namespace fenhao {

/// A cell: nothing, text in UTF-8, a count, or money. Ids and times are text.
using Value = std::variant<std::monostate, std::string, std::int64_t, Money>;
using Values = std::vector<Value>;

struct TableColumn
{
    /// `Prose` may be long, and takes the room that the others leave. `Sum` is a figure that is totalled, in all and
    /// for each channel in the `Group` column. Print gives those channels their names, and a spreadsheet keeps their
    /// ids.
    enum class Kind : std::uint8_t { Text, Group, Id, Prose, Currency, Figure, Sum };

    QString title;
    Kind kind = Kind::Text;

    bool isFigure() const { return kind == Kind::Figure || kind == Kind::Sum; }
};

struct TableHead
{
    QString title;
    /// The note tells the reader how to read the table.
    QString note;
    std::vector<TableColumn> columns;
    /// In print, the table is left out when it has no rows.
    bool optional = false;
    /// In print, the table starts a page under this heading.
    QString part{};
    /// A bare table is for another program to import. It gets no cover, and its amounts never name their currency.
    bool isBare = false;

    /// Returns the row's currency column. An amount in any other currency has to name its own.
    std::string_view currencyOf(std::span<const Value> row) const;
};

struct TableSummary
{
    TableHead head;
    std::int64_t rows = 0;
    /// A row for each currency, with the columns that are sums filled in.
    std::vector<Values> totals{};
    /// The subtotals are the totals of each group. They are left out if there is only one group, or each has one row.
    std::vector<Values> subtotals{};
};

/// A pair of bars for each label.
struct Chart
{
    struct Group
    {
        QString label;
        std::array<Money, 2> values;
    };

    QString title;
    QStringList series;
    std::vector<Group> groups;
};

/// What an export says about itself. It is complete only once the last row has been written.
struct Cover
{
    struct Fact
    {
        QString name;
        QString text;
        /// Hashes and counts are for checking and not for reading, so print has them at the end.
        bool isFinePrint = false;
    };

    QString title;
    Language language = Language::English;
    QString company{};
    /// What a reader has to know first.
    QString verdict{};
    std::vector<Fact> facts{};
    std::vector<TableSummary> tables{};
    /// `charts` and `toBeSigned` apply only in print.
    std::vector<Chart> charts{};
    bool toBeSigned = false;

    std::int64_t rows() const;
    /// Adds a fact, replacing any of the same name.
    void state(const Fact &fact);
};

} // namespace fenhao
