#include "core/api/values/proposal.h"

#include <QStringList>
#include <Qt>

namespace fenhao {

std::string formatAmounts(const Amounts &amounts)
{
    std::string text;
    for (const Money &sum : amounts)
        text.append(text.empty() ? "" : ", ").append(sum.currency.code()).append(" ").append(sum.toString());
    return text;
}

Amounts parseAmounts(const QString &text)
{
    Amounts amounts;
    for (const QString &part : text.split(QLatin1String(", "), Qt::SkipEmptyParts)) {
        const Currency currency = Currency::fromCode(part.section(u' ', 0, 0).toStdString()).value_or(Currency());
        amounts.add(
            {parseDecimal(part.section(u' ', 1).toStdString(), currency.decimals(), kSumDigits).value_or(0), currency});
    }
    return amounts;
}

} // namespace fenhao
