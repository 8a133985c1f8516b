#include "core/client/remotecall.h"

#include "core/api/facets/status.h"
#include "core/api/wire/protocol.h"
#include "core/print/csvwriter.h"

#include <QBuffer>
#include <QDateTime>
#include <QDeadlineTimer>
#include <QFileInfo>

#include <QThread>

namespace fenhao {

namespace {

using namespace std::chrono_literals;

constexpr std::chrono::seconds kPatience = 20s;
// A server that is restarted is back within this time.
constexpr std::chrono::seconds kRetrying = 60s;
// A smaller file is sent in less time than it takes to ask whether the server has it.
constexpr qint64 kLeastKeptBytes = 1024LL * 1024;

} // namespace

RemoteCall::RemoteCall(ServerLink &link, HttpHeaders headers, const Request &request, const std::atomic_bool &isClosing)
    : m_link(link)
    , m_headers(std::move(headers))
    , m_request(request)
    , m_isClosing(isClosing)
    , m_codec(CallCodec::of(request.call))
    , m_exchange(std::string(protocol::kExchanges) + request.id.toString(QUuid::WithoutBraces).toStdString())
    , m_arguments(wireText(m_codec.call.toJson(request.call, m_files)))
{
    m_headers["accept-language"] = QByteArrayView(nameOf(request.language)).toByteArray();
    m_headers[protocol::kAudience] = QByteArrayView(nameOf(request.audience)).toByteArray();
    m_headers[protocol::kExchangeId] = request.id.toByteArray(QUuid::WithoutBraces);
}

std::any RemoteCall::run()
{
    // The window asks for the status every few seconds anyway, and shows by it that it is cut off.
    const bool isWorthRetrying = m_codec.type != typeid(call::GetStatus) && m_codec.type != typeid(call::Stop);
    std::optional<QDeadlineTimer> retrying;
    for (;; pause(300ms)) {
        try {
            return exchangeOnce();
        } catch (const Failure &failure) {
            if (!retrying && isWorthRetrying && dynamic_cast<const CutOff *>(&failure) != nullptr)
                retrying.emplace(kRetrying);
            if (!retrying || failure.code() != ErrorCode::Unreachable || m_isClosing)
                throw;
            if (retrying->hasExpired() || m_request.control->isCancelled())
                giveUp(failure);
        } catch (const Cancelled &cancelled) {
            if (!retrying)
                throw;
            dismiss();
            giveUp(cancelled);
        }
    }
}

void RemoteCall::giveUp(const std::exception &cause)
{
    throw Failure(tr("%1 The server may have done this all the same, so look before you do it again.")
                      .arg(QString::fromUtf8(cause.what())),
                  ErrorCode::Unreachable);
}

std::any RemoteCall::exchangeOnce()
{
    openDownloads();
    for (std::size_t place = 0; place < m_files.size(); ++place) {
        if (m_files[place].way == WireFile::Way::Upload)
            upload(place);
    }
    if (m_request.control->isCancelled())
        throw Cancelled();

    // A job that is cancelled still answers. The server may not have heard of it yet, so it is told again and again.
    QDeadlineTimer nextCancel(0);
    const auto passCancelOn = [&] {
        if (m_request.control->isCancelled() && nextCancel.hasExpired()) {
            dismiss();
            nextCancel.setRemainingTime(500ms);
        }
    };
    const bool isPrompt = m_codec.type == typeid(call::GetStatus);
    const HttpResponse response =
        send({.method = "POST",
              .path = std::string(protocol::kCalls) + m_codec.name,
              .headers = {{protocol::kUploads,
                           QByteArray::number(std::ranges::count(m_files, WireFile::Way::Upload, &WireFile::way))}},
              .body = m_arguments,
              .check = passCancelOn,
              .patience = isPrompt ? kPatience : 0s});
    std::any value = m_codec.response.read(response.body);
    const QStringList outputs =
        QString::fromLatin1(response.header(protocol::kOutputs)).split(u' ', Qt::SkipEmptyParts);
    for (const QString &output : outputs)
        fetch(output);
    if (!outputs.isEmpty())
        dismiss();
    deliver();
    return value;
}

/// A download is opened before the call is made, so that one that cannot be written leaves no audit entry.
void RemoteCall::openDownloads()
{
    m_downloads.clear();
    m_parts.reset();
    for (std::size_t place = 0; place < m_files.size(); ++place) {
        const auto &[way, path] = m_files[place];
        if (way == WireFile::Way::NewDownload)
            requireAbsent(path);
        if (way != WireFile::Way::Upload)
            m_downloads.try_emplace(QString::number(place), path);
    }
}

/// A file that cannot be read does not end the call, as the others of an import still count.
void RemoteCall::upload(std::size_t place)
{
    const QString &path = m_files[place].path;
    const auto stopIfCancelled = [this] {
        if (m_request.control->isCancelled()) {
            dismiss();
            throw Cancelled();
        }
    };
    QFile file(path);
    QBuffer nothing;
    ServerLink::Message message{.method = "PUT",
                                .path = m_exchange + '/' + std::to_string(place),
                                .upload = &file,
                                .check = stopIfCancelled,
                                .patience = kPatience};
    // Opening a pipe could wait for ever.
    if (const QFileInfo info(path); info.isFile() && file.open(QIODevice::ReadOnly)) {
        message.headers[protocol::kModified] = QByteArray::number(info.lastModified().toMSecsSinceEpoch());
        if (info.size() >= kLeastKeptBytes) {
            const QString stamp = QStringLiteral("%1 %2 %3")
                                      .arg(info.size())
                                      .arg(info.metadataChangeTime().toMSecsSinceEpoch())
                                      .arg(info.absoluteFilePath());
            const QByteArray name = QByteArray::fromStdString(
                Sha256::of(message.headers[protocol::kModified].toStdString() + stamp.toStdString()));
            if (isKept(message.path, name))
                return;
            message.headers[protocol::kKeepAs] = name;
        }
    } else {
        const QString cause = info.isFile() ? file.errorString() : tr("there is no such file");
        message.headers[protocol::kUnreadable] = QUrl::toPercentEncoding(QStringLiteral("%1: %2").arg(path, cause));
        nothing.open(QIODevice::ReadOnly);
        message.upload = &nothing;
    }
    send(std::move(message));
}

bool RemoteCall::isKept(const std::string &target, const QByteArray &name)
{
    QBuffer nothing;
    nothing.open(QIODevice::ReadOnly);
    try {
        send({.method = "PUT",
              .path = target,
              .headers = {{protocol::kSameAs, name}},
              .upload = &nothing,
              .patience = kPatience});
        return true;
    } catch (const Failure &failure) {
        if (failure.code() != ErrorCode::NotFound)
            throw;
        return false;
    }
}

void RemoteCall::fetch(const QString &output)
{
    const QString place =
        output.endsWith(protocol::kCoverEnding) ? output.chopped(protocol::kCoverEnding.size()) : output;
    ServerLink::Message message{.path = m_exchange + '/' + output.toStdString(), .patience = kPatience};
    if (output == protocol::kParts && m_codec.part) {
        // The parts are handed over only once they are all here, so that a second try repeats none.
        m_parts.emplace().open();
        message.takeBody = [this](std::string_view piece) {
            if (m_parts->write(piece.data(), std::ssize(piece)) != std::ssize(piece))
                throw Failure(QStringLiteral("%1: %2").arg(m_parts->fileName(), m_parts->errorString()));
        };
    } else if (m_downloads.contains(place) && place == QString::number(place.toUInt())) {
        message.takeBody = m_downloads.try_emplace(output, CsvWriter::coverPath(m_files.at(place.toUInt()).path))
                               .first->second.writer();
    } else {
        throw Failure(tr("The server sent a file that was not asked for."));
    }
    try {
        send(std::move(message));
    } catch (const Failure &failure) {
        // A server that has been restarted since its answer no longer has the output.
        if (failure.code() == ErrorCode::NotFound || failure.code() == ErrorCode::Unreachable)
            throw CutOff(QString::fromUtf8(failure.what()), ErrorCode::Unreachable);
        throw;
    }
}

void RemoteCall::deliver()
{
    if (m_parts && m_request.takePart) {
        if (!m_parts->seek(0))
            throw Failure(QStringLiteral("%1: %2").arg(m_parts->fileName(), m_parts->errorString()));
        while (!m_parts->atEnd())
            m_request.takePart(m_codec.part->read(m_parts->readLine().toStdString()));
    }
    for (const WireFile &file : m_files) {
        if (file.way == WireFile::Way::NewDownload)
            requireAbsent(file.path);
    }
    for (auto &[output, file] : m_downloads)
        file.commit();
}

HttpResponse RemoteCall::send(ServerLink::Message message)
{
    message.headers.insert(m_headers.begin(), m_headers.end());
    message.check = [this, own = std::move(message.check)] {
        requireOpen();
        if (own)
            own();
    };
    for (const QDeadlineTimer waiting(5s);; pause(1s)) {
        HttpResponse response = m_link.send(message);
        if (response.status == 200)
            return response;
        // A short wait is not worth troubling the person with.
        const bool isBusy = response.status == 429 && response.header("retry-after").toInt() <= 1;
        if (!isBusy || waiting.hasExpired() || (message.upload != nullptr && !message.upload->reset())) {
            const Error error = errorOf(response);
            // A proxy answers so when the server behind it has gone away.
            if (error.code == ErrorCode::Unreachable)
                throw CutOff(error.text, error.code);
            throw Failure(error.text, error.code);
        }
    }
}

Error RemoteCall::errorOf(const HttpResponse &response)
{
    if (const std::optional<Error> error = protocol::errorIn(response.body))
        return *error;
    if (response.status == 413)
        return tr("That is more than the server takes at once.");
    return {tr("The answer, HTTP %1, is not that of a Fenhao server.").arg(response.status),
            response.status > 500 ? ErrorCode::Unreachable : ErrorCode::Invalid};
}

void RemoteCall::requireOpen() const
{
    if (m_isClosing)
        throw Failure(tr("The connection to the workspace was closed."), ErrorCode::Unreachable);
}

void RemoteCall::pause(Duration length) const
{
    for (const QDeadlineTimer end(length); !end.hasExpired(); QThread::msleep(20))
        requireOpen();
}

void RemoteCall::dismiss()
{
    std::ignore = attempt([this] { send({.method = "DELETE", .path = m_exchange, .patience = kPatience}); });
}

} // namespace fenhao
