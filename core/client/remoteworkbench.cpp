#include "core/client/remoteworkbench.h"

#include "core/api/facets/admin.h"
#include "core/api/wire/callcodec.h"
#include "core/print/csvwriter.h"

namespace fenhao {

struct RemoteWorkbench::OpenCall
{
    Request request;
    const CallCodec *codec = nullptr;
    message::Call message{};
    std::vector<WireFile> files{};
    /// By the file's place in the call, and whether it is the cover. None appears on the disk unless the call succeeds.
    std::map<std::pair<std::size_t, bool>, OutputFile> downloads{};
    /// The first thing that went wrong at this end, which takes the place of the server's response.
    Result<void> received{};
    /// A call can be ended, by a damaged frame, while its files are still being prepared.
    std::mutex preparing{};

    void write(const message::FileBytes &piece)
    {
        if (piece.file >= files.size() || files[piece.file].way == WireFile::Way::Upload)
            throw Failure(RemoteWorkbench::tr("The server sent a file that was not asked for."));
        const QString &path = files[piece.file].path;
        OutputFile &file =
            downloads.try_emplace({piece.file, piece.isCover}, piece.isCover ? CsvWriter::coverPath(path) : path)
                .first->second;
        file.write({piece.bytes.data(), static_cast<std::size_t>(piece.bytes.size())});
    }

    void take(const Message &incoming)
    {
        if (const auto *piece = std::get_if<message::FileBytes>(&incoming))
            write(*piece);
        else if (const auto *progress = std::get_if<message::Progress>(&incoming))
            request.control->setPermille(progress->permille);
        else if (const auto *part = std::get_if<message::Part>(&incoming); part != nullptr && request.takePart)
            request.takePart(codec->part.read(part->value, {}));
    }
};

RemoteWorkbench::RemoteWorkbench(QString location, std::unique_ptr<Transport> transport)
    : m_location(std::move(location))
    , m_transport(std::move(transport))
{
    m_sender.setMaxThreadCount(1);
    m_fileSender.setMaxThreadCount(1);
    m_transport->open([this](const QByteArray &frame) {
        if (const Result<void> taken = attempt([&] { receive(decode(frame)); }); !taken)
            failAll(taken.error()); // It may have been the answer to any of them.
    });
}

RemoteWorkbench::~RemoteWorkbench()
{
    m_fileSender.waitForDone();
    m_sender.waitForDone();
    {
        const std::scoped_lock lock(m_mutex);
        for (const auto &[serial, call] : m_calls)
            call->request.control->onCancel({});
    }
    m_sender.waitForDone();
    m_transport.reset();
    failAll({tr("The connection to the workspace was closed."), ErrorCode::Unreachable});
}

void RemoteWorkbench::submit(Request request)
{
    const auto call = std::make_shared<OpenCall>();
    call->request = std::move(request);
    call->codec = &CallCodec::of(call->request.call);
    call->message = {0,
                     call->request.id,
                     call->request.language,
                     call->request.audience,
                     call->codec->name,
                     call->codec->call.write(call->request.call, call->files)};
    {
        const std::scoped_lock lock(m_mutex);
        call->message.serial = ++m_lastSerial;
        m_calls[m_lastSerial] = call;
    }
    // A sign-in waits for every earlier call, or one with a file would arrive after it and count as the new operator's.
    const bool isSignIn = call->codec->type == typeid(call::SignIn);
    (call->files.empty() && !isSignIn ? m_sender : m_fileSender).start([this, call, isSignIn] {
        if (isSignIn)
            m_sender.waitForDone();
        sendCall(call);
    });
}

void RemoteWorkbench::send(const Message &message)
{
    m_transport->send(encode(message));
}

void RemoteWorkbench::sendCall(const std::shared_ptr<OpenCall> &call)
{
    const ScopedLanguage spoken(call->request.language);
    const std::int64_t serial = call->message.serial;
    if (const Result<void> prepared = attempt([&] { prepareFiles(*call); }); !prepared || !find(serial)) {
        send(message::Cancel{serial});
        if (!prepared)
            end(serial, tl::unexpected(prepared.error()));
        return;
    }
    send(call->message);
    const std::scoped_lock lock(m_mutex);
    if (m_calls.contains(serial))
        call->request.control->onCancel(
            [this, serial] { m_sender.start([this, serial] { send(message::Cancel{serial}); }); });
}

/// A download is opened before the call is made, so that one that cannot be written leaves no audit entry.
void RemoteWorkbench::prepareFiles(OpenCall &call)
{
    const std::scoped_lock lock(call.preparing);
    const auto sendUnlessCancelled = [&](const Message &piece) {
        if (call.request.control->isCancelled())
            throw Cancelled();
        send(piece);
    };
    for (std::size_t place = 0; place < call.files.size(); ++place) {
        const auto &[way, path] = call.files[place];
        if (way == WireFile::Way::NewDownload)
            requireAbsent(path);
        if (way != WireFile::Way::Upload)
            call.downloads.try_emplace({place, false}, path);
        else if (const QString cause = sendFile(path, {call.message.serial, place}, sendUnlessCancelled);
                 !cause.isEmpty())
            send(message::Unreadable{call.message.serial, place, QStringLiteral("%1: %2").arg(path, cause)});
    }
}

void RemoteWorkbench::receive(const Message &message)
{
    if (const auto *change = std::get_if<message::Changed>(&message))
        emit changed(change->topics);
    else if (const auto *ended = std::get_if<message::Ended>(&message))
        end(ended->serial, ended->response);
    else if (const std::shared_ptr<OpenCall> call = find(serialOf(message)); call && call->received)
        call->received = attempt([&] { call->take(message); });
}

void RemoteWorkbench::end(std::int64_t serial, const Result<QByteArray> &response)
{
    std::unique_lock lock(m_mutex);
    const auto entry = m_calls.extract(serial);
    lock.unlock();
    if (!entry)
        return;
    OpenCall &call = *entry.mapped();
    call.request.control->onCancel({});
    const std::scoped_lock prepared(call.preparing);
    std::any value;
    const Result<void> done = attempt([&] {
        value = call.codec->response.read(valueOrThrow(response), {});
        valueOrThrow(call.received);
        for (auto &[place, file] : call.downloads) {
            if (const WireFile &named = call.files[place.first]; named.way == WireFile::Way::NewDownload)
                requireAbsent(named.path);
            file.commit();
        }
    });
    call.downloads.clear();
    if (done)
        call.request.succeed(value);
    else
        call.request.fail(done.error());
}

void RemoteWorkbench::failAll(const Error &error)
{
    std::unique_lock lock(m_mutex);
    const auto open = m_calls;
    lock.unlock();
    for (const auto &[serial, call] : open)
        end(serial, tl::unexpected(error));
}

std::shared_ptr<RemoteWorkbench::OpenCall> RemoteWorkbench::find(std::int64_t serial)
{
    const std::scoped_lock lock(m_mutex);
    const auto found = m_calls.find(serial);
    return found == m_calls.end() ? nullptr : found->second;
}

} // namespace fenhao
