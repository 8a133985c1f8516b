#include "core/files/manifest.h"

#include "core/base/result.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace fenhao {

Manifest Manifest::fromText(std::string_view text)
{
    static const QRegularExpression shape(QStringLiteral("^([0-9a-f]{64})  (.+)$"));
    Manifest manifest;
    for (const QString &line : toQString(text).split(u'\n', Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = shape.match(line);
        if (!match.hasMatch() || !manifest.digests.emplace(match.captured(2), match.captured(1).toStdString()).second)
            throw Failure(QCoreApplication::translate("Manifest", "line %1 is not a hash and a new name")
                              .arg(manifest.digests.size() + 1));
    }
    return manifest;
}

std::string Manifest::toText() const
{
    std::string text;
    for (const auto &[name, digest] : digests)
        text.append(digest).append("  ").append(name.toStdString()).append("\n");
    return text;
}

} // namespace fenhao
