#include "core/base/filedigest.h"

#include "core/base/result.h"
#include "core/base/sha256.h"

#include <QByteArray>
#include <QFile>
#include <QIODevice>

namespace fenhao {

void readInPieces(const QString &path, const std::function<void(std::string_view)> &take,
                  const ProgressReport &progress)
{
    // A piece of this size stays in the processor's cache while it is hashed and copied.
    QByteArray piece(qsizetype{256} * 1024, '\0');
    QFile file(path);
    file.open(QIODevice::ReadOnly | QIODevice::Unbuffered);
    for (qint64 size = 0; file.error() == QFile::NoError && (size = file.read(piece.data(), piece.size())) > 0;) {
        take({piece.data(), static_cast<std::size_t>(size)});
        stepOf(progress, 0, 1)(file.pos(), file.size());
    }
    if (file.error() != QFile::NoError)
        throw Failure(QStringLiteral("%1: %2").arg(path, file.errorString()));
}

std::string digestOfFile(const QString &path, const ProgressReport &progress)
{
    Sha256 hash;
    readInPieces(
        path, [&hash](std::string_view bytes) { hash.add(bytes); }, progress);
    return hash.digest();
}

} // namespace fenhao
