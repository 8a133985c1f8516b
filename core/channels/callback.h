#pragma once

#include "core/channels/channelevent.h"
#include "core/net/httpserver.h"
#include "core/net/httptransfer.h"

namespace fenhao {

/// A channel's notification as it came: its body, and the headers that sign it.
struct Callback
{
    HttpHeaders headers{};
    std::string body{};

    /// Reads a record of the form `{"headers": {…}, "body": "…"}`. Any other record is a body that needs no headers.
    static Callback fromRecord(std::string_view record);
    static Callback fromRequest(const HttpServer::Request &request, std::string body);
    Json toJson() const;
};

/// One thing that a genuine callback says.
struct CallbackItem
{
    /// It is empty for news of anything but a payment or a refund.
    std::optional<ChannelEvent> event;
    /// This is what the signature covers, which is stored with the event.
    Json evidence;
};

/// Verifies and reads one channel's callbacks. One thread at a time.
class CallbackReader
{
    Q_DECLARE_TR_FUNCTIONS(CallbackReader)

public:
    CallbackReader() = default;
    virtual ~CallbackReader() = default;
    Q_DISABLE_COPY_MOVE(CallbackReader)

    /// Reads the connection's keys. Throws Failure.
    static std::unique_ptr<CallbackReader> open(const Connection &connection);

    /// Throws Failure unless the callback is genuine. One that was forwarded has no `now`, and may be of any age.
    virtual std::vector<CallbackItem> read(const Callback &callback, std::optional<Instant> now) const = 0;
    /// Returns what the channel expects to hear once its callback is stored.
    virtual HttpServer::Response acknowledgement() const = 0;
    virtual HttpServer::Response refusal() const { return {401, "The signature is not good\n"}; }

protected:
    [[noreturn]] static void refuseSignature();
    /// The time that this takes does not show how close a guess was.
    static bool isSameSignature(const QByteArray &given, const QByteArray &right);
};

/// Each is in a file of its own.
namespace callbacks {

std::unique_ptr<CallbackReader> wechat(const Connection &connection);
std::unique_ptr<CallbackReader> alipay(const Connection &connection);
std::unique_ptr<CallbackReader> stripe(const Connection &connection);
std::unique_ptr<CallbackReader> adyen(const Connection &connection);

} // namespace callbacks

} // namespace fenhao
