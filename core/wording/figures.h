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
    /// With no unit, for beside a column that has the currency.
    static QString amount(const Money &money);
    /// With `+` or `−` unless it is zero.
    static QString signedMoney(const Money &money);
    static QString signedMoney(const Amounts &amounts);
    static QString money(const Amounts &amounts);
    static QString count(std::int64_t number);
    /// Rounded down, so that only all of them is 100 %. A dash when there is no whole.
    static QString share(std::int64_t part, std::int64_t whole);
    /// A second, with one decimal below ten.
    static QString rate(std::int64_t number, Duration span);
    static QString bytes(std::int64_t size);

    /// `45 s`, `11 min`, `2 h 5 min`.
    static QString duration(Duration duration);
    static QString ago(Instant then, Instant now);
    /// The time of day, with the date unless it is today's.
    static QString time(Instant instant, const Zone &zone, Instant now);
    static QString dateAndTime(Instant instant, const Zone &zone);
    /// Such as `UTC+08:00`.
    static QString offset(Instant instant, const Zone &zone);

    /// What stands for no value.
    static QString none() { return QStringLiteral("–"); }
};

} // namespace fenhao
