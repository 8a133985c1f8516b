#include "core/files/tablesurvey.h"

#include "core/base/result.h"
#include "core/files/recordsplitter.h"
#include "core/formats/recordfields.h"
#include "core/formats/tables/cellvalues.h"

#include <QRegularExpression>

namespace fenhao {
namespace {

constexpr std::size_t kSampledRows = 5000;

bool isDigits(std::string_view text)
{
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

/// Returns whether an unquoted amount such as `1,348.00` or `12,50` seems to have been split at its comma.
bool hasSplitAmount(std::span<const std::string_view> cells, const TargetColumns &columns)
{
    return std::ranges::any_of(
        std::array{ColumnTarget::Amount, ColumnTarget::Paid, ColumnTarget::Discount, ColumnTarget::Fee},
        [&](ColumnTarget target) {
            return std::ranges::any_of(columns[target], [cells](std::size_t column) {
                const std::string_view next = column + 1 < cells.size() ? cells[column + 1] : std::string_view();
                const std::string_view whole = next.substr(0, next.find('.'));
                return isDigits(cells[column].substr(cells[column].starts_with('-') ? 1 : 0)) && isDigits(whole) &&
                       ((whole.size() == 3 && cells[column].size() <= 4) || next.size() == 2);
            });
        });
}

/// Whether each long number in the column ends in zeros from its sixteenth digit, and they are too many for chance.
bool isRounded(const TableSample &sample, std::size_t column)
{
    constexpr std::size_t kConvincingZeros = 5;
    std::size_t zeros = 0;
    for (const std::vector<std::string> &row : sample.rows) {
        const std::optional<std::size_t> own = column < row.size() ? zerosPastPrecision(row[column]) : std::nullopt;
        if (own == 0U)
            return false;
        zeros += own.value_or(0);
    }
    return zeros >= kConvincingZeros;
}

/// Two values are more often a label and its figure, as on a cover sheet, unless the first could be an id.
bool mayBeRecord(std::vector<std::string_view> cells)
{
    std::erase(cells, "");
    const auto hasDigit = [](std::string_view cell) {
        return cell.find_first_of("0123456789") != std::string_view::npos;
    };
    return (cells.size() > 2 && std::ranges::any_of(cells, isFigure)) ||
           (cells.size() == 2 && hasDigit(cells[0]) && isFigure(cells[1]));
}

bool hasTrueDecimals(const TableSample &sample, std::size_t column)
{
    static const QRegularExpression dotted(QStringLiteral(R"(^\d+\.\d?[1-9]0?$)"));
    return std::ranges::any_of(sample.rows, [column](const std::vector<std::string> &row) {
        return column < row.size() && row[column].find('.') != std::string::npos &&
               dotted.match(toQString(row[column])).hasMatch();
    });
}

} // namespace

std::vector<RawRecord> recordsOf(std::string_view head, std::optional<char> quotedBy)
{
    std::vector<RawRecord> records;
    RecordSplitter(RecordSplitter::lineEndOf(head), quotedBy).split(head, true, records);
    std::erase_if(records, [](const RawRecord &record) {
        return record.bytes.find_first_not_of(" \t,;\"") == std::string_view::npos;
    });
    return records;
}

TableSample sampleOf(std::string_view head, const Layout &layout, std::int64_t headerLine)
{
    TableSample sample{layout.header, {}};
    CellSplitter splitter(layout.separator);
    for (const RawRecord &record : recordsOf(head, layout.separator)) {
        if (record.line > headerLine && sample.rows.size() < kSampledRows)
            sample.rows.push_back(splitter.copies(record.bytes));
    }
    return sample;
}

bool isTotalRow(std::string_view row, char separator)
{
    if (row.front() >= '0' && row.front() <= 'z' && row.front() != 't' && row.front() != 'T' &&
        row.front() != separator)
        return false;
    const std::array filler{separator, '"', ' '};
    row.remove_prefix(std::min(row.size(), row.find_first_not_of(std::string_view(filler.data(), filler.size()))));
    if (!row.starts_with("合计") && !row.starts_with("总计") && asciiLower(row.substr(0, 5)) != "total")
        return false;
    static const QRegularExpression total(
        QStringLiteral(R"(^(合计|总计|totals?)[:：]?"?\h*([,;|\t](?:[-\d.,;|"\s]++|#NOT_CALCULATED!)*)?$)"),
        QRegularExpression::CaseInsensitiveOption);
    return total.match(toQString(row)).hasMatch();
}

bool isFigure(std::string_view cell)
{
    return cell.find_first_of("0123456789") != std::string_view::npos &&
           cell.find_first_not_of("0123456789+-.,:/ TZ`¥￥$€£元") == std::string_view::npos;
}

std::optional<std::int64_t> lineOfFirstRow(std::string_view head)
{
    for (const char separator : {',', ';', '\t', '|'}) {
        CellSplitter splitter(separator);
        for (const RawRecord &record : recordsOf(head, separator)) {
            if ((mayBeRecord(splitter.split(record.bytes)) && !isTotalRow(record.bytes, separator)) ||
                record.bytes.find("\"payment_no\":") != std::string_view::npos)
                return record.line;
        }
    }
    return std::nullopt;
}

std::optional<std::int64_t> lineOfRowAbove(std::string_view head, const TableSample &sample, char separator,
                                           std::int64_t headerLine)
{
    if (headerLine <= 1 || sample.rows.empty())
        return std::nullopt;
    const auto shapeOf = [](const std::string &cell) { return std::pair(cell.empty(), isFigure(cell)); };
    CellSplitter splitter(separator);
    for (const RawRecord &record : recordsOf(head, separator)) {
        if (record.line >= headerLine)
            break;
        const std::vector<std::string> cells = splitter.copies(record.bytes);
        const auto isAlike = [&](const std::vector<std::string> &row) {
            return std::ranges::equal(cells, row, {}, shapeOf, shapeOf) &&
                   std::ranges::equal(cells, row, [](const std::string &one, const std::string &other) {
                       return !isFigure(one) ||
                              (one.find(':') == std::string::npos) == (other.find(':') == std::string::npos);
                   });
        };
        if (cells.size() >= 3 && std::ranges::count_if(cells, isFigure) >= 2 &&
            std::ranges::any_of(sample.rows, isAlike))
            return record.line;
    }
    return std::nullopt;
}

std::size_t surveyWidth(std::string_view head, const Layout &layout, const TargetColumns &columns,
                        std::int64_t headerLine)
{
    CellSplitter splitter(layout.separator);
    std::size_t ofHeader = layout.header.size();
    std::map<std::size_t, std::size_t> rowsByWidth;
    std::size_t rows = 0;
    bool allSplit = true;
    for (const RawRecord &record : recordsOf(head, layout.separator)) {
        const std::vector<std::string_view> &cells = splitter.split(record.bytes);
        if (record.line == headerLine)
            ofHeader = cells.size();
        if (record.line <= headerLine || cells.size() < layout.header.size() ||
            cells.front() == layout.header.front() || isTotalRow(record.bytes, layout.separator))
            continue;
        ++rowsByWidth[cells.size()];
        allSplit = allSplit && hasSplitAmount(cells, columns);
        if (++rows == kSampledRows)
            break;
    }
    if (rows == 0)
        return ofHeader;
    // A stray separator can only add a value, so the narrowest row has the true width. Some programs end every row, but
    // not the header, with a separator. That extra width is accepted unless a split amount in every row explains it.
    const std::size_t least = rowsByWidth.begin()->first;
    const bool mostAreAsTheHeader = 2 * rowsByWidth[ofHeader] > rows;
    return mostAreAsTheHeader || (least > ofHeader && allSplit) ? ofHeader : least;
}

void surveyIds(const TableSample &sample, const TargetColumns &columns, Layout &layout)
{
    for (const Field field : {Field::PaymentNo, Field::RefundNo, Field::OrderNo, Field::ChannelTxnId}) {
        for (const std::size_t column : columns[targetOf(field)]) {
            layout.exactIds = layout.exactIds || hasTrueDecimals(sample, column);
            // A workbook tells numbers from text, and shows a number that lost digits with an exponent.
            if (isRounded(sample, column) && !layout.spelling.serialEpoch)
                layout.roundedIds.insert(field);
        }
    }
}

} // namespace fenhao
