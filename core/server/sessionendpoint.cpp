#include "core/server/sessionendpoint.h"

#include "core/api/wire/callcodec.h"
#include "core/base/scratchfolder.h"
#include "core/print/csvwriter.h"

#include <QDateTime>
#include <QFile>
#include <QFileInfo>
#include <QIODevice>

#include <map>
#include <set>

namespace fenhao {

/// One call, from the first byte of its uploads to its answer. The host's copies of its files go when this does.
class SessionEndpoint::Exchange
{
public:
    const std::shared_ptr<JobControl> &control() const { return m_control; }
    bool hasStarted() const { return m_hasStarted; }
    void setStarted() { m_hasStarted = true; }

    void take(const message::FileBytes &piece)
    {
        const Result<void> written = attempt([&] {
            QFile file(copyOf(piece.file));
            if (!file.open(QIODevice::Append) || file.write(piece.bytes) != piece.bytes.size() || !file.flush())
                throw Failure(QStringLiteral("%1: %2").arg(file.fileName(), file.errorString()));
            file.setFileTime(QDateTime::fromMSecsSinceEpoch(toMillis(piece.modified)), QFile::FileModificationTime);
        });
        if (!written)
            m_problems[piece.file] = written.error().text;
        m_uploads.insert(piece.file);
    }

    void take(const message::Unreadable &unreadable) { m_problems[unreadable.file] = unreadable.cause; }

    void place(ClientFile &file)
    {
        const std::size_t place = m_files++;
        file.setHostCopy(copyOf(place), m_problems[place]);
    }

    /// Throws Failure.
    void sendDownloads(std::int64_t serial, const std::function<void(const Message &)> &send)
    {
        for (std::size_t place = 0; place < m_files; ++place) {
            for (const bool isCover : {false, true}) {
                const QString path = isCover ? CsvWriter::coverPath(copyOf(place)) : copyOf(place);
                if (m_uploads.contains(place) || !QFileInfo::exists(path))
                    continue;
                if (const QString cause = sendFile(path, {.serial = serial, .file = place, .isCover = isCover}, send);
                    !cause.isEmpty())
                    throw Failure(QStringLiteral("%1: %2").arg(path, cause));
            }
        }
    }

private:
    QString copyOf(std::size_t place)
    {
        if (!m_folder)
            m_folder.emplace();
        if (!m_folder->error().isEmpty())
            throw Failure(m_folder->error());
        return m_folder->filePath(QString::number(place));
    }

    std::shared_ptr<JobControl> m_control = std::make_shared<JobControl>();
    std::atomic_bool m_hasStarted = false;
    std::optional<ScratchFolder> m_folder;
    std::size_t m_files = 0;
    std::set<std::size_t> m_uploads;
    std::map<std::size_t, QString> m_problems;
};

struct SessionEndpoint::Shared
{
    void send(const Message &message)
    {
        const QByteArray frame = encode(message);
        const std::scoped_lock lock(sending);
        if (takeFrame)
            takeFrame(frame);
    }

    std::shared_ptr<Exchange> exchange(std::int64_t serial)
    {
        const std::scoped_lock lock(listing);
        std::shared_ptr<Exchange> &own = exchanges[serial];
        if (!own)
            own = std::make_shared<Exchange>();
        return own;
    }

    void forget(std::int64_t serial)
    {
        const std::scoped_lock lock(listing);
        exchanges.erase(serial);
    }

    void end(std::int64_t serial, Result<QByteArray> response)
    {
        forget(serial);
        send(message::Ended{serial, std::move(response)});
    }

    std::mutex sending;
    TakeFrame takeFrame;
    std::mutex listing;
    std::map<std::int64_t, std::shared_ptr<Exchange>> exchanges;
};

SessionEndpoint::SessionEndpoint(std::unique_ptr<Workbench> session, TakeFrame send)
    : m_shared(std::make_shared<Shared>())
    , m_session(std::move(session))
{
    m_shared->takeFrame = std::move(send);
    QObject::connect(m_session.get(), &Workbench::changed,
                     [shared = m_shared](Topics topics) { shared->send(message::Changed{topics}); });
}

SessionEndpoint::~SessionEndpoint()
{
    // The host's last session waits for its jobs, whose answers can then still be sent.
    m_session.reset();
    const std::scoped_lock lock(m_shared->sending);
    m_shared->takeFrame = {};
}

void SessionEndpoint::receive(const QByteArray &frame)
{
    const Message incoming = decode(frame);
    const std::int64_t serial = serialOf(incoming);
    const std::shared_ptr<Exchange> exchange = m_shared->exchange(serial);
    if (exchange->hasStarted()) {
        if (std::holds_alternative<message::Cancel>(incoming))
            exchange->control()->cancel();
    } else if (const auto *piece = std::get_if<message::FileBytes>(&incoming)) {
        exchange->take(*piece);
    } else if (const auto *unreadable = std::get_if<message::Unreadable>(&incoming)) {
        exchange->take(*unreadable);
    } else if (const auto *call = std::get_if<message::Call>(&incoming)) {
        if (const Result<void> started = attempt([&] { start(*call); }); !started)
            m_shared->end(serial, tl::unexpected(started.error()));
    } else {
        m_shared->forget(serial);
    }
}

void SessionEndpoint::start(const message::Call &call)
{
    const ScopedLanguage spoken(call.language);
    const std::int64_t serial = call.serial;
    const CallCodec *codec = &CallCodec::named(call.name);
    const std::shared_ptr<Exchange> exchange = m_shared->exchange(serial);
    Request request{codec->call.read(call.arguments, [&exchange](ClientFile &file) { exchange->place(file); }),
                    call.id,
                    call.language,
                    call.audience,
                    exchange->control(),
                    {},
                    {},
                    {}};

    const std::weak_ptr<Shared> listener = m_shared;
    request.control->onProgress([listener, serial](int permille) {
        if (const std::shared_ptr<Shared> shared = listener.lock())
            shared->send(message::Progress{serial, permille});
    });
    request.takePart = [shared = m_shared, codec, serial](const std::any &part) {
        std::vector<WireFile> none;
        shared->send(message::Part{serial, codec->part.write(part, none)});
    };
    request.succeed = [shared = m_shared, codec, serial](const std::any &response) {
        shared->end(serial, attempt([&] {
                        shared->exchange(serial)->sendDownloads(
                            serial, [&shared](const Message &piece) { shared->send(piece); });
                        std::vector<WireFile> none;
                        return codec->response.write(response, none);
                    }));
    };
    request.fail = [shared = m_shared, serial](const Error &error) { shared->end(serial, tl::unexpected(error)); };
    exchange->setStarted();
    m_session->submit(std::move(request));
}

} // namespace fenhao
