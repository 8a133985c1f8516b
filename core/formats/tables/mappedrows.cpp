#include "core/formats/tables/mappedrows.h"

#include "core/base/timetext.h"
#include "core/config/mappings/words.h"

#include <algorithm>
#include <utility>

namespace fenhao {
namespace {

constexpr FieldSet kOrderAmounts{Field::Amount, Field::Paid, Field::Discount};

bool isNegative(std::string_view amount)
{
    return amount.starts_with('(') || amount.find('-') != std::string_view::npos ||
           amount.find("−") != std::string_view::npos;
}

bool isNothing(std::string_view amount)
{
    static const QRegularExpression zero(QStringLiteral(R"(^[-¥￥$€£\s]*[0.,]*\s*元?$)"));
    return amount.find_first_not_of("0.") == std::string_view::npos || zero.match(toQString(amount)).hasMatch();
}

void leaveOutAsUnpaid(RecordFields &fields)
{
    fields.otherType = fields.text[Field::Status].empty() ? nameOf(Status::Pending) : fields.text[Field::Status];
    fields.text[Field::Amount] = {};
}

/// Returns the mapping as it applies under `edition`.
Mapping inEdition(Mapping mapping, const Layout &layout, Edition edition)
{
    if (edition == Edition::First) {
        mapping.columns[ColumnTarget::Part].clear();
        return mapping;
    }
    // A fee is in the payout's currency, which a mapping's author easily overlooks, so the usual column names are
    // tried.
    if (layout.format == Format::Table && mapping.columns[ColumnTarget::SettlementCurrency].empty())
        mapping.columns[ColumnTarget::SettlementCurrency] = {
            "Fee Currency", "Converted Currency", "Settlement Currency",
            "Net Currency", "Payout Currency",    "手续费币种",
            "结算币种"};
    return mapping.upToDate();
}

} // namespace

MappedRows::MappedRows(const Layout &layout, const Mapping &mapping, Edition edition)
    : RowReader(layout, edition)
    , m_mapping(inEdition(mapping, layout, edition))
    , m_firstEdition(edition == Edition::First)
    , m_namesSettlement(!mapping.columns[ColumnTarget::SettlementCurrency].empty())
    , m_asRefunds(layout.asRefunds)
    , m_spelling(layout.spelling)
    , m_names(layout.header)
    , m_splitter(layout.separator)
{
    m_spelling.edition = edition;
    m_spelling.zones = &m_mapping.zones;
    m_spelling.minorUnits = m_mapping.minorUnits;
    if (m_mapping.decimalMark != DecimalMark::Auto)
        m_spelling.decimalMark = m_mapping.decimalMark;
    if (m_mapping.dateOrder != DateOrder::Auto)
        m_spelling.dateOrder = m_mapping.dateOrder;

    if (layout.format == Format::JsonLines) {
        if (m_spelling.decimalMark == DecimalMark::Auto)
            m_spelling.decimalMark = DecimalMark::Point;
        std::vector<BinlogReader::Column> columns;
        for (const ColumnTarget target : allOf<ColumnTarget>()) {
            for (const std::string &path : m_mapping.columns[target]) {
                m_columns[target].push_back(m_names.size());
                m_names.push_back(path);
                columns.push_back({path, target});
            }
        }
        if (m_mapping.binlog)
            m_binlog.emplace(m_mapping, std::move(columns), edition);
        else
            m_json.emplace();
    } else {
        m_columns = findColumns(Header(m_names), m_mapping);
    }
    for (const std::string &name : m_names)
        m_inUtc.push_back(columnKey(name).ends_with("utc") || columnKey(name).ends_with("(utc)"));
    if (!m_firstEdition)
        m_cleaner.emplace(layout, m_mapping, m_columns);
}

std::optional<Rejection> MappedRows::split(std::string_view row, RecordFields &fields)
{
    if (m_json || m_binlog) {
        std::optional<Rejection> rejection =
            m_json ? m_json->pick(row, m_names, m_jsonValues) : m_binlog->read(row, m_jsonValues, fields);
        m_cells.assign(m_jsonValues.begin(), m_jsonValues.end());
        return rejection;
    }
    m_cells.swap(m_splitter.split(row));
    const std::size_t cleanedLater = m_cleaner ? std::min(m_names.size(), m_cells.size()) : 0;
    for (std::string_view &cell : std::span(m_cells).subspan(cleanedLater))
        cell = bareValue(cell);
    return checkWidth(m_cells);
}

std::optional<std::size_t> MappedRows::pick(ColumnTarget target) const
{
    if (m_columns[target].size() == 1)
        return m_columns[target].front();
    std::optional<std::size_t> zero;
    for (const std::size_t column : m_columns[target]) {
        // Of a credit and a debit column, the one that is not in use may hold a zero.
        if (m_cells[column].find_first_not_of("0.,") != std::string_view::npos)
            return column;
        if (!zero && !m_cells[column].empty())
            zero = column;
    }
    return zero;
}

std::string_view MappedRows::value(ColumnTarget target) const
{
    if (m_columns[target].size() <= 1)
        return m_columns[target].empty() ? std::string_view() : m_cells[m_columns[target].front()];
    const std::optional<std::size_t> column = pick(target);
    return column ? m_cells[*column] : std::string_view();
}

bool MappedRows::hasColumn(ColumnTarget target) const
{
    // JSON has no header, so a member that the mapping does not name is taken not to be there.
    if ((m_json || m_binlog) && !m_firstEdition && m_mapping.columns[target] == Mapping::plain().columns[target])
        return false;
    return !m_columns[target].empty();
}

[[gnu::flatten]] std::optional<Rejection> MappedRows::read(std::string_view row, RecordFields &fields)
{
    if (std::optional<Rejection> rejection = split(row, fields); rejection || !fields.otherType.empty())
        return rejection;
    std::optional<Rejection> flaw = m_cleaner ? m_cleaner->clean(m_cells) : std::nullopt;
    const std::string_view correction = fields.text[Field::Version];
#pragma GCC unroll 16 // Unrolled, each target is a constant.
    for (const Field field : allOf<Field>())
        fields.text[field] = value(targetOf(field));
    fields.account = value(ColumnTarget::Account);
    if (fields.text[Field::Version].empty())
        fields.text[Field::Version] = correction;
    fields.spelling = &m_spelling;
    if (fields.text[Field::Side].empty() && m_mapping.side)
        fields.text[Field::Side] = nameOf(*m_mapping.side);

    if (m_mapping.leavesOutUnpaid && !flaw && !m_asRefunds && isUnpaid(fields)) {
        leaveOutAsUnpaid(fields);
        return std::nullopt;
    }
    if (!m_mapping.channelWords.empty() && !flaw) {
        if (flaw = readChannel(fields); !fields.otherType.empty())
            return std::nullopt;
    }
    if (!m_columns[ColumnTarget::RefundAmount].empty())
        readRefundColumn(fields);
    if (!flaw && m_cleaner && !m_asRefunds &&
        (fields.text[Field::Amount].empty() || !m_cleaner->merged().empty() || m_binlog))
        flaw = readWithoutOwnMoney(fields);
    if (flaw || fields.keyOnly)
        return flaw;
    readCurrency(fields);
    if (m_asRefunds)
        return readTime(fields);
    if (std::optional<Rejection> rejection = readWords(fields);
        rejection || (!fields.otherType.empty() && !fields.isChargeback))
        return rejection;
    if (const std::string_view code = value(ColumnTarget::SettlementCurrency);
        m_namesSettlement && !code.empty() && !Currency::fromCode(code))
        return Rejection{Flaw::UnknownCurrency, Field::Currency, excerptOf(code)};
    readFee(fields);
    return readTime(fields);
}

// A row with no status is taken for unpaid only on two signs, since a paid order must not be left out for want of a
// time.
[[gnu::noinline]] bool MappedRows::isUnpaid(const RecordFields &fields) const
{
    const auto &text = fields.text;
    const auto lacks = [&](Field field) { return text[field].empty() && hasColumn(targetOf(field)); };
    if (!hasColumn(ColumnTarget::Status))
        return lacks(Field::Time) && !text[Field::PaymentNo].empty() && !text[Field::Amount].empty() &&
               (lacks(Field::Channel) || lacks(Field::ChannelTxnId) || isNothing(text[Field::Amount]));
    if (!lacks(Field::Time) && !lacks(Field::Channel) && !lacks(Field::Amount) && !lacks(Field::PaymentNo))
        return false;
    const std::optional<Status> status = meaningOf(m_mapping.statusWords, text[Field::Status], true);
    return status == Status::Pending || status == Status::Closed;
}

[[gnu::noinline]] std::optional<Rejection> MappedRows::readChannel(RecordFields &fields) const
{
    std::string_view &word = fields.text[Field::Channel];
    if (word.empty())
        return std::nullopt;
    auto found = m_mapping.channelWords.find(asciiLower(word));
    if (found == m_mapping.channelWords.end())
        found = m_mapping.channelWords.find(Mapping::kAnyWord);
    if (found == m_mapping.channelWords.end())
        return Rejection{Flaw::UnmappedWord, Field::Channel, excerptOf(std::exchange(word, {}))};
    if (found->second.empty())
        fields.otherType = word;
    word = found->second;
    return std::nullopt;
}

[[gnu::noinline]] void MappedRows::readRefundColumn(RecordFields &fields) const
{
    auto &text = fields.text;
    if (!m_asRefunds) {
        // A merged cell belongs to its first row only.
        fields.hasRefunds = !isNothing(value(ColumnTarget::RefundAmount)) &&
                            !(m_cleaner && m_cleaner->merged().contains(ColumnTarget::RefundAmount));
        text[Field::RefundNo] = {};
        return;
    }
    for (const Field field : {Field::Paid, Field::Discount, Field::Fee, Field::ChannelTxnId, Field::Version})
        text[field] = {};
    text[Field::Kind] = nameOf(Kind::Refund);
    text[Field::Status] = nameOf(Status::Success);
    text[Field::Amount] = value(ColumnTarget::RefundAmount);
    if (!value(ColumnTarget::RefundTime).empty())
        text[Field::Time] = value(ColumnTarget::RefundTime);
    fields.unsignedAmounts = {Field::Amount};
    fields.isRefundTotal = text[Field::RefundNo].empty();
}

// A row that has no money of its own may be a further item of the order above it, or a deletion that has only a key.
[[gnu::noinline]] std::optional<Rejection> MappedRows::readWithoutOwnMoney(RecordFields &fields)
{
    auto &text = fields.text;
    if (m_binlog && m_binlog->deletedAt() && (text[Field::Amount].empty() || text[Field::Time].empty()))
        return readBareDelete(fields);
    if (m_binlog || m_json)
        return std::nullopt;

    const EnumSet<ColumnTarget> merged = m_cleaner->merged();
    const auto isOwn = [&](ColumnTarget target) { return !merged.contains(target) && !value(target).empty(); };
    const std::array telling{ColumnTarget::Amount,   ColumnTarget::Paid,   ColumnTarget::Fee,  ColumnTarget::NetCredit,
                             ColumnTarget::NetDebit, ColumnTarget::Status, ColumnTarget::Kind, ColumnTarget::RefundNo};
    // A row with its own time but no payment number is a separate record, and not a further item.
    const bool hasOwnTime = isOwn(ColumnTarget::Time) && text[Field::PaymentNo].empty();
    if (std::ranges::none_of(telling, isOwn) && !hasOwnTime &&
        (!merged.contains(ColumnTarget::Amount) || !isOwn(ColumnTarget::PaymentNo)))
        return Rejection{Flaw::FurtherItem};
    // A merged amount belongs to its first row only, and separate amounts under one merged number would be taken for
    // repeats. So a row with either is rejected.
    if (merged.contains(ColumnTarget::Amount))
        return Rejection{Flaw::MergedCell, Field::Amount};
    const Field number = text[Field::RefundNo].empty() ? Field::PaymentNo : Field::RefundNo;
    if (merged.contains(targetOf(number)) && !isOwn(ColumnTarget::Part) && !isOwn(ColumnTarget::OrderNo))
        return Rejection{Flaw::MergedCell, number};
    for (const Field field : {Field::Paid, Field::Discount, Field::Fee}) {
        if (merged.contains(targetOf(field)))
            return Rejection{Flaw::MergedCell, field};
    }
    return std::nullopt;
}

// PostgreSQL sends only a deleted row's primary key. The deletion becomes a pending event, which does not overrule what
// is known of the order.
std::optional<Rejection> MappedRows::readBareDelete(RecordFields &fields)
{
    auto &text = fields.text;
    fields.keyOnly = true;
    if (fields.change != RowChange::Deleted) {
        fields.otherType = "delete";
        text = {};
        return std::nullopt;
    }
    const bool isRefund = !text[Field::RefundNo].empty();
    const bool ofRefunds =
        meaningOf(m_mapping.kindWords, text[Field::Kind], hasColumn(ColumnTarget::Kind)) == RowKind::Refund;
    if (text[Field::PaymentNo].empty() || (ofRefunds && !isRefund) || m_binlog->deletedAt() <= 0)
        return Rejection{Flaw::BareDelete};
    for (const Field field : {Field::Paid, Field::Discount, Field::Fee, Field::Version})
        text[field] = {};
    if (text[Field::Currency].empty() && m_mapping.currency)
        text[Field::Currency] = m_mapping.currency->code();
    text[Field::Kind] = nameOf(isRefund ? Kind::Refund : Kind::Payment);
    text[Field::Status] = nameOf(Status::Pending);
    text[Field::Amount] = "0";
    text[Field::Time] = m_dateAndTime = formatTime(fromMillis(*m_binlog->deletedAt()), cachedZone("UTC"));
    return std::nullopt;
}

void MappedRows::readCurrency(RecordFields &fields)
{
    std::string_view &code = fields.text[Field::Currency];
    if (code.empty() && m_mapping.currency)
        code = m_mapping.currency->code();
    const std::string_view amount = fields.text[Field::Amount];
    if (!code.empty() || m_firstEdition || std::ranges::all_of(amount, [](char c) { return c >= ' ' && c <= '9'; }))
        return;
    if (const std::optional<Currency> named = currencyIn(amount))
        code = (m_currencyOfAmount = *named).code();
}

std::optional<Rejection> MappedRows::readWords(RecordFields &fields)
{
    auto &text = fields.text;
    std::optional<RowKind> kind = meaningOf(m_mapping.kindWords, text[Field::Kind], hasColumn(ColumnTarget::Kind),
                                            m_firstEdition ? RowKind::Other : kLastOwnWord<RowKind>);
    if (!kind && !text[Field::Kind].empty())
        return Rejection{Flaw::UnmappedWord, Field::Kind, excerptOf(text[Field::Kind])};
    if (!kind && m_mapping.negativeRefunds && isNegative(text[Field::Amount]))
        kind = RowKind::Refund;
    const bool isChargeback = kind == RowKind::Chargeback || kind == RowKind::ChargebackReversal;
    if (!isChargeback && kind != RowKind::Other && kind != RowKind::Unknown)
        return readOrder(kind, fields);

    if (kind == RowKind::Other || text[Field::PaymentNo].empty())
        readOther(fields);
    else if (isChargeback)
        readChargeback(*kind, fields);
    else
        return Rejection{Flaw::UnknownRowType, {}, excerptOf(text[Field::Kind])};
    return std::nullopt;
}

std::optional<Rejection> MappedRows::readOrder(std::optional<RowKind> kind, RecordFields &fields)
{
    auto &text = fields.text;
    const std::optional<Status> status =
        meaningOf(m_mapping.statusWords, text[Field::Status], hasColumn(ColumnTarget::Status));
    if (status)
        text[Field::Status] = nameOf(*status);
    else if (!text[Field::Status].empty() && asciiLower(text[Field::Status]) != "failed")
        return Rejection{Flaw::UnmappedWord, Field::Status, excerptOf(text[Field::Status])};

    readIds(kind, fields);
    if (m_mapping.negativeRefunds && (kind == RowKind::Refund || status == Status::Revoked))
        fields.unsignedAmounts = kOrderAmounts;
    if (kind == RowKind::CaptureReversal) {
        fields.unsignedAmounts = fields.negated = kOrderAmounts;
        if (text[Field::Part].empty())
            return Rejection{Flaw::Missing, Field::Part};
    }
    text[Field::Kind] = kind ? nameOf(kind == RowKind::Refund ? Kind::Refund : Kind::Payment) : std::string_view();
    return std::nullopt;
}

void MappedRows::readIds(std::optional<RowKind> kind, RecordFields &fields) const
{
    auto &text = fields.text;
    if (kind == RowKind::Refund) {
        if (!value(ColumnTarget::RefundTxnId).empty())
            text[Field::ChannelTxnId] = value(ColumnTarget::RefundTxnId);
        // A reference that only repeats the payment's number names no refund, so the next column counts.
        for (const std::size_t column : m_columns[ColumnTarget::RefundNo]) {
            if (!m_firstEdition && text[Field::RefundNo] == text[Field::PaymentNo] && !m_cells[column].empty())
                text[Field::RefundNo] = m_cells[column];
        }
        return;
    }
    // A mapping's refund number may be a column that payments fill with something else.
    if (kind && !m_mapping.kindWords.empty())
        text[Field::RefundNo] = {};
    if ((kind == RowKind::Capture || kind == RowKind::CaptureReversal) && text[Field::Part].empty())
        text[Field::Part] = value(ColumnTarget::RowId);
    if (m_mapping.columns[ColumnTarget::PaymentTxnId].empty())
        return;
    // Stripe books what it takes back from a charge under a refund's id, which would pass for a second charge.
    std::string_view &id = text[Field::ChannelTxnId];
    if (!value(ColumnTarget::PaymentTxnId).empty() || kind == RowKind::CaptureReversal || id.starts_with("re_") ||
        id.starts_with("pyr_"))
        id = value(ColumnTarget::PaymentTxnId);
}

void MappedRows::readChargeback(RowKind kind, RecordFields &fields) const
{
    auto &text = fields.text;
    fields.isChargeback = true;
    fields.otherType = text[Field::Kind].empty() ? nameOf(kind) : text[Field::Kind];
    fields.unsignedAmounts = {Field::Amount};
    fields.negated = kind == RowKind::Chargeback ? FieldSet{Field::Amount} : FieldSet();
    for (const ColumnTarget target :
         {ColumnTarget::RowId, ColumnTarget::RefundTxnId, ColumnTarget::RefundNo, ColumnTarget::ChannelTxnId}) {
        if (text[Field::Part].empty())
            text[Field::Part] = value(target);
    }
}

std::optional<Rejection> MappedRows::readTime(RecordFields &fields)
{
    std::string_view &time = fields.text[Field::Time];
    const bool hasOwnDate = m_asRefunds && !value(ColumnTarget::RefundTime).empty();
    const std::string_view date = hasOwnDate ? std::string_view() : value(ColumnTarget::Date);
    if (!date.empty() && m_firstEdition) {
        // A workbook has the day's number in one column, and its fraction in the other.
        const bool serial = m_spelling.serialEpoch && (time.starts_with("0.") || time == "0");
        time = m_dateAndTime.assign(date).append(serial ? "" : " ").append(time.substr(serial ? 1 : 0));
    } else if (!date.empty() && !time.empty()) {
        time = m_dateAndTime = joinDateAndTime(date, time, m_spelling);
    }

    std::string_view zone = m_mapping.timeZone;
    std::string named;
    if (const std::string_view word = value(ColumnTarget::Zone); !word.empty()) {
        zone = named =
            m_firstEdition ? listedMeaning(m_mapping.zones, word).value_or("") : zoneNamed(word, &m_mapping.zones);
        if (zone.empty())
            return Rejection{Flaw::UnknownZone, Field::Time, excerptOf(word)};
    } else if (const std::optional<std::size_t> column = pick(ColumnTarget::Time); column && m_inUtc[*column]) {
        zone = "UTC";
    }
    if (!zone.empty())
        fields.zone = &cachedZone(zone);
    return std::nullopt;
}

void MappedRows::readFee(RecordFields &fields)
{
    std::string_view &fee = fields.text[Field::Fee];
    if (m_mapping.negativeFees)
        fields.negated.insert(Field::Fee);
    if (m_columns[ColumnTarget::Fee].size() > 1) {
        m_fees.clear();
        for (const std::size_t column : m_columns[ColumnTarget::Fee])
            m_fees.push_back(m_cells[column]);
        fee = "0";
        fields.furtherFees = m_fees;
    }
    // An event has one currency, so a fee in another stays in the raw record alone.
    const std::string_view settledIn = value(ColumnTarget::SettlementCurrency);
    if (settledIn.empty())
        return;
    const std::optional<Currency> currency = m_namesSettlement ? Currency::fromCode(settledIn) : currencyIn(settledIn);
    if (currency && fields.text[Field::Currency].empty() && !m_firstEdition)
        fields.feeCurrency = currency;
    else if (!currency || currency != Currency::fromCode(fields.text[Field::Currency]))
        fee = {};
}

void MappedRows::readOther(RecordFields &fields)
{
    auto &text = fields.text;
    fields.otherType = text[Field::Kind].empty() ? nameOf(RowKind::Other) : text[Field::Kind];
    const std::string_view credit = value(ColumnTarget::NetCredit);
    const std::string_view debit = value(ColumnTarget::NetDebit);
    if (credit.empty() && debit.empty())
        return;
    const bool isDebit = debit.find_first_of("123456789") != std::string_view::npos || credit.empty();
    text[Field::Amount] = isDebit ? debit : credit;
    fields.negated = isDebit ? FieldSet{Field::Amount} : FieldSet();
    if (!value(ColumnTarget::SettlementCurrency).empty())
        text[Field::Currency] = value(ColumnTarget::SettlementCurrency);
}

} // namespace fenhao
