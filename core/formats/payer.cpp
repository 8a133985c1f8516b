#include "core/formats/payer.h"

#include "core/base/result.h"
#include "core/formats/namedvalues.h"

#include <QRegularExpression>

namespace fenhao {
namespace {

bool namesPayer(std::string_view name)
{
    static const QRegularExpression payer(
        QStringLiteral("^((sub)?openid|(payer|buyer|customer|shopper)(logon|user)?(id|name|email|phone|account)?|"
                       "phone|mobile|email|用户标识|对方账户|买家账号|付款人|手机号)$"));
    return payer.match(toQString(name)).hasMatch();
}

QString masked(std::string_view value)
{
    const QList<uint> text = toQString(value).remove(u'`').trimmed().toUcs4();
    const std::u32string letters(text.begin(), text.end());
    const std::size_t kept = std::min<std::size_t>(3, letters.size() / 4);
    return letters.empty()
               ? QString()
               : QString::fromStdU32String(letters.substr(0, kept) + U"••••" + letters.substr(letters.size() - kept));
}

} // namespace

QString maskedPayerOf(std::string_view record, const Origin &origin)
{
    for (const auto &[name, value] : namedValuesOf(record, origin)) {
        if (namesPayer(name))
            return masked(value);
    }
    return {};
}

} // namespace fenhao
