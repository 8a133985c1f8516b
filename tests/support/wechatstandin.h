#pragma once

#include "core/base/clock.h"
#include "core/channels/callback.h"
#include "tests/support/bills.h"
#include "tests/support/httpstub.h"
#include "tests/support/servers.h"

namespace fenhao::test {

/// Plays WeChat Pay on loopback: it signs and encrypts callbacks, and gives out bills to a merchant who signs for them.
class WechatStandIn
{
public:
    WechatStandIn();

    /// These are the settings of a feed's `callbacks`, and of a channel's `fetch.channel`.
    Json callbackSettings() const;
    Json billSettings() const;

    /// Returns the order or refund of a bill's row, as a callback has it.
    static Json resourceOf(const BillRow &row);
    Callback callback(const std::string &type, const Json &resource, Instant signedAt = wallClock()) const;
    Callback withSignature(const std::string &body, Instant signedAt = wallClock()) const;

    /// The bills are keyed by their dates, and a fund bill by `funds-` and its date. For any other date, the answer is
    /// `missing`.
    std::map<QByteArray, std::string> bills;
    std::string missing = "STATEMENT_CREATING";
    bool signsReplies = true;
    bool damagesBills = false;
    HttpStub stub;

private:
    HttpStub::Response serve(const HttpStub::Request &request);

    Credentials m_channel;
    Credentials m_merchant;
};

/// Posts a callback with the event loop going, and returns the answer's status and body.
QString postCallback(quint16 port, const Callback &callback);

} // namespace fenhao::test
