#include "core/files/lookalikes.h"

#include "core/formats/json.h"
#include "core/formats/recordfields.h"

#include <QRegularExpression>
#include <QStringEncoder>

namespace fenhao {
namespace {

constexpr std::size_t kTitleBytes = 4096;
constexpr std::size_t kLongestReply = 65'536;

/// At the start of a line or in a rule of dashes, where no order's description can be.
bool hasTitle(std::string_view head, QStringView title)
{
    const std::string lines = '\n' + std::string(head.substr(0, kTitleBytes));
    for (const QByteArray &bytes : {title.toUtf8(), inGbk(title)}) {
        for (const char *before : {"\n", "\n#", "\n\"", "--"}) {
            if (lines.find(before + bytes.toStdString()) != std::string::npos)
                return true;
        }
    }
    return false;
}

bool isJsonReply(std::string_view text)
{
    const Result<Json> json = parseKeepingNumbers(text);
    if (!json || !json->is_object() || json->contains("payment_no"))
        return false;
    static const QRegularExpression replyKey(
        QStringLiteral("^(code|error|errcode|return_code|download_url|.*_response)$"));
    const auto members = json->items();
    return std::any_of(members.begin(), members.end(),
                       [](const auto &member) { return replyKey.match(toQString(member.key())).hasMatch(); });
}

} // namespace

QByteArray inGbk(QStringView text)
{
    return QStringEncoder("GB18030")(text);
}

std::optional<QString> Lookalikes::describe(std::string_view head, bool mappedJson)
{
    if (head.starts_with("PK\3\4"))
        return tr("the download is cut off or damaged: the zip’s end is missing");
    if (head.starts_with("\xD0\xCF\x11\xE0"))
        return tr("this is an old Excel file, or one with a password; save it as XLSX or CSV");
    if (head.starts_with("%PDF") || head.starts_with("Rar!") || head.starts_with("7z\xBC\xAF"))
        return tr("this is a PDF, RAR or 7z file; bills are read from CSV, XLSX, gzip and zip");

    head = withoutByteOrderMark(head);
    if (head.starts_with("交易时间,公众账号ID") && head.find_first_of("\r\n") == std::string_view::npos)
        return tr("the download is cut off: it ends inside the bill’s header");
    if (hasTitle(head, u"记账时间,微信支付业务单号") || hasTitle(head, u"资金流水总笔数"))
        return tr("this is WeChat Pay’s fund bill (资金账单); download the trade bill (交易账单) instead");
    if (hasTitle(head, u"支付宝账务明细查询") || hasTitle(head, u"支付宝账务汇总查询") ||
        hasTitle(head, u"账务流水号,业务流水号"))
        return tr("this is Alipay’s fund bill (账务明细); download the trade bill (业务明细) instead");
    if (hasTitle(head, u"微信支付账单明细") || hasTitle(head, u"交易时间,交易类型,交易对方"))
        return tr(
            "this is a personal WeChat wallet export; download the trade bill from the merchant platform instead");
    if (hasTitle(head, u"支付宝交易记录明细查询") || hasTitle(head, u"支付宝（中国）网络技术有限公司") ||
        hasTitle(head, u"支付宝支付科技有限公司") || hasTitle(head, u"交易时间,交易分类,交易对方") ||
        hasTitle(head, u"电子客户回单"))
        return tr(
            "this is a personal Alipay wallet export; download the trade bill from the merchant platform instead");
    return describeReply(trimmed(head), mappedJson);
}

std::optional<QString> Lookalikes::describeReply(std::string_view head, bool mappedJson)
{
    const bool markup = head.starts_with('<');
    const bool isReply =
        head.size() <= kLongestReply && (head == "No Bill Exist" || (!mappedJson && isJsonReply(head)));
    if (!markup && !isReply)
        return std::nullopt;
    static const QRegularExpression tags(QStringLiteral(R"(<!\[CDATA\[|\]\]>|<(?!!\[)[^<>]*>)"));
    const QString said =
        toQString(head.substr(0, kTitleBytes)).replace(tags, QStringLiteral(" ")).simplified().left(160);
    if (said.contains(u"NO_STATEMENT_EXIST") || said.contains(u"No Bill Exist"))
        return tr("this is a saved error reply, not a bill: the channel has none for that day, which means that there "
                  "were no trades (%1)")
            .arg(said);
    return tr("this is a saved error reply or web page, not a bill; download it again (%1)").arg(said);
}

} // namespace fenhao
