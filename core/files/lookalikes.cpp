#include "core/files/lookalikes.h"

#include "core/base/json.h"
#include "core/formats/bills/alipayrows.h"
#include "core/formats/bills/wechatrows.h"

#include <QRegularExpression>
#include <QStringEncoder>

namespace fenhao {
namespace {

constexpr std::size_t kTitleBytes = 4096;
constexpr std::size_t kLongestReply = 65'536;

/// A title counts only at the start of a line or after dashes, where an order's description cannot be.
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

/// Many shops' "Excel export" is a web page's table, or Excel 2003's XML, under a name that ends in `.xls`.
bool isTableInMarkup(std::string_view text)
{
    constexpr int kFewestCells = 6;
    static const QRegularExpression cell(QStringLiteral(R"(<(t[dh]|(ss:)?cell)[\s>])"),
                                         QRegularExpression::CaseInsensitiveOption);
    int cells = 0;
    for (auto found = cell.globalMatch(toQString(text)); found.hasNext() && cells < kFewestCells; found.next())
        ++cells;
    return cells == kFewestCells;
}

/// Extracts only the reply's codes and messages, since the rest of it may hold anything, a payer's name included.
QString gistOf(std::string_view reply)
{
    static const QRegularExpression said(
        QStringLiteral(
            R"re((?:["<_]|err)(?:code|msg|message|error|title|h1)"?\s*[:>]\s*(?:"|<!\[CDATA\[)?([^"<\]{},][^"<\]{}]{0,79}))re"),
        QRegularExpression::CaseInsensitiveOption);
    QStringList parts;
    for (const QRegularExpressionMatch &match : said.globalMatch(toQString(reply.substr(0, kTitleBytes))))
        parts << match.captured(1).simplified();
    parts.removeAll(QString());
    return parts.join(u' ').left(160);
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
        return tr("this is WeChat Pay’s fund bill (资金账单), which is imported for the funds; orders are compared "
                  "with the trade bill (交易账单)");
    if (hasTitle(head, u"支付宝账务明细查询") || hasTitle(head, u"支付宝账务汇总查询") ||
        hasTitle(head, u"账务流水号,业务流水号"))
        return tr("this is Alipay’s fund bill (账务明细), which is imported for the funds; orders are compared with "
                  "the trade bill (业务明细)");
    if (hasTitle(head, u"微信支付账单明细") || hasTitle(head, u"交易时间,交易类型,交易对方"))
        return tr(
            "this is a personal WeChat wallet export; download the trade bill from the merchant platform instead");
    if (hasTitle(head, u"支付宝交易记录明细查询") || hasTitle(head, u"支付宝（中国）网络技术有限公司") ||
        hasTitle(head, u"支付宝支付科技有限公司") || hasTitle(head, u"交易时间,交易分类,交易对方") ||
        hasTitle(head, u"电子客户回单"))
        return tr(
            "this is a personal Alipay wallet export; download the trade bill from the merchant platform instead");
    head = trimmed(head);
    if ((head.starts_with('<') || head.starts_with("MIME-Version:")) && isTableInMarkup(head))
        return tr(
            "this is a table in HTML or XML, whatever its name; open it in a spreadsheet and save it as XLSX or CSV");
    return describeReply(head, mappedJson);
}

std::optional<QString> Lookalikes::describe(const Header &header)
{
    if (header.find({"微信支付单号"}) && header.find({"交易场景"}))
        return tr(
            "this is the order list of WeChat Pay’s merchant platform; download the trade bill (交易账单) instead");
    if (const std::string_view column = WechatRows::lackingColumn(header); !column.empty())
        return tr("this is a WeChat Pay trade bill that lacks the column %1").arg(toQString(column));
    if (const std::string_view column = AlipayRows::lackingColumn(header); !column.empty())
        return tr("this is an Alipay trade bill that lacks the column %1").arg(toQString(column));
    return std::nullopt;
}

std::optional<QString> Lookalikes::describeReply(std::string_view head, bool mappedJson)
{
    const bool markup = head.starts_with('<');
    const bool isReply =
        head.size() <= kLongestReply && (head == "No Bill Exist" || (!mappedJson && isJsonReply(head)));
    if (!markup && !isReply)
        return std::nullopt;
    const QString said = head == "No Bill Exist" ? toQString(head) : gistOf(head);
    if (said.contains(u"NO_STATEMENT_EXIST") || said.contains(u"No Bill Exist"))
        return tr("this is a saved error reply, not a bill: the channel has none for that day, which means that there "
                  "were no trades (%1)")
            .arg(said);
    if (said.isEmpty())
        return tr("this is XML, a web page or a saved reply, not a bill");
    return tr("this is a saved error reply or web page, not a bill; download it again (%1)").arg(said);
}

} // namespace fenhao
