#include "core/feeds/rotation.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

namespace fenhao {

std::vector<RotatedFile> rotatedFilesOf(const QString &path, const QStringList &except)
{
    const QFileInfo live(path);
    const QString stamp = QStringLiteral(R"((?:\.(\d{1,3})|[._-]20\d\d[._-]?(?:0[1-9]|1[0-2])[._-]?[0-3]\d[\w.:-]*?))");
    const QRegularExpression rotatedName(QRegularExpression::anchoredPattern(
        QStringLiteral(R"((?|%1%4|%2%4\.%3)(\.(?:gz|zip|xz|bz2|zst))?)")
            .arg(QRegularExpression::escape(live.fileName()), QRegularExpression::escape(live.completeBaseName()),
                 QRegularExpression::escape(live.suffix()), stamp)));

    // Files written within one tick of the clock go by name: a higher count is older, a higher date is newer.
    std::vector<std::tuple<Instant, int, QString, bool>> found;
    for (const QFileInfo &file : live.dir().entryInfoList(QDir::Files | QDir::Hidden, QDir::Unsorted)) {
        const QRegularExpressionMatch match = rotatedName.match(file.fileName());
        if (match.hasMatch() && file.size() > 0 && !except.contains(file.absoluteFilePath())) {
            found.emplace_back(fromMillis(file.lastModified().toMSecsSinceEpoch()), -match.captured(1).toInt(),
                               file.absoluteFilePath(), match.hasCaptured(2));
        }
    }
    std::sort(found.begin(), found.end());

    std::vector<RotatedFile> files;
    files.reserve(found.size());
    for (const auto &[modified, rank, name, compressed] : found)
        files.push_back({name, modified, compressed});
    return files;
}

} // namespace fenhao
