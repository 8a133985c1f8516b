#include "core/wording/searchstory.h"

#include "core/config/config.h"
#include "core/wording/figures.h"

namespace fenhao {

QString SearchStory::purposeOf(const Hits &hits, Instant now)
{
    if (hits.listed > 0)
        return tr("Numbers looked for: %1. Known: %2. Not known: %3.")
            .arg(Figures::count(hits.listed), Figures::count(hits.listed - hits.unknown.size()),
                 Figures::count(hits.unknown.size()));
    if (!hits.around && !hits.ending)
        return tr("Everything under this number, on any channel and day.");
    const Zone zone(hits.timeZone);
    const Period period = hits.around ? hits.around->period : hits.ending->period.value();
    return hits.around
               ? tr("Everything for %1 between %2 and %3 (%4), the nearest first.")
                     .arg(toQString(formatTolerance(hits.around->amount)), Figures::time(period.from, zone, now),
                          Figures::time(period.to, zone, period.from), toQString(hits.timeZone))
               : tr("Numbers that end in %1, between %2 and %3 (%4).")
                     .arg(toQString(hits.ending->digits), Figures::dateAndTime(period.from, zone),
                          Figures::dateAndTime(period.to, zone), toQString(hits.timeZone));
}

QString SearchStory::whyEmpty(const Hits &hits, const QString &typed)
{
    if (hits.around)
        return tr("Nothing was paid or refunded for that amount around that time.");
    if (hits.ending)
        return tr("No number of those days ends in these digits. If they are an amount, add a rough time.");
    return tr("Nothing is known under “%1”. Give a whole number, its last digits and a day such as “*8841 yesterday”, "
              "or an amount and a rough time such as “128.00 yesterday 14:30”.")
        .arg(typed.trimmed());
}

} // namespace fenhao
