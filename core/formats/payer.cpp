#include "core/formats/payer.h"

#include "core/formats/cells.h"
#include "core/formats/json.h"
#include "core/formats/layout.h"

#include <QRegularExpression>

namespace fenhao {
namespace {

bool namesPayer(std::string_view name)
{
    static const QRegularExpression payer(
        QStringLiteral("^((sub)?openid|(payer|buyer|customer|shopper)(logon|user)?(id|name|email|phone|account)?|"
                       "phone|mobile|email|用户标识|对方账户|买家账号|付款人|手机号)$"));
    return payer.match(toQString(columnKey(name))).hasMatch();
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
    const Layout layout = Layout::fromText(origin.layout);
    if (layout.format == Format::JsonLines) {
        const Json members = parseKeepingNumbers(record).value_or(Json::object()).flatten();
        for (const auto &member : members.items()) {
            if (member.value().is_string() && namesPayer(member.key().substr(member.key().rfind('/') + 1)))
                return masked(member.value().get<std::string>());
        }
        return {};
    }
    const std::vector<std::string> cells = CellSplitter(layout.separator).copies(record);
    for (std::size_t column = 0; column < std::min(cells.size(), layout.header.size()); ++column) {
        if (namesPayer(layout.header[column]))
            return masked(cells[column]);
    }
    return {};
}

} // namespace fenhao
