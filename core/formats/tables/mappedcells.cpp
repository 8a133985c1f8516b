#include "core/formats/tables/mappedcells.h"

#include "core/base/text.h"
#include "core/formats/recordfields.h"
#include "core/formats/tables/cellvalues.h"

#include <algorithm>

namespace fenhao {
namespace {

Field fieldOf(ColumnTarget target)
{
    switch (target) {
    case ColumnTarget::Date:
    case ColumnTarget::RefundTime:
    case ColumnTarget::Zone: return Field::Time;
    case ColumnTarget::RefundTxnId:
    case ColumnTarget::PaymentTxnId:
    case ColumnTarget::RowId: return Field::ChannelTxnId;
    case ColumnTarget::SettlementCurrency: return Field::Currency;
    case ColumnTarget::RefundAmount:
    case ColumnTarget::NetCredit:
    case ColumnTarget::NetDebit: return Field::Amount;
    case ColumnTarget::Account: return Field::Channel;
    default: return static_cast<Field>(target);
    }
}

constexpr bool isAsciiDigit(char c)
{
    return c >= '0' && c <= '9';
}

constexpr bool isAsciiLetterOrDigit(char c)
{
    return isAsciiDigit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/// Matches a Chinese word of two characters or more, except 暂无, the only placeholder of that kind.
constexpr bool isChineseWord(std::string_view cell)
{
    const auto isChinese = [cell](std::size_t at) { return cell[at] >= '\xE4' && cell[at] <= '\xE9'; };
    return cell.size() >= 6 && isChinese(0) && isChinese(cell.size() - 3) && cell != "暂无";
}

} // namespace

std::vector<std::pair<std::size_t, std::size_t>> findTwins(std::span<const std::string> names,
                                                           const TargetColumns &columns)
{
    std::map<std::string, std::size_t> used;
    for (const std::vector<std::size_t> &places : columns.values) {
        for (const std::size_t place : places)
            used.emplace(columnKey(names[place]), place);
    }
    std::vector<std::pair<std::size_t, std::size_t>> twins;
    for (std::size_t place = 0; place < names.size(); ++place) {
        if (const auto first = used.find(columnKey(names[place])); first != used.end() && first->second != place)
            twins.emplace_back(first->second, place);
    }
    return twins;
}

MappedCells::MappedCells(const Layout &layout, const Mapping &mapping, const TargetColumns &columns)
    : m_isTable(layout.format == Format::Table)
    , m_isSheet(layout.spelling.serialEpoch.has_value())
    , m_hasDateColumn(!columns[ColumnTarget::Date].empty())
    , m_exactIds(!m_isTable || layout.exactIds || mapping.exactIds)
    , m_roundedIds(layout.roundedIds)
    , m_decimalMark(mapping.decimalMark == DecimalMark::Auto ? layout.spelling.decimalMark : mapping.decimalMark)
{
    for (const ColumnTarget target : allOf<ColumnTarget>()) {
        for (const std::size_t place : columns[target]) {
            if (const auto known = std::ranges::find(m_columns, place, &Column::place); known != m_columns.end())
                known->targets.insert(target);
            else
                m_columns.push_back({place, {target}, fieldOf(target), sortOf(target)});
        }
    }
    if (m_isTable)
        m_twins = findTwins(layout.header, columns);
    for (const auto &[word, status] : mapping.statusWords)
        m_listedWords.push_back(word);
    for (const auto &[word, kind] : mapping.kindWords)
        m_listedWords.push_back(word);
    for (const auto &[word, channel] : mapping.channelWords)
        m_listedWords.push_back(word);
}

MappedCells::Sort MappedCells::sortOf(ColumnTarget target) const
{
    // Beside a date column, a time of day is no zero date, though a spreadsheet may put it on 1899-12-30.
    if (target == ColumnTarget::Zone || (target == ColumnTarget::Time && m_hasDateColumn))
        return Sort::Word;
    switch (fieldOf(target)) {
    case Field::PaymentNo:
    case Field::RefundNo:
    case Field::OrderNo:
    case Field::ChannelTxnId:
    case Field::Part: return Sort::Id;
    case Field::Amount:
    case Field::Paid:
    case Field::Discount:
    case Field::Fee: return Sort::Money;
    case Field::Time: return Sort::Time;
    default: return Sort::Word;
    }
}

// Returns true for a value that certainly needs no cleaning. Every mapped value of every row comes through here, so it
// looks at a few characters only.
inline bool MappedCells::isOrdinary(std::string_view cell, const Column &column) const
{
    const char first = cell.front();
    if (!isAsciiLetterOrDigit(first) || !isAsciiLetterOrDigit(cell.back()))
        return column.sort == Sort::Money ? first == '-' && isAsciiDigit(cell.back())
                                          : column.sort == Sort::Word && isChineseWord(cell);
    if (!isAsciiDigit(first))
        return first != 'n' && first != 'N' && first != 'u';
    if (column.sort == Sort::Time)
        return first == '2';
    if (column.sort != Sort::Id)
        return true;
    const auto isMark = [cell](std::size_t at) { return cell[at] == '.' || cell[at] == ','; };
    return cell.size() >= 4 && cell.back() != '0' && !isMark(1) && !isMark(cell.size() - 4);
}

std::optional<Rejection> MappedCells::clean(std::span<std::string_view> cells)
{
    std::optional<Rejection> rejection;
    for (const auto &[first, twin] : m_twins) {
        if (cells[first] != cells[twin])
            rejection = Rejection{Flaw::GivenTwice, std::ranges::find(m_columns, first, &Column::place)->field};
    }
    m_merged = {};
    for (Column &column : m_columns) {
        std::string_view &cell = cells[column.place];
        if (cell.empty() || isOrdinary(cell, column))
            continue;
        if (const std::optional<Flaw> flaw = cleanUnusual(cell, column)) {
            rejection = rejection.value_or(Rejection{*flaw, column.field, excerptOf(cell)});
            cell = {};
        }
    }
    return rejection;
}

[[gnu::noinline]] std::optional<Flaw> MappedCells::cleanUnusual(std::string_view &cell, Column &column)
{
    if (m_isSheet && cell.starts_with(kDitto)) {
        cell.remove_prefix(kDitto.size());
        m_merged = m_merged | column.targets;
    }
    cell = visibleText(cell, column.storage);
    const std::size_t guardedSize = cell.size();
    if (m_isTable)
        cell = trimmed(bareValue(cell));
    if (isAbsent(cell, column))
        cell = {};
    if (isSpreadsheetError(cell))
        return Flaw::ErrorCell;
    // An id that had a guard, such as a leading backtick, was not reformatted by a spreadsheet and is taken as it is.
    if (column.sort != Sort::Id || cell.size() != guardedSize)
        return std::nullopt;
    const std::optional<std::string_view> id = m_exactIds ? cell : unformattedId(cell, m_decimalMark, column.storage);
    if (!id || (m_roundedIds.contains(column.field) && zerosPastPrecision(*id) > 0U))
        return Flaw::IdDestroyed;
    cell = *id;
    return std::nullopt;
}

bool MappedCells::isAbsent(std::string_view value, const Column &column) const
{
    if (isPlaceholder(value))
        return column.sort != Sort::Word || std::ranges::count(m_listedWords, asciiLower(value)) == 0;
    // A column of whole numbers has a zero where there is no id, but parts may be counted from zero.
    if (column.sort == Sort::Id)
        return value == "0" && column.field != Field::Part && column.field != Field::PaymentNo;
    return column.sort == Sort::Time && isZeroDate(value);
}

} // namespace fenhao
