#include "core/reports/vouchertemplate.h"

#include "core/base/text.h"
#include "core/base/timetext.h"
#include "core/config/channelname.h"
#include "core/config/config.h"
#include "core/config/mappings/header.h"
#include "core/files/lookalikes.h"
#include "core/files/tablefile.h"
#include "core/files/tablesurvey.h"
#include "core/print/csvwriter.h"
#include "core/print/xlsxwriter.h"
#include "core/wording/fundterms.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

namespace fenhao {

VoucherTemplate::VoucherTemplate()
    : m_sheet(tr("Vouchers"))
{
    for (const char *title : {"voucher", "date", "line", "account_code", "account_name", "debit", "credit", "currency",
                              "memo", "reference"})
        m_columns.push_back({title, contentOf(title)});
}

VoucherTemplate::VoucherTemplate(const Upload &file)
{
    using enum Content;
    QFile bytes(file.onHost());
    const QByteArray first = bytes.open(QIODevice::ReadOnly) ? bytes.readLine(100).trimmed() : QByteArray();
    if (first.startsWith(inGbk(u"填制凭证")) || first.contains("填制凭证,")) {
        m_firstLine = "填制凭证" + first.mid(first.indexOf(',')).toStdString();
        m_columns = {{{}, Date}, {{}, Word}, {{}, Number}, {{}, Fixed, "0"},
                     {{}, Memo}, {{}, Code}, {{}, Debit},  {{}, Credit},
                     {},         {},         {},           {}};
        return;
    }
    readTable(file);
    const auto has = [this](Content content) { return std::ranges::count(m_columns, content, &Column::content) > 0; };
    if (!has(Date) || !has(Code) || !(has(Signed) || (has(Debit) && has(Credit))))
        throw Failure(
            tr("%1: it is no voucher template, as it lacks a column for the date, the account’s code or the amounts")
                .arg(file.path()));
}

VoucherTemplate::Content VoucherTemplate::contentOf(const std::string &title)
{
    using enum Content;
    static const std::vector<std::pair<Content, const char *>> titles{
        {Number, "voucher 凭证号 凭证编号 凭证id FVOUCHERGROUPNO FBillHead(GL_VOUCHER)"},
        {Date, "date 日期 凭证日期 制单日期 记账日期 FDate"},
        {Word, "凭证字 凭证类别 凭证类型"},
        {Line, "line 分录序号 分录号 行号 FEntity"},
        {Memo, "memo description 摘要 FEXPLANATION"},
        {Narration, "narration"},
        {Code, "account_code 科目代码 科目编码 科目编号 FACCOUNTID"},
        {Name, "account_name 科目名称 科目全名"},
        {Debit, "debit 借方金额 借方 本币借方 FDEBIT"},
        {Credit, "credit 贷方金额 贷方 本币贷方 FCREDIT"},
        {Signed, "amount"},
        {Unsigned, "原币金额 FAMOUNTFOR"},
        {Currency, "currency 币别 币种"},
        {Reference, "reference"}};
    // A star marks a column that has to be filled in.
    const std::string key = columnKey(std::string_view(title).substr(title.starts_with('*') ? 1 : 0));
    for (const auto &[content, words] : titles) {
        if (std::ranges::any_of(QString::fromUtf8(words).split(u' '),
                                [&key](const QString &word) { return columnKey(word.toStdString()) == key; }))
            return content;
    }
    return Fixed;
}

void VoucherTemplate::readTable(const Upload &file)
{
    constexpr std::size_t kRowsRead = 3;
    const auto hasCode = [](const FileTable &table) {
        return std::ranges::any_of(table.sample.header,
                                   [](const std::string &title) { return contentOf(title) == Content::Code; });
    };
    const std::vector<FileTable> tables = readTables(file, {}, Config(), kRowsRead);
    const auto table = std::ranges::find_if(tables, hasCode);
    if (table == tables.end())
        return;
    const std::vector<std::string> &header = table->sample.header;
    std::span<const std::vector<std::string>> rows = table->sample.rows;
    const auto entries =
        std::ranges::find_if(header, [](const std::string &title) { return title.starts_with("*Split*"); });
    if (entries != header.end() && !rows.empty() && std::ranges::none_of(rows.front(), isFigure)) {
        m_captions.assign(rows.front().begin(), rows.front().end());
        rows = rows.subspan(1);
    }
    m_sheet = table->part.isEmpty() ? tr("Vouchers") : table->part;
    m_isKingdee = std::ranges::count(header, "币别") > 0;
    // Only what is the same on every line is taken from the example. Its customer or department must not be.
    static const QRegularExpression constant(
        QStringLiteral("^[*]?(TaxRate|制单人|汇率|账簿|FAccountBookID|FACCBOOKORGID|FVOUCHERGROUPID|FCURRENCYID|"
                       "FEXCHANGERATE(TYPE)?)(#Name)?$"),
        QRegularExpression::CaseInsensitiveOption);
    for (std::size_t place = 0; place < header.size(); ++place) {
        Column &column = m_columns.emplace_back(Column{header[place], contentOf(header[place])});
        column.isOfHead = entries != header.end() && &header[place] < &*entries;
        if (!rows.empty() && (column.content == Content::Word || toQString(column.title).contains(constant)))
            column.example = rows.front()[place];
        if (column.example.empty() && toQString(column.title).endsWith(u"TaxRate", Qt::CaseInsensitive))
            column.example = "Tax Exempt";
    }
}

Value VoucherTemplate::valueOf(const Column &column, const Voucher &voucher, std::size_t line) const
{
    const VoucherLine &own = voucher.lines[line];
    const auto figure = [&voucher](Minor minor) { return Value(Money{minor, voucher.account.currency}); };
    std::string reference = voucher.account.channel + ' ' + formatDay(voucher.day) + ' ' +
                            std::string(voucher.account.currency.code()) + (voucher.isReversal ? " reversal" : "");
    switch (column.content) {
    case Content::Fixed: break;
    case Content::Number: return std::to_string(voucher.number);
    case Content::Date: return formatDay(voucher.date);
    case Content::Word: return column.example.empty() ? "记" : column.example;
    case Content::Line: return std::to_string(line + 1);
    case Content::Memo: return FundTerms::memoOf(voucher, own).toStdString();
    case Content::Code: return own.code;
    case Content::Name: return FundTerms::of(own.account).toStdString();
    case Content::Debit: return figure(std::max<Minor>(own.amount, 0));
    case Content::Credit: return figure(std::max<Minor>(-own.amount, 0));
    case Content::Signed: return figure(own.amount);
    case Content::Unsigned: return figure(magnitude(own.amount));
    case Content::Currency:
        return m_isKingdee && voucher.account.currency == fenhao::Currency()
                   ? "RMB"
                   : std::string(voucher.account.currency.code());
    // Xero takes the lines with one narration and date for one journal.
    case Content::Narration:
    case Content::Reference: return reference;
    }
    return column.example;
}

Values VoucherTemplate::rowOf(const Voucher &voucher, std::size_t line, std::int64_t linesBefore) const
{
    Values row;
    for (const Column &column : m_columns) {
        if (column.title == "FEntity")
            row.emplace_back(std::to_string(linesBefore + 1));
        else
            row.push_back(column.isOfHead && line > 0 ? Value() : valueOf(column, voucher, line));
    }
    return row;
}

void VoucherTemplate::writeText(std::span<const Voucher> vouchers, const WriteBytes &out) const
{
    static const QRegularExpression separator(QStringLiteral(R"([,"\r\n])"));
    QString text = toQString(m_firstLine) + QLatin1String("\r\n");
    for (const Voucher &voucher : vouchers) {
        for (std::size_t line = 0; line < voucher.lines.size(); ++line) {
            QStringList values;
            for (const Value &value : rowOf(voucher, line, 0)) {
                const auto *money = std::get_if<Money>(&value);
                values << toQString(money != nullptr ? money->toString() : std::get<std::string>(value))
                              .replace(separator, QStringLiteral(" "));
            }
            text += values.join(u',') + QLatin1String("\r\n");
        }
    }
    out(inGbk(text).toStdString());
}

void VoucherTemplate::write(std::span<const Voucher> vouchers, const QString &name, const WriteBytes &out) const
{
    const bool namesCurrency = std::ranges::count(m_columns, Content::Currency, &Column::content) > 0;
    if (!namesCurrency && std::ranges::adjacent_find(vouchers, std::not_equal_to(), [](const Voucher &own) {
                              return own.account.currency;
                          }) != vouchers.end())
        throw Failure(tr("The template has no column for the currency, and the vouchers are in several. Export one "
                         "channel at a time."));
    const QString ending = QFileInfo(name).suffix().toLower();
    if (m_firstLine.empty() ? ending != u"csv" && ending != u"xlsx" : ending != u"txt")
        throw Failure((m_firstLine.empty() ? tr("%1: the name has to end in .csv or .xlsx")
                                           : tr("%1: for this template, the name has to end in .txt"))
                          .arg(name));
    if (!m_firstLine.empty()) {
        writeText(vouchers, out);
        return;
    }
    TableHead head{.title = m_sheet, .note = {}, .columns = {}, .isBare = true};
    for (const Column &column : m_columns)
        head.columns.push_back({toQString(column.title)});
    const std::unique_ptr<TableWriter> writer = ending == u"csv"
                                                    ? std::unique_ptr<TableWriter>(std::make_unique<CsvWriter>(out))
                                                    : std::make_unique<XlsxWriter>(out);
    writer->begin(head);
    if (!m_captions.empty())
        writer->add(m_captions);
    for (std::int64_t lines = 0; const Voucher &voucher : vouchers) {
        for (std::size_t line = 0; line < voucher.lines.size(); ++line)
            writer->add(rowOf(voucher, line, lines++));
    }
    writer->finish({});
}

} // namespace fenhao
