#include "core/formats/mappedrows.h"

namespace fenhao {
namespace {

constexpr FieldSet kOrderAmounts{Field::Amount, Field::Paid, Field::Discount};

template <typename Meaning>
std::optional<Meaning> listedMeaning(const Profile::Words<Meaning> &words, std::string_view word)
{
    const auto found = words.empty() ? words.end() : words.find(asciiLower(word));
    return found == words.end() ? std::nullopt : std::optional(found->second);
}

/// What the mapping lists comes first, then the events' own words, then the mapping's `*`.
template <Named Meaning>
std::optional<Meaning> meaningOf(const Profile::Words<Meaning> &words, std::string_view word, bool hasColumn)
{
    if (const std::optional<Meaning> listed = listedMeaning(words, word))
        return listed;
    if (const std::optional<Meaning> own = fromLooseName<Meaning>(word))
        return own;
    return word.empty() && hasColumn ? std::nullopt : listedMeaning(words, Profile::kAnyWord);
}

bool isNegative(std::string_view amount)
{
    return amount.starts_with('(') || amount.find('-') != std::string_view::npos ||
           amount.find("−") != std::string_view::npos;
}

} // namespace

RoleColumns findColumns(const Header &header, const Profile &profile)
{
    RoleColumns columns;
    for (const Role role : allOf<Role>()) {
        for (const std::string &name : profile.columns[role]) {
            if (const std::optional<std::size_t> column = header.find({name}))
                columns[role].push_back(*column);
        }
    }
    return columns;
}

std::string_view bareValue(std::string_view cell)
{
    if (cell.empty() || (cell.front() >= '0' && cell.front() <= '9'))
        return cell;
    if (cell.starts_with('`') || cell.starts_with('\''))
        return cell.substr(1);
    if (cell.size() >= 3 && cell.starts_with("=\"") && cell.ends_with('"'))
        return cell.substr(2, cell.size() - 3);
    return cell == "NULL" || cell == "null" || cell == "\\N" ? std::string_view() : cell;
}

MappedRows::MappedRows(const Layout &layout, Profile profile)
    : m_profile(std::move(profile))
    , m_spelling(layout.spelling)
    , m_names(layout.header)
    , m_splitter(layout.separator)
{
    m_spelling.minorUnits = m_profile.minorUnits;
    if (m_profile.decimalMark != DecimalMark::Auto)
        m_spelling.decimalMark = m_profile.decimalMark;
    if (m_profile.dateOrder != DateOrder::Auto)
        m_spelling.dateOrder = m_profile.dateOrder;

    if (layout.format == Format::JsonLines) {
        if (m_spelling.decimalMark == DecimalMark::Auto)
            m_spelling.decimalMark = DecimalMark::Point;
        std::vector<BinlogReader::Column> columns;
        for (const Role role : allOf<Role>()) {
            for (const std::string &path : m_profile.columns[role]) {
                m_columns[role].push_back(m_names.size());
                m_names.push_back(path);
                columns.push_back({path, role});
            }
        }
        if (m_profile.binlog)
            m_binlog.emplace(*m_profile.binlog, std::move(columns));
        else
            m_json.emplace();
    } else {
        m_columns = findColumns(Header(m_names), m_profile);
    }
    for (const std::string &name : m_names)
        m_inUtc.push_back(columnKey(name).ends_with("utc") || columnKey(name).ends_with("(utc)"));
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
    std::ranges::transform(m_cells, m_cells.begin(), bareValue);
    return checkWidth(m_cells, m_names.size());
}

std::optional<std::size_t> MappedRows::pick(Role role) const
{
    if (m_columns[role].size() == 1)
        return m_columns[role].front();
    std::optional<std::size_t> zero;
    for (const std::size_t column : m_columns[role]) {
        // Of a credit and a debit column, the one that is not in use may hold a zero.
        if (m_cells[column].find_first_not_of("0.,") != std::string_view::npos)
            return column;
        if (!zero && !m_cells[column].empty())
            zero = column;
    }
    return zero;
}

std::string_view MappedRows::value(Role role) const
{
    if (m_columns[role].size() <= 1)
        return m_columns[role].empty() ? std::string_view() : m_cells[m_columns[role].front()];
    const std::optional<std::size_t> column = pick(role);
    return column ? m_cells[*column] : std::string_view();
}

[[gnu::flatten]] std::optional<Rejection> MappedRows::read(std::string_view row, RecordFields &fields)
{
    if (std::optional<Rejection> rejection = split(row, fields); rejection || !fields.otherType.empty())
        return rejection;
    const std::string_view correction = fields.text[Field::Version];
#pragma GCC unroll 16 // so that each role is a constant
    for (const Field field : allOf<Field>())
        fields.text[field] = value(roleOf(field));
    if (fields.text[Field::Version].empty())
        fields.text[Field::Version] = correction;
    fields.spelling = &m_spelling;
    if (fields.text[Field::Currency].empty() && m_profile.currency)
        fields.text[Field::Currency] = m_profile.currency->code();
    if (fields.text[Field::Side].empty() && m_profile.side)
        fields.text[Field::Side] = nameOf(*m_profile.side);

    if (std::optional<Rejection> rejection = readWords(fields); rejection || !fields.otherType.empty())
        return rejection;
    if (const std::string_view code = value(Role::SettlementCurrency); !code.empty() && !Currency::fromCode(code))
        return Rejection{Flaw::UnknownCurrency, Field::Currency, excerptOf(code)};
    readFee(fields);
    return readTime(fields);
}

std::optional<Rejection> MappedRows::readWords(RecordFields &fields)
{
    auto &text = fields.text;
    std::optional<RowKind> kind = meaningOf(m_profile.kindWords, text[Field::Kind], !m_columns[Role::Kind].empty());
    if (!kind && !text[Field::Kind].empty())
        return Rejection{Flaw::UnmappedWord, Field::Kind, excerptOf(text[Field::Kind])};
    if (!kind && m_profile.negativeRefunds && isNegative(text[Field::Amount]))
        kind = RowKind::Refund;
    if (kind == RowKind::Other) {
        readOther(fields);
        return std::nullopt;
    }

    const std::optional<Status> status =
        meaningOf(m_profile.statusWords, text[Field::Status], !m_columns[Role::Status].empty());
    if (status)
        text[Field::Status] = nameOf(*status);
    else if (!text[Field::Status].empty() && asciiLower(text[Field::Status]) != "failed")
        return Rejection{Flaw::UnmappedWord, Field::Status, excerptOf(text[Field::Status])};

    if (kind == RowKind::Refund && !value(Role::RefundTxnId).empty())
        text[Field::ChannelTxnId] = value(Role::RefundTxnId);
    // A mapping's refund number may be a column that payments fill with something else.
    if (kind == RowKind::Payment && !m_profile.kindWords.empty())
        text[Field::RefundNo] = {};
    if (m_profile.negativeRefunds && (kind == RowKind::Refund || status == Status::Revoked))
        fields.unsignedAmounts = kOrderAmounts;
    text[Field::Kind] = kind ? nameOf(*kind) : std::string_view();
    return std::nullopt;
}

std::optional<Rejection> MappedRows::readTime(RecordFields &fields)
{
    if (const std::string_view date = value(Role::Date); !date.empty()) {
        const std::string_view time = fields.text[Field::Time];
        // A workbook has the day's number in one column, and its fraction in the other.
        const bool serial = m_spelling.serialEpoch && (time.starts_with("0.") || time == "0");
        fields.text[Field::Time] =
            m_dateAndTime.assign(date).append(serial ? "" : " ").append(time.substr(serial ? 1 : 0));
    }

    std::string_view zone = m_profile.timeZone;
    std::string listed;
    if (const std::string_view word = value(Role::Zone); !word.empty()) {
        zone = listed = listedMeaning(m_profile.zones, word).value_or("");
        if (zone.empty())
            return Rejection{Flaw::UnknownZone, Field::Time, excerptOf(word)};
    } else if (const std::optional<std::size_t> column = pick(Role::Time); column && m_inUtc[*column]) {
        zone = "UTC";
    }
    if (!zone.empty())
        fields.zone = &m_zones.try_emplace(std::string(zone), zone).first->second;
    return std::nullopt;
}

void MappedRows::readFee(RecordFields &fields)
{
    std::string_view &fee = fields.text[Field::Fee];
    if (m_profile.negativeFees)
        fields.negated = {Field::Fee};
    if (m_columns[Role::Fee].size() > 1) {
        m_fees.clear();
        for (const std::size_t column : m_columns[Role::Fee])
            m_fees.push_back(m_cells[column]);
        fee = "0";
        fields.furtherFees = m_fees;
    }
    // An event has one currency, so a fee in another stays in the raw record alone.
    const std::string_view settledIn = value(Role::SettlementCurrency);
    if (!settledIn.empty() && Currency::fromCode(settledIn) != Currency::fromCode(fields.text[Field::Currency]))
        fee = {};
}

void MappedRows::readOther(RecordFields &fields)
{
    auto &text = fields.text;
    fields.otherType = text[Field::Kind].empty() ? nameOf(RowKind::Other) : text[Field::Kind];
    const std::string_view credit = value(Role::NetCredit);
    const std::string_view debit = value(Role::NetDebit);
    if (credit.empty() && debit.empty())
        return;
    const bool isDebit = debit.find_first_of("123456789") != std::string_view::npos || credit.empty();
    text[Field::Amount] = isDebit ? debit : credit;
    fields.negated = isDebit ? FieldSet{Field::Amount} : FieldSet();
    if (!value(Role::SettlementCurrency).empty())
        text[Field::Currency] = value(Role::SettlementCurrency);
}

} // namespace fenhao
