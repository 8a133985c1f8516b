#pragma once

#include "core/api/values/search.h"
#include "core/base/zone.h"
#include "core/model/money.h"

#include <QString>

namespace fenhao {

/// An amount as a person types it, such as `¥1,280.5`, on the scale of Money::scaled().
std::optional<Minor> parseTypedAmount(const QString &text);

enum class Tense : std::uint8_t { Past, Future };

/// A time as a person types it, such as `14:30`, `yesterday 2pm`, `昨天下午2点` or `2026-11-11`: the minute, hour or
/// day that it names. With no year or no date, it is the nearest in the given tense.
std::optional<Period> parseTypedTime(const QString &text, const Zone &zone, Instant now, Tense tense = Tense::Past);

/// Reads an amount and a time, typed in either order.
std::optional<AmountAndTime> parseAmountAndTime(const QString &text, const Zone &zone, Instant now);

/// Reads four or more digits, alone or with a day or a range of days, such as `*8841 11-01 to 11-05` or `尾号8841
/// 昨天`.
std::optional<NumberEnding> parseNumberEnding(const QString &text, const Zone &zone, Instant now);

/// Returns a number without the spaces, quotes and full-width forms that pasting brings along.
QString withoutStrays(const QString &typed);
QString withoutPunctuation(QString number);
/// Returns the number without stray characters, punctuation or a label before it.
QString bareNumber(const QString &typed);

/// Returns the numbers in a pasted list, each once. Text that is one number, however it is spaced, gives none.
QStringList listedNumbers(const QString &typed);

} // namespace fenhao
