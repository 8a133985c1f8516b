#include "core/base/filedigest.h"

#include "core/base/result.h"
#include "core/base/sha256.h"

#include <QByteArray>
#include <QFile>
#include <QIODevice>

namespace fenhao {

std::string digestOfFile(const QString &path, const ProgressReport &progress,
                         const std::function<void(std::string_view)> &copy)
{
    constexpr qint64 kPieceBytes = qint64{4} * 1024 * 1024;
    QFile file(path);
    Sha256 hash;
    file.open(QIODevice::ReadOnly);
    while (file.error() == QFile::NoError && !file.atEnd()) {
        const QByteArray piece = file.read(kPieceBytes);
        const std::string_view bytes(piece.data(), static_cast<std::size_t>(piece.size()));
        hash.add(bytes);
        if (copy)
            copy(bytes);
        stepOf(progress, 0, 1)(file.pos(), file.size());
    }
    if (file.error() != QFile::NoError)
        throw Failure(QStringLiteral("%1: %2").arg(path, file.errorString()));
    return hash.digest();
}

} // namespace fenhao
