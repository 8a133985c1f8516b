#pragma once

#include "core/config/connections/secretname.h"

#include <QList>
#include <QMap>
#include <QString>

namespace fenhao {

/// A value in a URL's query can name where a secret is kept, as in `?token=env:SHOP_TOKEN`.
struct QuerySecret
{
    QString parameter;
    SecretName secret;
};

QList<QuerySecret> querySecretsOf(const QString &url);
/// Returns the URL with the query parameters that `values` names set to those values, which are not percent-encoded
/// here.
QString withQueryValues(const QString &url, const QMap<QString, QString> &values);
/// Returns the first parameter that is named like a secret and has its value in clear, or else nothing.
QString clearSecretIn(const QString &url);
/// Masks the query values that look like secrets, in any text that has URLs in it.
QString withSecretsHidden(const QString &text);

} // namespace fenhao
