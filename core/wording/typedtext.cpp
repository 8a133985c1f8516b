#include "core/wording/typedtext.h"

#include "core/base/timetext.h"

#include <QHash>
#include <QRegularExpression>
#include <QRegularExpressionMatch>
#include <QStringList>
#include <Qt>

namespace fenhao {
namespace {

using namespace std::chrono_literals;

QString plain(const QString &text)
{
    return text.normalized(QString::NormalizationForm_KC).simplified().toLower();
}

QString withClockTimes(QString text)
{
    static const QRegularExpression noon(QStringLiteral(R"((?:\bnoon|\bmidday|中午)(?=(?:左右)?$))"));
    return text.replace(noon, QStringLiteral("12:00"))
        .replace(QStringLiteral("昨晚"), QStringLiteral("昨天晚上"))
        .replace(QStringLiteral("今晚"), QStringLiteral("今天晚上"))
        .replace(QStringLiteral("今早"), QStringLiteral("今天早上"));
}

std::optional<Day> dayOf(const QString &date, Day today, Tense tense)
{
    static const QHash<QString, int> daysBack{{QString(), 0},
                                              {QStringLiteral("today"), 0},
                                              {QStringLiteral("今天"), 0},
                                              {QStringLiteral("yesterday"), 1},
                                              {QStringLiteral("昨天"), 1},
                                              {QStringLiteral("前天"), 2},
                                              {QStringLiteral("tomorrow"), -1},
                                              {QStringLiteral("明天"), -1}};
    if (daysBack.contains(date))
        return today - std::chrono::days(daysBack[date]);

    static const QRegularExpression notDigit(QStringLiteral(R"(\D)"));
    QStringList parts = date.split(notDigit, Qt::SkipEmptyParts);
    const std::chrono::day day(parts.takeLast().toUInt());
    const std::chrono::month month(parts.takeLast().toUInt());
    std::chrono::year_month_day full =
        (parts.isEmpty() ? std::chrono::year_month_day(today).year() : std::chrono::year(parts.constFirst().toInt())) /
        month / day;
    if (parts.isEmpty() && full.ok() && (tense == Tense::Past ? Day(full) > today : Day(full) < today))
        full += std::chrono::years(tense == Tense::Past ? -1 : 1);
    return full.ok() ? std::optional(Day(full)) : std::nullopt;
}

/// Returns the time since midnight, and the length of the smallest unit that was typed.
std::optional<std::pair<Duration, Duration>> timeOf(const QRegularExpressionMatch &match)
{
    const QString half = match.captured(u"before") + match.captured(u"after");
    const QString minutes = match.captured(u"minute");
    const QString seconds = match.captured(u"second");
    int hour = match.captured(u"hour").toInt();
    const int minute = minutes == u"半" ? 30 : minutes.toInt();
    const bool isAfternoon =
        half == u"pm" || half == u"下午" || half == u"傍晚" || half == u"晚上" || (half == u"中午" && hour % 12 < 6);
    if (!half.isEmpty() && hour <= 12)
        hour = hour % 12 + (isAfternoon ? 12 : 0);
    if (hour > 23 || minute > 59 || seconds.toInt() > 59)
        return std::nullopt;
    Duration unit = minutes.isEmpty() ? 1h : 1min;
    if (!seconds.isEmpty())
        unit = 1s;
    return std::pair(Duration(hour * 1h + minute * 1min + seconds.toInt() * 1s), unit);
}

} // namespace

std::optional<Minor> parseTypedAmount(const QString &text)
{
    static const QRegularExpression amount(
        QStringLiteral(R"(^[¥$€£]?\s*((?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?)\s*(?:元|块|yuan)?$)"));
    const auto scaled =
        parseDecimal(amount.match(plain(text)).captured(1).remove(u',').toStdString(), Currency::kMaxDecimals);
    return scaled ? std::optional(*scaled) : std::nullopt;
}

std::optional<Period> parseTypedTime(const QString &text, const Zone &zone, Instant now, Tense tense)
{
    static const QRegularExpression pattern(QStringLiteral(
        R"(^(?:(?:on|at|around|about) )?(?<date>today|yesterday|tomorrow|今天|明天|昨天|前天|(?:\d{4}[-/年])?\d\d?[-/月]\d\d?(?!\d)日?)?)"
        R"([ t]?(?:(?:at|around|about) )?(?:(?<before>凌晨|早上|早晨|上午|中午|下午|傍晚|晚上)? ?(?<hour>\d\d?))"
        R"((?:[:点](?<minute>\d\d?|半)?分?(?::(?<second>\d\d))?|(?= ?[ap]m)) ?(?<after>[ap]m)?)?(?:左右)?$)"));
    const QRegularExpressionMatch match = pattern.match(withClockTimes(plain(text)));
    const QString date = match.captured(u"date");
    const bool hasTime = !match.captured(u"hour").isEmpty();
    const std::optional<Day> day = dayOf(date, zone.dayOf(now), tense);
    const auto time = timeOf(match);
    if (!day || !time || (date.isEmpty() && !hasTime))
        return std::nullopt;

    LocalTime from = *day + time->first;
    if (date.isEmpty() && tense == Tense::Past && zone.toInstant(from) > now + 1h)
        from -= 24h;
    if (date.isEmpty() && tense == Tense::Future && zone.toInstant(from) < now)
        from += 24h;
    return Period{zone.toInstant(from), zone.toInstant(from + (hasTime ? time->second : 24h)) - 1ms};
}

std::optional<NumberEnding> parseNumberEnding(const QString &text, const Zone &zone, Instant now)
{
    static const QRegularExpression shape(QStringLiteral(
        R"(^(\*+|\.{2,}|尾号|后[\d四六八]位|end(?:ing|s)(?: in| with)?)?:? ?(\d{4,})(?![\d.]),? ?(.*)$)"));
    static const QRegularExpression until(QStringLiteral(R"( to | - |\.\.|[~至到])"));
    const QRegularExpressionMatch match = shape.match(plain(text));
    if (!match.hasMatch())
        return std::nullopt;
    NumberEnding ending{match.captured(2).toStdString(), std::nullopt, match.capturedLength(1) > 0};
    const QStringList days = match.captured(3).split(until, Qt::SkipEmptyParts);
    if (days.isEmpty())
        return ending;
    const std::optional<Period> first = parseTypedTime(days.first(), zone, now);
    const std::optional<Period> last = parseTypedTime(days.last(), zone, now);
    // Bare digits with a time of day are an amount.
    if (!first || !last || days.size() > 2 || (!ending.isMarked && days.size() == 1 && first->to - first->from <= 1h))
        return std::nullopt;
    ending.period = Period{std::min(first->from, last->from), std::max(first->to, last->to)};
    return ending;
}

std::optional<AmountAndTime> parseAmountAndTime(const QString &text, const Zone &zone, Instant now)
{
    static const QRegularExpression between(QStringLiteral(R"(,? |(?<=[元块]))"));
    const QStringList words = plain(text).split(between, Qt::SkipEmptyParts);
    for (const qsizetype at : {qsizetype{0}, words.size() - 1}) {
        if (words.size() < 2)
            break;
        QStringList rest = words;
        const std::optional<Minor> amount = parseTypedAmount(rest.takeAt(at));
        if (const std::optional<Period> period = parseTypedTime(rest.join(u' '), zone, now); amount && period)
            return AmountAndTime{*amount, *period};
    }
    return std::nullopt;
}

QString withoutStrays(const QString &typed)
{
    static const QRegularExpression stray(QStringLiteral(R"([\s\p{Cf}`'"“”‘’])"),
                                          QRegularExpression::UseUnicodePropertiesOption);
    return typed.normalized(QString::NormalizationForm_KC).remove(stray);
}

QString withoutPunctuation(QString number)
{
    static const QRegularExpression punctuation(QStringLiteral(R"(^[,.;:!?()。、]+|[,.;:!?()。、]+$)"));
    return number.remove(punctuation);
}

QString bareNumber(const QString &typed)
{
    return withoutPunctuation(withoutStrays(typed)).section(u':', -1);
}

QStringList listedNumbers(const QString &typed)
{
    static const QRegularExpression lineEnds(QStringLiteral(R"([\r\n\t\x{2028}\x{2029}])"));
    static const QRegularExpression anyBreak(QStringLiteral(R"([\s,;，；、\x{2028}\x{2029}])"));
    // People read a long number out in short groups, and write an amount with a comma.
    constexpr qsizetype kShortestInAList = 7;
    QStringList numbers = typed.split(anyBreak, Qt::SkipEmptyParts);
    if (std::ranges::any_of(numbers,
                            [](const QString &own) { return own.size() < kShortestInAList || own.contains(u':'); }))
        numbers = typed.split(lineEnds);
    for (QString &number : numbers)
        number = number.trimmed();
    numbers.removeAll(QString());
    numbers.removeDuplicates();
    return numbers.size() > 1 ? numbers : QStringList();
}

} // namespace fenhao
