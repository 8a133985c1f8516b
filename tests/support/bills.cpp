#include "tests/support/bills.h"

#include "core/base/datetime.h"
#include "core/base/timetext.h"
#include "core/files/inputfile.h"

#include <QByteArray>
#include <QStringEncoder>
#include <Qt>

#include <archive.h>
#include <archive_entry.h>

namespace fenhao::test {
namespace {

std::string yuan(std::int64_t fen)
{
    return QString::asprintf("%s%lld.%02lld", fen < 0 ? "-" : "", std::llabs(fen) / 100, std::llabs(fen) % 100)
        .toStdString();
}

std::string inChina(Instant time, const char *format = "yyyy-MM-dd HH:mm:ss")
{
    return toDateTime(time, std::chrono::hours(8)).toString(format).toStdString();
}

QStringList wechatColumns(WechatKind kind, bool older)
{
    QString names = "交易时间,公众账号ID,商户号,特约商户号,设备号,微信订单号,商户订单号,用户标识,交易类型,交易状态,"
                    "付款银行,货币种类,应结订单金额,代金券金额";
    if (kind == WechatKind::Refund)
        names += ",退款申请时间,退款成功时间";
    if (kind != WechatKind::Success)
        names += ",微信退款单号,商户退款单号,退款金额,充值券退款金额,退款类型,退款状态";
    names += ",商品名称,商户数据包,手续费,费率";
    if (!older)
        names += kind == WechatKind::Success ? ",订单金额,费率备注" : ",订单金额,申请退款金额,费率备注";
    return names.split(',');
}

std::string olderNames(std::string header)
{
    for (const auto &[now, then] : {std::pair("特约商户号", "子商户号"),
                                    {"应结订单金额", "总金额"},
                                    {"代金券金额", "企业红包金额"},
                                    {"充值券退款金额", "企业红包退款金额"}})
        header = replaced(header, now, then);
    return header;
}

std::map<QString, std::string> wechatValues(const BillRow &row, WechatKind kind)
{
    const bool refund = !row.refundNo.empty();
    std::map<QString, std::string> values{
        {"交易时间", inChina(refund && kind == WechatKind::Refund ? row.time - std::chrono::hours(30) : row.time)},
        {"商户号", "1900000001"},
        {"特约商户号", row.account},
        {"微信订单号", "42" + row.paymentNo},
        {"商户订单号", row.paymentNo},
        {"交易状态", refund ? "REFUND" : "SUCCESS"},
        {"用户标识", "oUpF8uMuAJO2pxb1Q9zNjWeS6o"},
        {"货币种类", "CNY"},
        {"退款申请时间", inChina(row.time)},
        {"微信退款单号", refund ? "50" + row.refundNo : "0"},
        {"商户退款单号", refund ? row.refundNo : "0"},
        {"退款状态", refund ? "SUCCESS" : ""},
        {"商品名称", R"(茶\ "总交易单数)"},
        {"手续费", yuan(row.fee) + "000"}};
    if (!row.state.empty())
        values[refund && row.state != "REVOKED" ? "退款状态" : "交易状态"] = row.state;
    for (const char *name : {"应结订单金额", "代金券金额", "订单金额", "退款金额", "充值券退款金额", "申请退款金额"})
        values[name] = "0.00";
    const bool paidBack = refund || row.state == "REVOKED";
    values[paidBack ? "申请退款金额" : "订单金额"] = yuan(row.amount);
    values[paidBack ? "退款金额" : "应结订单金额"] = yuan(row.amount - row.coupon);
    values["代金券金额"] = yuan(paidBack ? 0 : row.coupon);
    return values;
}

std::string packed(const std::function<void(archive *)> &setFormat,
                   const std::vector<std::pair<std::string, std::string>> &members)
{
    std::string bytes(1 << 22, '\0');
    std::size_t used = 0;
    const std::unique_ptr<archive, decltype(&archive_write_free)> writer(archive_write_new(), archive_write_free);
    setFormat(writer.get());
    archive_write_set_bytes_in_last_block(writer.get(), 1);
    archive_write_open_memory(writer.get(), bytes.data(), bytes.size(), &used);
    for (const auto &[name, content] : members) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
        archive_entry_set_pathname(entry.get(), name.c_str());
        archive_entry_set_filetype(entry.get(), AE_IFREG);
        archive_write_header(writer.get(), entry.get());
        archive_write_data(writer.get(), content.data(), content.size());
    }
    archive_write_close(writer.get());
    return bytes.substr(0, used);
}

QString describe(const Event &event)
{
    const auto money = [&event](std::optional<std::int64_t> minor) {
        return minor ? Money{*minor, event.currency}.toString() : "-";
    };
    const auto id = [](std::string_view text) { return text.empty() ? "-" : std::string(text); };
    QStringList parts;
    for (const std::string &part : {id(event.key.paymentNo), id(event.key.refundNo), id(nameOf(event.status)),
                                    inChina(event.time), id(event.currency.code()), money(event.amount),
                                    money(event.paid), money(event.discount), money(event.fee), id(event.channelTxnId)})
        parts << toQString(part);
    return parts.join(' ');
}

} // namespace

