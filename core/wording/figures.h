#pragma once

#include "core/base/zone.h"
#include "core/model/money.h"

#include <QCoreApplication>

namespace fenhao {

/// Numbers, money and times as people read them.
class Figures
{
    Q_DECLARE_TR_FUNCTIONS(Figures)

public:
    /// `¥1,204.10`, or `USD 12.00`: the sign ¥ is kept for the yuan, so that it is never mistaken.
    static QString money(const Money &money);
    /// Formats the amount with no unit, for use beside a currency column.
    static QString amount(const Money &money);
    /// Puts `+` or `−` before the amount unless it is zero.
    static QString signedMoney(const Money &money);
    static QString signedMoney(const Amounts &amounts);
    static QString money(const Amounts &amounts);
    static QString count(std::int64_t number);
    /// Returns a percentage, rounded down so that only the whole is 100 %. Returns a dash if `whole` is zero.
    static QString share(std::int64_t part, std::int64_t whole);
    /// Returns the number per second, with one decimal if it is below ten.
    static QString rate(std::int64_t number, Duration span);
    static QString bytes(std::int64_t size);

    /// `45 s`, `11 min`, `2 h 5 min`.
    static QString duration(Duration duration);
    static QString ago(Instant then, Instant now);
    /// The time of day, with the date unless it is today's.
    static QString time(Instant instant, const Zone &zone, Instant now);
    static QString dateAndTime(Instant instant, const Zone &zone);
    /// Returns text such as `UTC+08:00`.
    static QString offset(Instant instant, const Zone &zone);

    /// Returns the dash that is shown where there is no value.
    static QString none() { return QStringLiteral("–"); }
};

} // namespace fenhao
