#pragma once

#include "core/base/instant.h"
#include "core/base/progress.h"
#include "core/net/httptransfer.h"

namespace fenhao {

/// What a channel answers when it is asked for a day's bill.
struct BillOffer
{
    enum class State : std::uint8_t { Ready, NotYet, NoTrades };

    State state = State::NotYet;
    /// It downloads a bill that is ready, and is good for half a minute.
    HttpRequest request{};
    /// This is in lower-case hexadecimal, and is empty if the channel gives none.
    QByteArray sha1{};
};

enum class BillKind : std::uint8_t { Trades, Funds };

/// Fetches the trade bills and the fund bills of WeChat Pay and Alipay. Its functions block, and throw Failure.
class ChannelBills
{
    Q_DECLARE_TR_FUNCTIONS(ChannelBills)

public:
    static BillOffer ask(const Connection &connection, Day day, BillKind kind = BillKind::Trades);
    /// Leaves no file unless it is whole and has the offer's hash.
    static void download(const Connection &connection, const BillOffer &offer, const QString &path,
                         const ProgressReport &progress);

private:
    static BillOffer askWechat(const Connection &connection, Day day, BillKind kind);
    static BillOffer askAlipay(const Connection &connection, Day day, BillKind kind);
};

} // namespace fenhao
