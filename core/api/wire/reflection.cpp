#include "core/api/wire/reflection.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace fenhao {

std::string reflection::lastWordOf(std::string_view signature)
{
    static const QRegularExpression lastIdentifier(QStringLiteral(R"(\b([A-Za-z]\w*)\W*$)"));
    static const QRegularExpression humps(QStringLiteral("(?<=[a-z0-9])(?=[A-Z])"));
    return lastIdentifier.match(toQString(signature))
        .captured(1)
        .replace(humps, QStringLiteral("_"))
        .toLower()
        .toStdString();
}

std::string reflection::plainTypeName(const std::string &name)
{
    static const QRegularExpression unwanted(QStringLiteral(R"(fenhao::|\W)"));
    return toQString(name).replace(QLatin1String("call::"), QLatin1String("Call")).remove(unwanted).toStdString();
}

} // namespace fenhao
