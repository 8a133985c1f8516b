#pragma once

#include <QRegularExpression>

#include <optional>

namespace fenhao {

/// Where a secret is kept: `env:NAME`, `file:PATH` or `keychain:NAME`. In a header's value, a prefix such as `Bearer `
/// may come first, and is kept in `lead`.
struct SecretName
{
    QString lead;
    QString store;
    QString name;

    static std::optional<SecretName> fromText(const QString &text)
    {
        static const QRegularExpression form(QStringLiteral(R"(^([A-Za-z]+ )?(env|file|keychain):(.+)$)"));
        const QRegularExpressionMatch match = form.match(text);
        if (!match.hasMatch())
            return std::nullopt;
        return SecretName{match.captured(1), match.captured(2), match.captured(3)};
    }

    QString toText() const { return lead + store + u':' + name; }
};

} // namespace fenhao
