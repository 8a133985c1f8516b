#include "core/formats/tables/cellvalues.h"

#include "core/base/result.h"
#include "core/formats/recordfields.h"

#include <QRegularExpression>
#include <QRegularExpressionMatch>

#include <algorithm>

namespace fenhao {

std::string_view visibleText(std::string_view text, std::string &storage)
{
    text = trimmed(text);
    // Each of the other invisible characters begins with one of these bytes, and Chinese letters do not.
    const auto mayBeInvisible = [](char c) {
        return static_cast<unsigned char>(c) < ' ' || c == '\xC2' || (c >= '\xE1' && c <= '\xE3') || c == '\xEF';
    };
    if (std::ranges::none_of(text, mayBeInvisible))
        return text;
    const QString written = toQString(text);
    const QString shown =
        QString(written)
            .removeIf([](QChar c) {
                return c.category() == QChar::Other_Format || (c.category() == QChar::Other_Control && !c.isSpace());
            })
            .trimmed();
    if (shown.size() == written.size())
        return text;
    return storage = shown.toStdString();
}

bool isPlaceholder(std::string_view value)
{
    static constexpr auto kWords =
        names("-", "--", "---", "/", "\\", "\\n", "–", "—", "——", "－", "n/a", "n.a.", "na", "nan", "nat", "nil",
              "none", "null", "(null)", "<null>", "[null]", "<nil>", "<na>", "<auto>", "undefined", "无", "空", "暂无");
    return value.size() <= 9 && std::ranges::count(kWords, asciiLower(value)) > 0;
}

bool isZeroDate(std::string_view value)
{
    if (value.find_first_not_of("0123456789") == std::string_view::npos)
        return value.find_first_not_of('0') == std::string_view::npos || value.starts_with("19700101");
    static const QRegularExpression zero(
        QStringLiteral(R"(^(\d\d?[-/.]\d\d?[-/.])?(0000|0001|1000|1753|1899|1900|1969|1970|9999)(?!\d))"));
    return zero.match(toQString(value)).hasMatch();
}

bool isSpreadsheetError(std::string_view value)
{
    static const QRegularExpression error(QStringLiteral(R"(^#(N/A|GETTING_DATA|#{3,}|[A-Z][A-Z/0_]+[!?])$)"));
    return value.starts_with('#') && error.match(toQString(value)).hasMatch();
}

std::optional<std::string_view> unformattedId(std::string_view id, DecimalMark mark, std::string &storage)
{
    const std::size_t firstMark = id.find_first_not_of("0123456789");
    if (firstMark == std::string_view::npos || (id[firstMark] != '.' && id[firstMark] != ','))
        return id;
    static const QRegularExpression exponent(QStringLiteral(R"(^\d[.,]\d+[eE][-+]?\d+$)"));
    // Three zeros after the mark could be thousands, so they are decimals only beside a separator of thousands.
    static const QRegularExpression zeros(QStringLiteral(R"(^(\d+)[.,](?:00?|0{4,})$)"));
    static const QRegularExpression commas(QStringLiteral(R"(^([1-9]\d{0,2}(?:,\d{3})+)(?:\.0+)?$)"));
    static const QRegularExpression points(QStringLiteral(R"(^([1-9]\d{0,2}(?:\.\d{3})+)(?:,0+)?$)"));
    const QString written = toQString(id);
    if (exponent.match(written).hasMatch())
        return std::nullopt;
    for (const QRegularExpression *shape : {&zeros, mark == DecimalMark::Comma ? &points : &commas}) {
        if (const QRegularExpressionMatch match = shape->match(written); match.hasMatch())
            return storage = match.captured(1).removeIf([](QChar c) { return !c.isDigit(); }).toStdString();
    }
    return id;
}

std::optional<std::size_t> zerosPastPrecision(std::string_view id)
{
    constexpr std::size_t kKeptDigits = 15;
    if (id.size() <= kKeptDigits || id.starts_with('0') || id.find_first_not_of("0123456789") != std::string_view::npos)
        return std::nullopt;
    return id.find_first_not_of('0', kKeptDigits) == std::string_view::npos ? id.size() - kKeptDigits : 0;
}

} // namespace fenhao
