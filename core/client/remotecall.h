#pragma once

#include "core/api/request.h"
#include "core/api/wire/callcodec.h"
#include "core/base/outputfile.h"
#include "core/client/serverlink.h"

#include <QTemporaryFile>

namespace fenhao {

/// Carries one call to a server and back, with its files, in the caller's thread.
///
/// If the connection breaks, the whole exchange starts again under the same id, so a command acts once. No download
/// appears on the disk unless the call succeeds.
class RemoteCall
{
    Q_DECLARE_TR_FUNCTIONS(RemoteCall)

public:
    /// `headers` say who asks. The call is given up once `isClosing` is set.
    RemoteCall(ServerLink &link, HttpHeaders headers, const Request &request, const std::atomic_bool &isClosing);

    /// Returns the response. Throws Failure.
    std::any run();

private:
    static Error errorOf(const HttpResponse &response);

    [[noreturn]] static void giveUp(const std::exception &cause);
    std::any exchangeOnce();
    void openDownloads();
    void upload(std::size_t place);
    bool isKept(const std::string &target, const QByteArray &name);
    void fetch(const QString &output);
    void deliver();
    HttpResponse send(ServerLink::Message message);
    void requireOpen() const;
    void pause(Duration length) const;
    /// Cancels the call, or drops its files. It does not matter if that fails.
    void dismiss();

    ServerLink &m_link;
    HttpHeaders m_headers;
    const Request &m_request;
    const std::atomic_bool &m_isClosing;
    const CallCodec &m_codec;
    const std::string m_exchange;
    WireFiles m_files;
    const std::string m_arguments;
    /// These are keyed by the output's name.
    std::map<QString, OutputFile> m_downloads;
    std::optional<QTemporaryFile> m_parts;
};

} // namespace fenhao
