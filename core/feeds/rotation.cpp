#include "core/feeds/rotation.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

namespace fenhao {

std::vector<RotatedFile> rotatedFilesOf(const QString &path, const QStringList &except)
{
    const QFileInfo live(path);
    const QString stamp = QStringLiteral(R"([._-](\d[\dT._:-]*))");
    const QRegularExpression rotatedName(QRegularExpression::anchoredPattern(
        QStringLiteral(R"((?|%1%4|%2%4\.%3))")
            .arg(QRegularExpression::escape(live.fileName()), QRegularExpression::escape(live.completeBaseName()),
                 QRegularExpression::escape(live.suffix()), stamp)));

    // Files written within one tick of the clock go by name: a higher count is older, a higher date is newer.
    std::vector<std::tuple<Instant, int, QString>> found;
    for (const QFileInfo &file : live.dir().entryInfoList(QDir::Files | QDir::Hidden, QDir::Unsorted)) {
        const QRegularExpressionMatch match = rotatedName.match(file.fileName());
        if (match.hasMatch() && file.size() > 0 && !except.contains(file.absoluteFilePath())) {
            const int count = match.capturedLength(1) <= 3 ? match.captured(1).toInt() : 0;
            found.emplace_back(fromMillis(file.lastModified().toMSecsSinceEpoch()), -count, file.absoluteFilePath());
        }
    }
    std::sort(found.begin(), found.end());

    std::vector<RotatedFile> files;
    files.reserve(found.size());
    for (const auto &[modified, rank, name] : found)
        files.push_back({name, modified});
    return files;
}

} // namespace fenhao
