#include "core/config/connections/urltemplate.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace fenhao {
namespace {

QString fill(QString pattern, KeyView key)
{
    const auto encoded = [](std::string_view id) {
        return QString::fromLatin1(QUrl::toPercentEncoding(toQString(id)));
    };
    return pattern.replace(QLatin1String("{channel}"), encoded(key.channel))
        .replace(QLatin1String("{payment_no}"), encoded(key.paymentNo))
        .replace(QLatin1String("{refund_no}"), encoded(key.refundNo));
}

} // namespace

QUrl expandUrlTemplate(const QString &pattern, KeyView key)
{
    return {fill(pattern, key)};
}

Result<void> checkUrlTemplate(const QString &pattern)
{
    static const QRegularExpression placeholder(QStringLiteral(R"(\{[^}]*\}?)"));
    if (const auto unknown = placeholder.match(fill(pattern, {})); unknown.hasMatch()) {
        return tl::unexpected(
            QCoreApplication::translate("Config", "%1 is not one of {payment_no}, {refund_no} and {channel}")
                .arg(unknown.captured()));
    }
    const QUrl one = expandUrlTemplate(pattern, {"a", "a", "a"});
    if (!one.isValid() || one.host().isEmpty() || (one.scheme() != u"http" && one.scheme() != u"https"))
        return tl::unexpected(QCoreApplication::translate("Config", "“%1” is not an http or https URL").arg(pattern));
    if (one.authority() != expandUrlTemplate(pattern, {"b", "b", "b"}).authority())
        return tl::unexpected(QCoreApplication::translate("Config", "a placeholder may not be part of the host"));
    return {};
}

} // namespace fenhao
