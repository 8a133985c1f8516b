#include "ui/closing/daycells.h"

#include "core/base/timetext.h"
#include "core/config/channelname.h"
#include "core/wording/daystory.h"
#include "core/wording/figures.h"
#include "core/wording/terms.h"

namespace fenhao {

std::vector<Column> DayCells::columns()
{
    constexpr Column::Kind kNumber = Column::Kind::Number;
    return {{tr("Day"), 96},
            {Terms::of(Field::Channel), 0},
            {tr("State"), 88},
            {tr("The bill’s total"), 118, kNumber},
            {tr("Agree"), 70, kNumber},
            {tr("Differ"), 64, kNumber},
            {tr("Long"), 96, kNumber},
            {tr("Short"), 96, kNumber}};
}

std::vector<Cell> DayCells::of(const DayRow &row)
{
    std::vector<Cell> cells{
        toQString(formatDay(row.key.day)), channelName(row.key.channel), {DayStory::of(row.state), toneOf(row.state)}};
    // Figures from before the last file came must not pass for the day's.
    if (row.comparison() == nullptr || (row.isOutdated() && !row.closing)) {
        cells.resize(columns().size(), {Figures::none(), Tone::Muted});
        return cells;
    }
    const DayFigures &figures = row.comparison()->figures;
    Amounts billed;
    Amounts longSum;
    Amounts shortSum;
    for (const auto &[currency, bridge] : figures.bridges) {
        billed.add({bridge.sides[Side::Channel].total(), currency});
        longSum.add({bridge.longSum, currency});
        shortSum.add({bridge.shortSum, currency});
    }
    const std::int64_t differences = figures.causes[Cause::Difference];
    cells.insert(cells.end(), {Cell::money(billed),
                               Cell::count(figures.verdicts[Verdict::Matched] + figures.verdicts[Verdict::Explained]),
                               Cell::count(differences, differences > 0 ? Tone::Bad : Tone::Muted),
                               {Figures::signedMoney(longSum), longSum.scaled() != 0 ? Tone::Warning : Tone::Muted},
                               {Figures::signedMoney(shortSum), shortSum.scaled() != 0 ? Tone::Bad : Tone::Muted}});
    return cells;
}

} // namespace fenhao
