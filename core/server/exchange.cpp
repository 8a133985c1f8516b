#include "core/server/exchange.h"

#include "core/api/wire/protocol.h"
#include "core/print/csvwriter.h"

#include <QDateTime>
#include <QFileInfo>

#include <filesystem>

namespace fenhao {

namespace {

[[noreturn]] void refuseFile(const QFile &file)
{
    throw Failure(Exchange::tr("The server cannot keep the file: %1").arg(file.errorString()));
}

} // namespace

void Exchange::touch()
{
    m_wanted.setRemainingTime(std::chrono::minutes(10));
}

QString Exchange::pathOf(const QString &name)
{
    if (!m_folder)
        m_folder.emplace();
    if (!m_folder->error().isEmpty())
        throw Failure(m_folder->error());
    const bool isCover = name.endsWith(protocol::kCoverEnding);
    const QString path = m_folder->filePath(isCover ? name.chopped(protocol::kCoverEnding.size()) : name);
    return isCover ? CsvWriter::coverPath(path) : path;
}

void Exchange::requireRoom(std::uint64_t bytes)
{
    // The workspace may be on the same disk, and the feeds stop if that fills.
    constexpr std::int64_t kSpareBytes = std::int64_t{512} * 1024 * 1024;
    std::error_code error;
    const auto available =
        static_cast<std::int64_t>(std::filesystem::space(QDir::temp().filesystemPath(), error).available);
    if (!error && std::cmp_greater(bytes, available - kSpareBytes))
        throw Failure(tr("The server has too little free disk for this file."));
}

std::shared_ptr<QFile> Exchange::beginUpload(std::uint64_t bytes)
{
    requireRoom(bytes);
    const QString path = pathOf(QStringLiteral("upload-%1").arg(++m_uploadsBegun));
    // What an upload that was cut short leaves is removed with its file object.
    std::shared_ptr<QFile> file(new QFile(path), [path](QFile *own) {
        delete own;
        QFile::remove(path);
    });
    if (!file->open(QIODevice::WriteOnly))
        refuseFile(*file);
    return file;
}

void Exchange::keepUpload(std::size_t place, QFile &file, std::optional<Instant> modified)
{
    if (file.error() != QFile::NoError || !file.flush())
        refuseFile(file);
    if (m_hasStarted)
        return;
    if (modified)
        file.setFileTime(QDateTime::fromMSecsSinceEpoch(toMillis(*modified)), QFile::FileModificationTime);
    const QString path = pathOfUpload(place);
    QFile::remove(path);
    if (!file.rename(path))
        refuseFile(file);
}

QString Exchange::pathOfUpload(std::size_t place)
{
    m_uploads.insert(place);
    return pathOf(QString::number(place));
}

void Exchange::place(ClientFile &file)
{
    if (m_files >= kMostFiles)
        throw Failure(tr("A call takes at most %1 files.").arg(kMostFiles));
    const std::size_t place = m_files++;
    file.setHostCopy(pathOf(QString::number(place)), m_problems[place]);
}

void Exchange::addPart(const std::string &json)
{
    requireRoom(json.size());
    if (!m_parts && !m_parts.emplace(pathOf(protocol::kParts)).open(QIODevice::WriteOnly))
        refuseFile(*m_parts);
    if (m_parts->write(json.data(), std::ssize(json)) != std::ssize(json) || !m_parts->putChar('\n'))
        refuseFile(*m_parts);
}

QStringList Exchange::outputs()
{
    QStringList names;
    if (m_parts && !m_parts->flush())
        refuseFile(*m_parts);
    if (m_parts)
        names << protocol::kParts;
    for (std::size_t place = 0; place < m_files; ++place) {
        for (const QString &name : {QString::number(place), QString(QString::number(place) + protocol::kCoverEnding)}) {
            if (!m_uploads.contains(place) && QFileInfo::exists(pathOf(name)))
                names << name;
        }
    }
    return names;
}

void Exchange::await(HttpServer::Respond respond)
{
    if (m_response)
        respond(*m_response);
    else
        m_waiting.push_back(std::move(respond));
}

void Exchange::end(HttpServer::Response response, const QStringList &outputs)
{
    touch();
    m_outputs = outputs;
    if (hasOutputs())
        response.headers.emplace_back(protocol::kOutputs, outputs.join(u' ').toStdString());
    m_response = std::move(response);
    for (const HttpServer::Respond &respond : std::exchange(m_waiting, {}))
        respond(*m_response);
}

QString Exchange::pathOfOutput(const QString &name)
{
    return m_outputs.contains(name) ? pathOf(name) : QString();
}

} // namespace fenhao