std::string wechatBill(const std::vector<BillRow> &rows, WechatKind kind, bool older)
{
    const QStringList columns = wechatColumns(kind, older);
    std::string bill = "\xEF\xBB\xBF" +
                       (older ? olderNames(columns.join(',').toStdString()) : columns.join(',').toStdString()) + "\r\n";
    std::map<QString, std::int64_t> fen;
    for (const BillRow &row : rows) {
        std::map<QString, std::string> values = wechatValues(row, kind);
        for (const QString &column : columns)
            bill += '`' + values[column] + (column == columns.constLast() ? "\r\n" : ",");
        for (const char *column : {"应结订单金额", "退款金额", "订单金额", "申请退款金额"})
            fen[column] += std::stoll(replaced(values[column], ".", ""));
        fen["手续费"] += row.fee;
    }
    const auto sum = [&fen](const char *column) { return ",`" + yuan(fen[column]); };
    const std::string start = '`' + std::to_string(rows.size()) + ".0" + sum("应结订单金额");
    if (older)
        return bill + "总交易单数,总交易额,总退款金额,总企业红包退款金额,手续费总金额\r\n" + start + sum("退款金额") +
               ",`0" + sum("手续费") + "\r\n";
    if (kind == WechatKind::Success)
        return bill + "总交易单数,应结订单总金额,手续费总金额,订单总金额\r\n" + start + sum("手续费") +
               sum("订单金额") + "\r\n";
    return bill + "总交易单数,应结订单总金额,退款总金额,充值券退款总金额,手续费总金额,订单总金额,申请退款总金额\r\n" +
           start + sum("退款金额") + ",`0.0" + sum("手续费") + sum("订单金额") + sum("申请退款金额") + "\r\n";
}

std::string alipayBill(const std::vector<BillRow> &rows)
{
    std::string bill =
        "#支付宝业务明细查询\r\n#账号：[20881111222233330156]\r\n"
        "#起始日期：[2026年11月11日 00:00:00]   终止日期：[2026年11月12日 00:00:00]\r\n#----业务明细列表----\r\n"
        "支付宝交易号,商户订单号,业务类型,商品名称,创建时间,完成时间,门店编号,订单金额（元）,商家实收（元）,"
        "商家优惠（元）,退款批次号/请求号,服务费（元）,备注\r\n";
    std::array<std::array<std::int64_t, 3>, 2> sums{};
    for (const BillRow &row : rows) {
        const bool refund = !row.refundNo.empty();
        const int sign = refund ? -1 : 1;
        // In GBK, the second byte of 診 is a backslash.
        bill += "22" + row.paymentNo + "\t," + row.paymentNo + (refund ? "\t,退款\t," : "\t,交易\t,") +
                "問診,2026-11-01 09:00:00," + inChina(row.time) + ",\t," + yuan(sign * row.amount) + ',' +
                yuan(sign * (row.amount - row.coupon)) + ',' + yuan(sign * row.coupon) + ',' + row.refundNo + "\t," +
                yuan(-row.fee) + ",\r\n";
        auto &sum = sums.at(refund ? 1 : 0);
        sum = {sum[0] + 1, sum[1] + sign * (row.amount - row.coupon), sum[2] + sign * row.coupon};
    }
    return bill + "#----业务明细列表结束----\r\n#交易合计：" + std::to_string(sums[0][0]) + "笔，商家实收共" +
           yuan(sums[0][1]) + "元，商家优惠共" + yuan(sums[0][2]) + "元\r\n#退款合计：" + std::to_string(sums[1][0]) +
           "笔，商家实收退款共" + yuan(sums[1][1]) + "元，商家优惠退款共" + yuan(sums[1][2]) +
           "元\r\n#导出时间：[2026年11月12日 05:00:00]\r\n";
}

std::string alipaySummary(int payments, int refunds)
{
    return "#支付宝业务汇总查询\r\n#----业务汇总列表----\r\n门店编号,门店名称,交易订单总笔数,退款订单总笔数,"
           "订单金额（元）\r\n合计,\t," +
           std::to_string(payments) + "\t," + std::to_string(refunds) + "\t,0.00\r\n#----业务汇总列表结束----\r\n";
}

std::string unionPayFile(const std::vector<BillRow> &rows)
{
    std::string file;
    for (const BillRow &row : rows) {
        const bool refund = !row.refundNo.empty();
        std::string text(608, ' ');
        const auto put = [&text](std::size_t offset, const std::string &value) {
            text.replace(offset, value.size(), value);
        };
        const auto digits = [](std::int64_t fen) {
            return QString::asprintf("%012lld", std::llabs(fen)).toStdString();
        };
        put(0, refund ? "S30" : "S22");
        put(35, inChina(row.time, "MMddHHmmss"));
        put(66, digits(row.amount));
        put(87, "Q" + (refund ? row.refundNo : row.paymentNo));
        put(112, refund ? row.refundNo : row.paymentNo);
        put(166, (refund ? 'C' : 'D') + digits(row.fee));
        put(180, (refund ? 'D' : 'C') + digits(row.amount - std::llabs(row.fee)));
        put(215, refund ? "04" : "01");
        put(293, "777000000000009");
        put(327, inGb18030("茶馆"));
        put(476, refund ? row.paymentNo : "");
        file += text + "\r\n";
    }
    return file;
}

