#include "core/api/values/dayrow.h"

#include "core/base/text.h"
#include "core/base/timetext.h"
#include "core/config/channelname.h"

#include <numeric>

namespace fenhao {
namespace {

bool isProved(const Totals &books)
{
    std::map<Currency, Minor> unexplained;
    for (const auto &[account, totals] : books.totals)
        unexplained[account.currency] += totals[Side::Channel].total() - totals[Side::Business].total();
    for (const auto &[key, tally] : books.tallies)
        unexplained[key.account.currency] -= tally.delta();
    return std::ranges::all_of(unexplained, [](const auto &own) { return own.second == 0; });
}

} // namespace

std::int64_t DayRow::quarantined() const
{
    std::map<std::int64_t, std::int64_t> byFile;
    for (const std::vector<ImportRow> &side : files.values) {
        for (const ImportRow &file : side)
            byFile[file.id] = file.quarantined;
    }
    return std::accumulate(byFile.begin(), byFile.end(), std::int64_t{0},
                           [](std::int64_t sum, const auto &own) { return sum + own.second; });
}

std::optional<Seal> DayRow::seal() const
{
    return close() != nullptr ? std::optional(close()->seal()) : std::nullopt;
}

QString DayRow::obstacleToComparing() const
{
    if (closing)
        return tr("The day is closed. Reopen it first.");
    if (files[Side::Channel].empty())
        return tr("%1’s bill for %2 has not been imported.")
            .arg(channelName(key.channel), toQString(formatDay(key.day)));
    if (!hasBill)
        return tr("%1’s files have only a part of %2. Import the one that has the rest.")
            .arg(channelName(key.channel), toQString(formatDay(key.day)));
    return obstacleWhileBusy();
}

QString DayRow::obstacleWhileBusy() const
{
    if (amending)
        return tr("A withdrawal or a change of rules is still being applied.");
    return filing ? tr("The day’s files are still being filed.") : QString();
}

QString DayRow::obstacleToClosing() const
{
    if (QString obstacle = obstacleToComparing(); !obstacle.isEmpty())
        return closing ? tr("The day is closed already.") : obstacle;
    if (versions.empty())
        return tr("The day has not been compared.");
    if (isOutdated())
        return tr("The day’s files, totals or rules have changed since the comparison. Compare again.");
    const DayFigures &figures = versions.back().figures;
    if (figures.uncovered > 0)
        return tr("The bill is of payments only or of refunds only, and we have the other kind too (%1). Import the "
                  "rest of it.")
            .arg(figures.uncovered);
    if (quarantined() > 0)
        return tr("Rows of the day’s files are in quarantine (%1). Retry or dismiss them.").arg(quarantined());
    if (!isProved(books) ||
        std::ranges::any_of(figures.bridges, [](const auto &own) { return own.second.unexplained() != 0; }))
        return tr("The totals do not tie. Verify the workspace.");
    return {};
}

} // namespace fenhao
