#include "core/files/recognition.h"

#include "core/base/audience.h"
#include "core/base/json.h"
#include "core/base/timetext.h"
#include "core/config/mappings/fieldnames.h"
#include "core/files/accounts.h"
#include "core/files/lookalikes.h"
#include "core/files/tablesurvey.h"
#include "core/formats/bills/alipayrows.h"
#include "core/formats/bills/paypalcolumns.h"
#include "core/formats/bills/unionpayrows.h"
#include "core/formats/bills/wechatrows.h"
#include "core/formats/statements/statementrows.h"
#include "core/formats/tables/mappedrows.h"

#include <QByteArrayView>
#include <QRegularExpression>
#include <QRegularExpressionMatch>
#include <QStringDecoder>

#include <simdjson.h>

namespace fenhao {
namespace {

constexpr std::size_t kHeaderSearchRows = 50;
constexpr std::size_t kLongestHeader = 65'536;

bool hasUnionPayRow(std::string_view head)
{
    const std::vector<RawRecord> records = recordsOf(head.substr(0, 4096), {});
    return std::ranges::any_of(records, UnionPayRows::isRow, &RawRecord::bytes);
}

QString quotedList(const std::vector<std::string> &names)
{
    QStringList list;
    for (const std::string &name : std::span(names).first(std::min<std::size_t>(names.size(), 30)))
        list << u'“' + toQString(excerptOf(name)) + u'”';
    return list.join(QLatin1String(", "));
}

Format ownFormatOf(const Header &header)
{
    if (WechatRows::isHeader(header))
        return Format::Wechat;
    if (AlipayRows::isHeader(header))
        return Format::Alipay;
    return PaypalColumns(header).isPaypal() ? Format::Paypal : Format::Table;
}

} // namespace

std::string mappingMadeFor(const Header &header, const Config &config)
{
    const auto found = std::ranges::find_if(config.mappings, [&header](const auto &own) {
        return own.second.header.size() == header.width() && Header(own.second.header) == header;
    });
    return found == config.mappings.end() ? std::string() : found->first;
}

/// A row that might be the header, and the mapping that it comes nearest to.
struct Recogniser::Candidate
{
    Layout layout;
    std::int64_t line = 0;
    std::size_t targetsFound = 0;
    EnumSet<ColumnTarget> missing;

    /// Tells a header from a row of data, which has a time and an amount but may also have a word such as `PAID` that
    /// is a column's name.
    bool looksLikeNames() const
    {
        const auto hasDigit = [](const std::string &cell) {
            return cell.find_first_of("0123456789") != std::string::npos;
        };
        const auto figures = std::ranges::count_if(layout.header, isFigure);
        return !missing.empty() && figures < 2 &&
               (targetsFound > 1 ||
                (figures == 0 && 3 * std::ranges::count_if(layout.header, hasDigit) <= std::ssize(layout.header)));
    }

