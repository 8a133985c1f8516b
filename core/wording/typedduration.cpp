#include "core/wording/typedduration.h"

#include "core/base/text.h"
#include "core/wording/figures.h"

#include <QRegularExpression>
#include <QRegularExpressionMatch>
#include <QStringList>

namespace fenhao {

using namespace std::chrono_literals;

std::optional<Duration> parseTypedDuration(const QString &text)
{
    static const QRegularExpression term(QStringLiteral(
        R"(\s*(\d{1,6}(?:\.\d{1,3})?)\s*(?:(days?|d|天)|(hours?|hrs?|h|个?小时|时)|(minutes?|mins?|m|分钟?)|(seconds?|secs?|s|秒钟?))(?![a-z])\s*)"));
    constexpr std::array<Duration, 4> kUnits{24h, 1h, 1min, 1s};
    const QString typed = text.normalized(QString::NormalizationForm_KC).toLower().trimmed();
    if (typed == u"0" || typed.isEmpty())
        return typed.isEmpty() ? std::nullopt : std::optional(Duration());
    Duration sum{};
    for (qsizetype at = 0; at < typed.size();) {
        const QRegularExpressionMatch match =
            term.match(typed, at, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption);
        const auto thousandths = parseDecimal(match.captured(1).toStdString(), 3);
        if (!match.hasMatch() || !thousandths)
            return std::nullopt;
        sum += kUnits.at(static_cast<std::size_t>(match.lastCapturedIndex() - 2)) *
               static_cast<std::int64_t>(*thousandths) / 1000;
        at = match.capturedEnd();
    }
    return sum;
}

QString formatTypedDuration(Duration duration)
{
    static const QRegularExpression trailingZeros(QStringLiteral(R"(\.?0{0,3}$)"));
    QStringList terms;
    if (duration >= 1h)
        terms << Figures::tr("%1 h").arg(duration / 1h);
    if (duration % 1h >= 1min)
        terms << Figures::tr("%1 min").arg(duration % 1h / 1min);
    if (const Duration rest = duration % 1min; rest > Duration() || terms.isEmpty())
        terms << Figures::tr("%1 s").arg(toQString(formatDecimal(rest.count(), 3)).remove(trailingZeros));
    return terms.join(u' ');
}

} // namespace fenhao
