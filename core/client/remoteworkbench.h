#pragma once

#include "core/api/wire/message.h"
#include "core/api/wire/transport.h"
#include "core/api/workbench.h"

#include <map>

namespace fenhao {

/// A session whose host is at the other end of a transport. Every call crosses in its wire form.
class RemoteWorkbench final : public Workbench
{
    Q_OBJECT

public:
    RemoteWorkbench(QString location, std::unique_ptr<Transport> transport);
    /// Waits until the calls that were made have been sent. Those that then have no answer fail as unreachable.
    ~RemoteWorkbench() override;
    Q_DISABLE_COPY_MOVE(RemoteWorkbench)

    QString location() const override { return m_location; }
    void submit(Request request) override;

private:
    struct OpenCall;

    void send(const Message &message);
    void sendCall(const std::shared_ptr<OpenCall> &call);
    void prepareFiles(OpenCall &call);
    void receive(const Message &message);
    void end(std::int64_t serial, const Result<QByteArray> &response);
    void failAll(const Error &error);
    std::shared_ptr<OpenCall> find(std::int64_t serial);

    const QString m_location;
    std::unique_ptr<Transport> m_transport;

    std::mutex m_mutex;
    std::int64_t m_lastSerial = 0;
    std::map<std::int64_t, std::shared_ptr<OpenCall>> m_calls;

    /// Each has one thread, so calls keep their order. Those with files have their own, and hold up no other.
    QThreadPool m_sender;
    QThreadPool m_fileSender;
};

} // namespace fenhao
