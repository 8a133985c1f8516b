#pragma once

#include "core/api/values/dayrow.h"
#include "core/base/zone.h"

#include <QCoreApplication>

namespace fenhao {

/// Describes a channel's day in plain sentences.
class DayStory
{
    Q_DECLARE_TR_FUNCTIONS(DayStory)

public:
    /// A step that leads from our total towards the bill's.
    struct Step
    {
        QString caption;
        QString figure;
        /// The cause of the lines that are behind it, if there are any.
        std::optional<Cause> cause{};
    };

    static QString of(DayState state);
    static QString of(Cause cause);
    /// Why the line is there, in a few words.
    static QString of(const ComparisonLine &line);
    static QString of(const AuditEntry &entry);
    /// What kind of file it is, how many rows it has, and whether it is proved.
    static QString of(const ImportRow &file);
    static QString of(const Withdrawal &withdrawal);
    static QStringList of(const OtherRows &others);

    /// Where the day stands, what was found, and what is next.
    static QString headline(const DayRow &row, const Zone &zone, Instant now);
    /// Warns against declaring that the day had no trades. It is empty unless the channel's own records show some.
    static QString againstQuietDay(const DayRow &row);
    /// Returns an empty string if no day is missing.
    static QString missing(std::int64_t days);
    static QString againstArchiving(const DayKey &stillOpen);
    static QString outcome(const DayFigures &figures);
    /// Sums a compared day up in one line, for the team's chat.
    static QString digest(const DayRow &row, Day today);
    static std::vector<Step> bridge(const DayBridge &bridge, Currency currency);
    /// A header, and a row each for payments, refunds and fees, with a column for each side.
    static std::vector<QStringList> totals(const DayBridge &bridge, Currency currency);
    /// One of the bill's sums, in each currency.
    static QString billed(const DayRow &row, Minor SideFigures::*sum);
};

} // namespace fenhao