    auto score() const { return std::tuple(looksLikeNames(), targetsFound, layout.header.size()); }
};

Recogniser::Recogniser(const ReadOptions &options, const Config &config)
    : m_options(options)
    , m_config(config)
{
    const std::string word = asciiLower(options.format);
    if (word == "csv" || word == "tsv" || word == "xlsx")
        m_format = Format::Table;
    else if (config.mapping(options.format) != nullptr || config.mapping(word) != nullptr)
        m_mapping = config.mapping(options.format) != nullptr ? options.format : word;
    else if (fromName<Format>(word))
        m_format = fromName<Format>(word);
    else if (!word.empty())
        throw Failure(tr("“%1” is neither a saved mapping nor one of wechat, alipay, unionpay, stripe, adyen, paypal, "
                         "table and jsonl")
                          .arg(toQString(options.format)));
}

std::string_view Recogniser::encodingOfBill(std::string_view headBytes)
{
    const std::string_view top = headBytes.substr(0, 1024);
    const auto has = [top](std::string_view text) { return top.find(text) != std::string_view::npos; };
    if (has(inGbk(u"#支付宝业务").toStdString()))
        return "GB18030";
    return has("#支付宝业务") || (has("微信订单号") && has("商户号")) ? "UTF-8" : "";
}

std::string Recogniser::encodingOf(std::string_view headBytes) const
{
    if (hasUnionPayRow(headBytes))
        return {};
    if (const std::string_view own = encodingOfBill(headBytes); !own.empty())
        return std::string(own);
    const Mapping *mapping = m_config.mapping(m_mapping);
    if (m_options.encoding.empty() && mapping != nullptr && !mapping->encoding.empty())
        return mapping->encoding;
    return m_options.encoding.empty() ? encodingOfMapping(headBytes) : m_options.encoding;
}

// A mapping's column names can only be found in a header that is read in the mapping's own encoding.
std::string Recogniser::encodingOfMapping(std::string_view headBytes) const
{
    std::set<std::string> encodings;
    for (const auto &[name, mapping] : m_config.mappings) {
        if (m_mapping.empty() && !mapping.encoding.empty())
            encodings.insert(mapping.encoding);
    }
    // Valid UTF-8 that goes beyond ASCII is taken to be UTF-8, whatever encodings the mappings name.
    const std::string_view lines = headBytes.substr(0, headBytes.rfind('\n'));
    if (encodings.empty() || (simdjson::validate_utf8(lines) && !isPlainText(trimmed(lines))))
        return "UTF-8";
    for (const std::string &encoding : encodings) {
        const QString top = QStringDecoder(encoding.c_str())(QByteArrayView(headBytes.substr(0, kLongestHeader)));
        Candidate best;
        const std::optional<Recognition> found = findHeader(top.toStdString(), best);
        const Mapping *mapping = found ? m_config.mapping(found->layout.mapping) : nullptr;
        if (mapping != nullptr && mapping->encoding == encoding)
            return encoding;
    }
    return "UTF-8";
}

std::optional<Day> Recogniser::dayInName(const QString &fileName)
{
    static const QRegularExpression unionPay(QStringLiteral(R"(INN(\d{6})\d\dZM_)"));
    if (const QRegularExpressionMatch match = unionPay.match(fileName); match.hasMatch())
        return parseDay("20" + match.captured(1).toStdString());
    const std::vector<Day> days = daysNamedIn(fileName);
    return days.empty() ? std::nullopt : std::optional(days.front());
}

Recognition Recogniser::recognise(std::string_view head, const QString &fileName, Day fileDay,
                                  std::optional<Day> serialEpoch) const
{
    Recognition found = identify(head, fileName);
    found.layout.spelling.serialEpoch = serialEpoch;
    const Format format = found.layout.format;
    if (m_format && m_format != format)
        throw NotUnderstood(
            tr("its format is %1, not %2").arg(toQString(nameOf(format)), toQString(nameOf(*m_format))));

    if (format == Format::Alipay) {
        found.days = AlipayRows::daysIn(head.substr(0, head.find(found.headerText)));
    } else if (format == Format::UnionPay) {
        const std::optional<Day> named = m_options.day ? m_options.day : dayInName(fileName);
        // UnionPay's rows have no year, so each gets the one that puts it closest to `around`. With no day named, they
        // are taken to be from the twelve months before the file was written, and this is the middle of those.
        found.layout.around = named.value_or(fileDay - std::chrono::days(181));
        if (named)
            found.days = {*named, *named};
        else
            found.notes << tr("its dates have no year and its name has no date, so the latest year that fits is taken");
    } else if (format == Format::Table) {
        surveyTable(head, found);
    } else if (const PaypalColumns columns{Header(found.layout.header)};
               format == Format::Paypal && !columns.isSettlementReport()) {
        const TableTop top{.sample = sampleOf(head, found.layout, found.headerLine).rows,
                           .separator = found.layout.separator,
                           .serialEpoch = serialEpoch};
        found.layout.spelling = surveySpelling(top, std::array{columns.gross, columns.fee, columns.balance},
                                               columns.date, m_options, columns.usualDateOrder);
    }
    if ((format == Format::Wechat || format == Format::Alipay) && !serialEpoch)
        found.layout.width = CellSplitter(found.layout.separator).split(found.headerText).size();
    assignSide(found);
    routeByAccount(head, fileName, m_config, !m_options.channel.empty(), found);
    if (format == Format::Table)
        checkSideAndChannel(found, *m_config.mapping(found.layout.mapping));
    return found;
}

Recognition Recogniser::identify(std::string_view head, const QString &fileName) const
{
    const std::string_view text = trimmed(head);
    if (hasUnionPayRow(head) || (text.empty() && fileName.contains(u"ZM_") && dayInName(fileName)))
        return {{.format = Format::UnionPay}};
    if (text.empty())
        throw NotUnderstood(tr("it is empty; even a quiet day’s file has a header"));

    Candidate best;
    if (!text.starts_with('{')) {
        if (std::optional<Recognition> found = findHeader(head, best))
            return std::move(*found);
    }
    if (text.starts_with('['))
        throw NotUnderstood(tr("this is a JSON list; records are read one object a line"));
    if (!text.starts_with('{') && text.find("\n{") == std::string_view::npos)
        refuseTable(head, best);
    checkOneObjectALine(text);
    return {{.format = Format::JsonLines, .mapping = m_mapping}};
}

void Recogniser::checkOneObjectALine(std::string_view text) const
{
    const std::string_view first = trimmed(text.substr(0, text.find_first_of("\r\n")));
    const bool spread = first.ends_with('{') || first.ends_with('[') || (!first.ends_with('}') && Json::accept(text));
    static const QRegularExpression wrapper(QStringLiteral(R"(^\{[^\[]*\[\s*\{)"));
    const std::string_view beforeList = first.substr(0, first.find('['));
    const bool wrapped = m_mapping.empty() && first.size() == text.size() &&
                         wrapper.match(toQString(first)).hasMatch() &&
                         asciiLower(beforeList).find("payment_no") == std::string::npos &&
                         !JsonPart::checked(first).members()["payment_no"].exists();
    if (text.starts_with('{') && (spread || wrapped))
        throw NotUnderstood(tr("this is one JSON document; records are read one object a line"));
}

std::optional<Recognition> Recogniser::findHeader(std::string_view head, Candidate &best) const
{
    for (const char separator : {',', ';', '\t', '|'}) {
        const std::vector<RawRecord> records = recordsOf(head.substr(0, kLongestHeader), separator);
        CellSplitter splitter(separator);
        for (const RawRecord &record : std::span(records).first(std::min(records.size(), kHeaderSearchRows))) {
            Candidate candidate{.layout = {Format::Table, {}, splitter.copies(record.bytes), separator},
                                .line = record.line,
                                .missing = {}};
            // The second row of a sheet's header has the names of the cells that are merged down into it.
            for (std::string &name : candidate.layout.header)
                name.erase(0, name.starts_with(kDitto) ? kDitto.size() : 0);
            if (const std::optional<Layout> layout = layoutOf(candidate.layout.header, separator, candidate)) {
                Recognition found{*layout, record.line, std::string(record.bytes)};
                if (layout->format == Format::Wechat)
                    found.kinds = WechatRows::kindsIn(Header(layout->header));
                return found;
            }
            if (candidate.score() > best.score())
                best = candidate;
        }
    }
    return std::nullopt;
}

std::optional<Layout> Recogniser::layoutOf(const std::vector<std::string> &names, char separator,
                                           Candidate &candidate) const
{
    if (names.size() < 3)
        return std::nullopt;
    const Header header(names);
    const Format own = m_mapping.empty() ? ownFormatOf(header) : Format::Table;
    if (own == Format::Wechat || own == Format::Alipay)
        return Layout{own, {}, names, separator};

    std::vector<std::string> fitting;
    const auto tryMapping = [&](const std::string &name) {
        const Mapping &mapping = *m_config.mapping(name);
        const TargetColumns columns = findColumns(header, mapping);
        EnumSet<ColumnTarget> found;
        for (const ColumnTarget target : allOf<ColumnTarget>()) {
            if (!columns[target].empty())
                found.insert(target);
        }
        if ((mapping.neededTargets() - found).empty())
            fitting.push_back(name);
        if (found.values().size() > candidate.targetsFound || candidate.layout.mapping.empty()) {
            candidate.layout.mapping = name;
            candidate.targetsFound = found.values().size();
            candidate.missing = mapping.neededTargets() - found;
        }
    };
    // A mapping that was made for this very header comes first. The events' own names need no mapping, and a saved
    // mapping comes before a built-in one.
    const std::string first = m_mapping.empty() ? mappingMadeFor(header, m_config) : m_mapping;
    tryMapping(first.empty() ? std::string(Mapping::kPlain) : first);
    for (const Mapping::Words<Mapping> *known : {&m_config.mappings, &Mapping::builtIn()}) {
        if (!first.empty() || !fitting.empty())
            break;
        for (const auto &[name, mapping] : *known)
            tryMapping(name);
    }
    if (fitting.size() > 1)
        throw Failure(tr("several mappings fit its columns (%1); name one as the format").arg(quotedList(fitting)));
    if (!fitting.empty())
        return Layout{Format::Table, fitting.front(), names, separator};
    if (own == Format::Paypal)
        return Layout{own, {}, names, separator};
    return std::nullopt;
}

void Recogniser::refuseTable(std::string_view head, const Candidate &best) const
{
    if (best.missing.empty())
        throw NotUnderstood(tr("it is not a bill, a table with a header or JSON Lines"));
    // A row of data may name a payer, so it is never quoted as if it were the columns.
    if (!best.looksLikeNames())
        throw NotUnderstood(tr("it has rows, but no header that names their columns"));
    if (const std::optional<QString> what =
            m_mapping.empty() ? Lookalikes::describe(Header(best.layout.header)) : std::nullopt)
        throw NotUnderstood(*what, sampleOf(head, best.layout, best.line));
    QStringList wanted;
    for (const ColumnTarget target : best.missing.values()) {
        const QString name = FieldNames::inMessage(target);
        const std::vector<std::string> &columns = m_config.mapping(best.layout.mapping)->columns[target];
        wanted << (columns.empty() || (best.layout.mapping == Mapping::kPlain && audience() == Audience::Window)
                       ? name
                       : tr("%1 (looked for %2)").arg(name, quotedList(columns)));
    }
    throw NotUnderstood(
        tr("line %1 has no column for %2. Add it to the file, or name its column in a mapping. The columns are %3")
            .arg(QString::number(best.line), wanted.join(QLatin1String("; ")), quotedList(best.layout.header)),
        sampleOf(head, best.layout, best.line));
}

void Recogniser::surveyTable(std::string_view head, Recognition &found) const
{
    const Mapping &mapping = *m_config.mapping(found.layout.mapping);
    found.sample = sampleOf(head, found.layout, found.headerLine);
    checkColumns(found, mapping);
    if (const auto line = lineOfRowAbove(head, found.sample, found.layout.separator, found.headerLine))
        throw Failure(
            tr("line %1 is a row, but the header comes after it, on line %2").arg(*line).arg(found.headerLine));

    const TargetColumns columns = findColumns(Header(found.layout.header), mapping);
    // A sheet's cells keep their places, however many empty ones follow.
    if (!found.layout.spelling.serialEpoch)
        found.layout.width = surveyWidth(head, found.layout, columns, found.headerLine);
    if (!mapping.exactIds)
        surveyIds(found.sample, columns, found.layout);
    SpellingSurvey survey;
    for (const std::vector<std::string> &row : found.sample.rows) {
        const auto first = [&](ColumnTarget target) {
            for (const std::size_t column : columns[target]) {
                if (column < row.size() && !row[column].empty())
                    return std::string(bareValue(row[column]));
            }
            return std::string();
        };
        for (const ColumnTarget target : {ColumnTarget::Amount, ColumnTarget::Paid, ColumnTarget::Discount,
                                          ColumnTarget::Fee, ColumnTarget::NetCredit, ColumnTarget::NetDebit})
            survey.addAmount(first(target));
        survey.addTime(trimmed(first(ColumnTarget::Date) + ' ' + first(ColumnTarget::Time)));
    }

    Spelling &spelling = found.layout.spelling;
    spelling.decimalMark =
        m_options.decimalMark != DecimalMark::Auto ? m_options.decimalMark : survey.decimalMark(found.layout.separator);
    spelling.dateOrder = m_options.dateOrder != DateOrder::Auto ? m_options.dateOrder : survey.dateOrder();
    const std::optional<std::string> time = survey.ambiguousTime();
    if (time && spelling.dateOrder == DateOrder::Auto && mapping.dateOrder == DateOrder::Auto)
        throw NotUnderstood(tr("its dates, such as “%1”, could have the day or the month first; set the date order")
                                    .arg(toQString(*time)) +
                                optionHint("date_order, or --date-order"),
                            found.sample);
}

void Recogniser::checkColumns(Recognition &found, const Mapping &mapping) const
{
    const Header header(found.layout.header);
    const TargetColumns columns = findColumns(header, mapping);
    // Some reports repeat a column. That is harmless if the values are the same, and a row where they differ is
    // quarantined.
    for (const auto &twins : findTwins(found.layout.header, columns)) {
        const auto differs = [&twins](const std::vector<std::string> &row) {
            const auto at = [&row](std::size_t column) { return column < row.size() ? row[column] : std::string(); };
            return at(twins.first) != at(twins.second);
        };
        if (2 * std::ranges::count_if(found.sample.rows, differs) > std::ssize(found.sample.rows))
            throw Failure(tr("line %1 has two columns named “%2”")
                              .arg(QString::number(found.headerLine), toQString(found.layout.header[twins.first])));
    }
    for (const ColumnTarget target : allOf<ColumnTarget>()) {
        const bool chosen = m_config.mappings.contains(found.layout.mapping) && mapping.columns[target].size() == 1 &&
                            mapping.columns[target] != Mapping::plain().columns[target];
        if (chosen && columns[target].empty() && target < ColumnTarget::PaymentTxnId)
            found.notes << tr("the mapping’s column %1 is not there, so %2 is left out")
                               .arg(quotedList(mapping.columns[target]), FieldNames::inMessage(target));
    }
}

void Recogniser::assignSide(Recognition &found) const
{
    const Layout &layout = found.layout;
    const Mapping *mapping = m_config.mapping(layout.mapping);
    const bool mapped = layout.format == Format::Table || layout.format == Format::JsonLines;
    const std::optional<Side> own = mapping != nullptr ? mapping->side : std::optional(Side::Channel);
    const std::string name = mapped ? layout.mapping : std::string(nameOf(layout.format));
    found.side = m_options.side;
    found.channel = m_options.channel;
    if (own && !name.empty()) {
        if (found.side.value_or(*own) != *own)
            throw Failure((own == Side::Channel ? tr("this is a channel’s bill (%1), not our books")
                                                : tr("this is an export of our books (%1), not a channel’s bill"))
                              .arg(toQString(name)));
        found.side = own;
        if (const auto named = fromName<Format>(found.channel); !mapped && named && named != layout.format)
            found.notes << tr("it is a bill of %1’s, but is being read for the channel %2")
                               .arg(toQString(name), toQString(found.channel));
        if (found.channel.empty() && (!mapped || Mapping::builtIn().contains(name)))
            found.channel = name;
    }
}

void Recogniser::checkSideAndChannel(const Recognition &found, const Mapping &mapping)
{
    const TargetColumns columns = findColumns(Header(found.layout.header), mapping);
    if (!found.side && columns[ColumnTarget::Side].empty())
        throw NotUnderstood(tr("it has no column for the side; say whether it is our books or the channel’s") +
                                optionHint("--side"),
                            found.sample, Lack::Side);
    if (found.channel.empty() && columns[ColumnTarget::Channel].empty())
        throw NotUnderstood(tr("it has no column for the channel; say which channel it is for") +
                                optionHint("--channel"),
                            found.sample, Lack::Channel);
}

} // namespace fenhao
