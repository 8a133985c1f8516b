#include "core/wording/figures.h"

#include "core/base/datetime.h"
#include "core/base/result.h"
#include "core/base/timetext.h"

namespace fenhao {
namespace {

using namespace std::chrono_literals;

QString grouped(Minor units, int decimals)
{
    QString text = toQString(formatDecimal(magnitude(units), decimals));
    for (qsizetype at = text.size() - (decimals > 0 ? decimals + 1 : 0) - 3; at > 0; at -= 3)
        text.insert(at, u',');
    return text;
}

QString minusIf(bool negative)
{
    return negative ? QStringLiteral("−") : QString();
}

} // namespace

QString Figures::money(const Money &money)
{
    const QString unit =
        money.currency == Currency() ? QStringLiteral("¥") : toQString(money.currency.code()) + QChar::Nbsp;
    return minusIf(money.minor < 0) + unit + grouped(money.minor, money.currency.decimals());
}

QString Figures::amount(const Money &money)
{
    return minusIf(money.minor < 0) + grouped(money.minor, money.currency.decimals());
}

QString Figures::signedMoney(const Money &money)
{
    return money.minor > 0 ? u'+' + Figures::money(money) : Figures::money(money);
}

QString Figures::signedMoney(const Amounts &amounts)
{
    QStringList parts;
    for (const Money &part : amounts)
        parts << signedMoney(part);
    return parts.join(QLatin1String("  "));
}

QString Figures::money(const Amounts &amounts)
{
    QStringList parts;
    for (const Money &part : amounts)
        parts << money(part);
    return parts.isEmpty() ? none() : parts.join(QLatin1String(" + "));
}

QString Figures::count(std::int64_t number)
{
    return minusIf(number < 0) + grouped(number, 0);
}

QString Figures::share(std::int64_t part, std::int64_t whole)
{
    return whole <= 0 ? none() : grouped(Minor{part} * 10'000 / whole, 2) + QChar::Nbsp + u'%';
}

QString Figures::rate(std::int64_t number, Duration span)
{
    if (span <= Duration())
        return none();
    const Minor tenths = Minor{number} * 10'000 / span.count();
    return tenths > 0 && tenths < 100 ? grouped(tenths, 1) : grouped(tenths / 10, 0);
}

QString Figures::bytes(std::int64_t size)
{
    return QLocale::c().formattedDataSize(size, 1).replace(QLatin1String("bytes"), QLatin1String("B"));
}

QString Figures::duration(Duration duration)
{
    duration = std::max(duration, Duration());
    if (duration < 10s && duration % 1s >= 100ms)
        return tr("%1 s").arg(grouped(duration / 100ms, 1));
    if (duration < 2min)
        return tr("%1 s").arg(duration / 1s);
    if (duration < 1h)
        return tr("%1 min").arg(duration / 1min);
    if (duration >= 48h)
        return tr("%1 d").arg(duration / 24h);
    const auto minutes = duration % 1h / 1min;
    return minutes == 0 || duration >= 10h ? tr("%1 h").arg(duration / 1h)
                                           : tr("%1 h %2 min").arg(duration / 1h).arg(minutes);
}

QString Figures::ago(Instant then, Instant now)
{
    return now - then < 1s ? tr("just now")
                           : tr("%1 ago").arg(duration(std::chrono::floor<std::chrono::seconds>(now - then)));
}

QString Figures::time(Instant instant, const Zone &zone, Instant now)
{
    if (zone.dayOf(instant) != zone.dayOf(now))
        return dateAndTime(instant, zone);
    return dateAndTime(instant, zone).section(u' ', 1);
}

QString Figures::offset(Instant instant, const Zone &zone)
{
    return toDateTime(instant, std::chrono::floor<std::chrono::seconds>(zone.offsetAt(instant))).timeZoneAbbreviation();
}

QString Figures::dateAndTime(Instant instant, const Zone &zone)
{
    return toQString(formatReading(instant, zone));
}

} // namespace fenhao
