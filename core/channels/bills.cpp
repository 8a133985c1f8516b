#include "core/channels/bills.h"

#include "core/api/values/rejection.h"
#include "core/base/clock.h"
#include "core/base/outputfile.h"
#include "core/base/timetext.h"
#include "core/channels/alipaygateway.h"
#include "core/channels/wechatpay.h"
#include "core/net/httpdownload.h"

#include <QCryptographicHash>

namespace fenhao {

BillOffer ChannelBills::ask(const Connection &connection, Day day, BillKind kind)
{
    return connection.connector == Connector::WechatBills ? askWechat(connection, day, kind)
                                                          : askAlipay(connection, day, kind);
}

BillOffer ChannelBills::askWechat(const Connection &connection, Day day, BillKind kind)
{
    const WechatSigner signer(connection);
    const QByteArray date = QByteArray::fromStdString(formatDay(day));
    const HttpRequest request =
        signer.get(kind == BillKind::Trades ? "/v3/bill/tradebill?bill_date=" + date + "&bill_type=ALL"
                                            : "/v3/bill/fundflowbill?bill_date=" + date + "&account_type=BASIC");
    const HttpResponse response = HttpTransfer(HttpSettings(connection), request).perform();
    const JsonPart::Members reply = JsonPart::checked(response.body).members();
    const std::string code = reply["code"].text();
    if (code == "STATEMENT_CREATING")
        return {};
    if (response.status != 200 && code != "NO_STATEMENT_EXIST")
        throw Failure(
            (response.describe() + toQString(' ' + excerptOf(code) + ' ' + excerptOf(reply["message"].text())))
                .trimmed());
    if (const QString doubt = WechatVerifier(connection).doubtAbout(response, wallClock()); !doubt.isEmpty())
        throw Failure(doubt);
    if (response.status != 200)
        return {BillOffer::State::NoTrades};

    // Only the path and query of the URL are used, so that our signature goes to no other host.
    const QByteArray target = QUrl::fromEncoded(QByteArray::fromStdString(reply["download_url"].text()))
                                  .toEncoded(QUrl::RemoveScheme | QUrl::RemoveAuthority);
    if (!target.startsWith('/') || reply["hash_type"].text() != "SHA1" || reply["hash_value"].text().empty())
        throw Failure(tr("the reply lacks the bill’s address or its SHA-1"));
    return {BillOffer::State::Ready, signer.get(target),
            QByteArray::fromStdString(reply["hash_value"].text()).toLower()};
}

BillOffer ChannelBills::askAlipay(const Connection &connection, Day day, BillKind kind)
{
    const QByteArray method = "alipay.data.dataservice.bill.downloadurl.query";
    const AlipayGateway gateway(connection);
    const HttpResponse response =
        HttpTransfer(HttpSettings(connection),
                     gateway.request(method, {{"bill_type", kind == BillKind::Trades ? "trade" : "signcustomer"},
                                              {"bill_date", formatDay(day)}}))
            .perform();
    if (response.status != 200)
        throw Failure(response.describe());
    // Alipay says that a bill does not exist both when it is too early and when the day had no trades.
    const AlipayGateway::Answer answer =
        valueOrThrow(gateway.answerIn(response, method, {"NO_BILL_DATA", "BILL_NOT_EXIST", "isp.bill_not_exist"}));
    if (!answer.subCode.empty())
        return {answer.subCode == "NO_BILL_DATA" ? BillOffer::State::NoTrades : BillOffer::State::NotYet};
    const QUrl url = QUrl::fromEncoded(QByteArray::fromStdString(answer.node.members()["bill_download_url"].text()));
    if (url.host().isEmpty())
        throw Failure(tr("the reply lacks the bill’s address"));
    return {BillOffer::State::Ready, {url}};
}

void ChannelBills::download(const Connection &connection, const BillOffer &offer, const QString &path,
                            const ProgressReport &progress)
{
    constexpr std::int64_t kMostGiB = 64;
    const HttpSettings settings(connection);
    HttpDownload download(settings, offer.request);
    OutputFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (std::int64_t size = 0; !download.hasEnded(); progress(size, download.header("content-length").toLongLong())) {
        const std::string bytes = download.read();
        if (download.status() != 0 && download.status() != 200)
            throw Failure(tr("its download was refused with HTTP %1").arg(download.status()));
        if (download.isQuietFor(settings.timeout))
            throw Failure(HttpTransfer::tr("no reply in time"));
        if (size += std::ssize(bytes); size > kMostGiB << 30U)
            throw Failure(tr("it is larger than %1 GiB").arg(kMostGiB));
        hash.addData(QByteArrayView(bytes));
        file.write(bytes);
    }
    if (!offer.sha1.isEmpty() && hash.result().toHex() != offer.sha1)
        throw Failure(tr("what was downloaded does not have the hash that the channel gave"));
    file.commit();
}

} // namespace fenhao
