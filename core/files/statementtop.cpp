#include "core/files/statementtop.h"

#include "core/base/result.h"
#include "core/base/text.h"
#include "core/files/tablesurvey.h"
#include "core/formats/statements/adyenfunds.h"
#include "core/formats/statements/alipayfunds.h"
#include "core/formats/statements/bai2.h"
#include "core/formats/statements/bankrows.h"
#include "core/formats/statements/camt053.h"
#include "core/formats/statements/mt940.h"
#include "core/formats/statements/paypalfunds.h"
#include "core/formats/statements/stripefunds.h"
#include "core/formats/statements/wechatfunds.h"

#include <QStringDecoder>

#include <simdjson.h>

namespace fenhao {

namespace {

constexpr std::size_t kMostTitleRows = 50;

const BankTable *bankTableFor(const TableTop::Row &names, const ReadOptions &options, const Config &config)
{
    for (const auto &[name, table] : config.bankTables) {
        if ((options.format == name || !config.bankTables.contains(options.format)) && BankRows::fits(names, table))
            return &table;
    }
    const bool isSaid = options.format == nameOf(StatementFormat::Table);
    return (isSaid ? BankRows::fits(names, usualBankTable()) : BankRows::looksLikeBank(names)) ? &usualBankTable()
                                                                                               : nullptr;
}

std::optional<StatementFormat> formatOfChannel(const Header &header)
{
    if (WechatFunds::isHeader(header))
        return StatementFormat::WechatFunds;
    if (AlipayFunds::isHeader(header))
        return StatementFormat::AlipayFunds;
    if (StripeFunds::isHeader(header) || StripeSummary::isHeader(header))
        return StatementFormat::Stripe;
    if (AdyenFunds::isHeader(header))
        return StatementFormat::Adyen;
    return PaypalColumns(header).isPaypal() ? std::optional(StatementFormat::Paypal) : std::nullopt;
}

void findStatementHeader(std::string_view text, char separator, const ReadOptions &options, const Config &config,
                         StatementTop &top)
{
    constexpr std::size_t kMostColumns = 300;
    CellSplitter splitter(separator);
    top.table = {.separator = separator};
    for (const RawRecord &record : recordsOf(text, separator)) {
        if (top.format) {
            top.table.sample.push_back(splitter.copies(record.bytes));
            continue;
        }
        TableTop::Row names = splitter.copies(record.bytes);
        if (names.size() >= 3 && names.size() <= kMostColumns && std::ranges::none_of(names, isFigure)) {
            top.format = formatOfChannel(Header(names));
            if (top.bankTable = top.format ? nullptr : bankTableFor(names, options, config); top.bankTable != nullptr)
                top.format = StatementFormat::Table;
        }
        (top.format ? top.table.header : top.table.title.emplace_back()) = std::move(names);
        top.table.headerLine = record.line;
        if (top.table.title.size() > kMostTitleRows)
            return;
    }
}

} // namespace

StatementTop StatementTop::of(std::string_view head, const ReadOptions &options, const Config &config, bool isSheet)
{
    StatementTop top;
    const bool isBankText = isMt940(head) || isBai2(withoutByteOrderMark(head));
    // Portals offer no choice of encoding. What is not UTF-8 is in the one that the format's home market used before.
    if (!options.encoding.empty() && !isSheet)
        top.encoding = options.encoding;
    else if (!simdjson::validate_utf8(head.substr(0, head.rfind('\n'))))
        top.encoding = isBankText ? "ISO-8859-1" : "GB18030";
    QStringDecoder decoder(top.encoding.c_str());
    if (!decoder.isValid())
        throw Failure(
            StatementSet::tr("“%1” is not an encoding such as UTF-8 or GB18030").arg(toQString(top.encoding)));
    const std::string text = QString(decoder(QByteArrayView(head))).toStdString();
    if (isCamt053(text))
        top.format = StatementFormat::Camt053;
    else if (isMt940(text))
        top.format = StatementFormat::Mt940;
    else if (isBai2(text))
        top.format = StatementFormat::Bai2;
    for (const char separator : {',', ';', '\t', '|'}) {
        if (!top.format && !trimmed(text).starts_with('{'))
            findStatementHeader(text, separator, options, config, top);
    }
    return top;
}

std::unique_ptr<StatementRows> StatementTop::openRows(StatementSet &set) const
{
    switch (format.value()) {
    case StatementFormat::WechatFunds: return std::make_unique<WechatFunds>(table, set);
    case StatementFormat::AlipayFunds: return std::make_unique<AlipayFunds>(table, set);
    case StatementFormat::Stripe:
        if (StripeSummary::isHeader(Header(table.header)))
            return std::make_unique<StripeSummary>(table, set);
        return std::make_unique<StripeFunds>(table, set);
    case StatementFormat::Adyen: return std::make_unique<AdyenFunds>(table, set);
    case StatementFormat::Paypal: return std::make_unique<PaypalFunds>(table, set);
    case StatementFormat::Table: return std::make_unique<BankRows>(table, *bankTable, set);
    case StatementFormat::Camt053:
    case StatementFormat::Mt940:
    case StatementFormat::Bai2: break;
    }
    return nullptr;
}

} // namespace fenhao