std::string businessExport(const std::vector<BillRow> &rows)
{
    std::string table = "kind,payment_no,refund_no,status,time,amount,fee\n";
    for (const BillRow &row : rows)
        table += (row.refundNo.empty() ? "payment," : "refund,") + row.paymentNo + ',' + row.refundNo + ",success," +
                 inChina(row.time) + ',' + yuan(row.amount) + ',' + yuan(row.fee) + '\n';
    return table;
}

std::string inGb18030(const std::string &utf8)
{
    return QByteArray(QStringEncoder("GB18030")(toQString(utf8))).toStdString();
}

std::string replaced(std::string text, std::string_view what, std::string_view with)
{
    for (std::size_t at = text.find(what); at != std::string::npos; at = text.find(what, at + with.size()))
        text.replace(at, what.size(), with);
    return text;
}

std::string gzipped(const std::string &bytes)
{
    return packed(
        [](archive *writer) {
            archive_write_set_format_raw(writer);
            archive_write_add_filter_gzip(writer);
        },
        {{"data", bytes}});
}

std::string zipped(const std::vector<std::pair<std::string, std::string>> &members)
{
    return packed(
        [](archive *writer) {
            archive_write_set_format_zip(writer);
            archive_write_set_format_option(writer, "zip", "hdrcharset", "GBK");
        },
        members);
}

std::string workbookOf(const std::vector<std::string> &sheets, const std::vector<std::string> &formats)
{
    QString list;
    QString links;
    std::vector<std::pair<std::string, std::string>> members;
    for (const std::string &sheet : sheets) {
        const std::size_t number = members.size() + 1;
        list += QString(R"(<sheet name="%1" r:id="%1"%2/>)")
                    .arg(number)
                    .arg(sheet.starts_with("<!--hidden-->") ? R"( state="hidden")" : "");
        links += QString(R"(<Relationship Id="%1" Target="s%1.xml"/>)").arg(number);
        members.emplace_back("xl/s" + std::to_string(number) + ".xml", "<worksheet>" + sheet + "</worksheet>");
    }
    QString codes;
    QString styles = R"(<xf numFmtId="0"/>)";
    int next = 164;
    for (const std::string &format : formats) {
        const int builtIn = toQString(format).toInt();
        if (builtIn == 0)
            codes += QString(R"(<numFmt numFmtId="%1" formatCode="%2"/>)")
                         .arg(QString::number(++next), toQString(format).toHtmlEscaped());
        styles += QString(R"(<xf numFmtId="%1"/>)").arg(builtIn == 0 ? next : builtIn);
    }
    members.emplace_back("xl/workbook.xml",
                         R"(<workbook xmlns:r="r"><sheets>)" + list.toStdString() + "</sheets></workbook>");
    members.emplace_back("xl/_rels/workbook.xml.rels", "<Relationships>" + links.toStdString() + "</Relationships>");
    members.emplace_back("xl/styles.xml", "<styleSheet><numFmts>" + codes.toStdString() + "</numFmts><cellXfs>" +
                                              styles.toStdString() + "</cellXfs></styleSheet>");
    return zipped(members);
}

std::string sheetRows(const std::vector<std::string> &lines)
{
    QString xml = "<sheetData>";
    for (const std::string &line : lines) {
        xml += "<row>";
        for (const QString &cell : toQString(line).split('|'))
            xml += cell.startsWith('<') ? cell : R"(<c t="inlineStr"><is><t>)" + cell.toHtmlEscaped() + "</t></is></c>";
        xml += "</row>";
    }
    return xml.toStdString() + "</sheetData>";
}

QString describeRecord(std::int64_t line, const tl::expected<Event, Rejection> &event)
{
    if (event)
        return describe(*event) + (event->part.empty() ? QString() : " part " + toQString(event->part));
    const Rejection &why = event.error();
    if (why.isQuarantined())
        return QStringLiteral("line %1: %2").arg(QString::number(line), why.describe());
    std::string said = why.excerpt + ' ' + why.amount.toString();
    if (why.flaw == Flaw::Chargeback)
        said += ' ' + std::string(why.amount.currency.code()) + " on " + why.channel + ' ' + why.paymentNo + ' ' +
                inChina(why.time) + ' ' + why.reference;
    return toQString(said);
}

QStringList readFile(const QString &path, const ReadOptions &options, const Config &config)
{
    QStringList lines;
    const Result<void> read = attempt([&] {
        InputFile file(path, options, config);
        EventReader reader(config);
        const InputFile::Visit keep = [&lines](const Origin &, const RawRecord &record, const auto &event) {
            lines << describeRecord(record.line, event);
        };
        for (FileRecords piece; file.readSome(reader, piece, keep);) {
        }
        file.prove();
    });
    return read ? lines : QStringList{read.error().text};
}

} // namespace fenhao::test
