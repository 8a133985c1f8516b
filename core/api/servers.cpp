#include "core/api/servers.h"

#include <QUrl>

namespace fenhao {

bool isServerAddress(const QString &location)
{
    return location.startsWith(u"https://", Qt::CaseInsensitive) ||
           location.startsWith(u"http://", Qt::CaseInsensitive);
}

Result<QString> serverAddressFrom(const QString &typed)
{
    const QString text = typed.trimmed().replace(u'：', u':');
    const QUrl url(text.contains(u"://") ? text : QLatin1String("https://") + text, QUrl::StrictMode);
    if (url.scheme() == u"http")
        return tl::unexpected(QCoreApplication::translate(
            "Servers", "A Fenhao server speaks only HTTPS, so its address starts with https://."));
    if (!url.isValid() || url.host().isEmpty() || url.scheme() != u"https" || !url.userInfo().isEmpty() ||
        url.path().size() > 1 || url.hasQuery())
        return tl::unexpected(QCoreApplication::translate(
            "Servers", "That is not a server’s address such as https://fenhao.example:8443."));
    return QString(QLatin1String("https://") + url.authority(QUrl::FullyEncoded));
}

} // namespace fenhao
