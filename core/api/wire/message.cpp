#include "core/api/wire/message.h"

#include "core/api/wire/wirereader.h"
#include "core/api/wire/wirewriter.h"

#include <QDateTime>
#include <QFile>
#include <QFileInfo>

namespace fenhao {

std::int64_t serialOf(const Message &message)
{
    return std::visit(
        [](const auto &own) -> std::int64_t {
            if constexpr (requires { own.serial; })
                return own.serial;
            else
                return 0;
        },
        message);
}

QByteArray encode(const Message &message)
{
    WireWriter writer;
    writer.put(message);
    return writer.bytes();
}

Message decode(const QByteArray &frame)
{
    return WireReader(frame).takeAll<Message>();
}

QString sendFile(const QString &path, message::FileBytes first, const std::function<void(const Message &)> &send)
{
    constexpr qint64 kPieceBytes = qint64{1024} * 1024;
    // Opening a pipe could wait for ever.
    const QFileInfo info(path);
    if (!info.isFile())
        return QCoreApplication::translate("Wire", "there is no such file");
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return file.errorString();
    message::FileBytes piece = std::move(first);
    piece.modified = fromMillis(info.lastModified().toMSecsSinceEpoch());
    do {
        piece.bytes = file.read(kPieceBytes);
        if (file.error() != QFile::NoError)
            return file.errorString();
        send(piece);
    } while (!file.atEnd());
    return {};
}

} // namespace fenhao
