#pragma once

#include "core/api/values/readoptions.h"
#include "core/api/values/rejection.h"
#include "core/config/config.h"
#include "tests/support/lines.h"

namespace fenhao::test {

/// A row of a channel's bill, in fen. It is a refund if it has a refund number.
struct BillRow
{
    std::string paymentNo = "P1";
    Instant time = kStart;
    std::int64_t amount = 10'000;
    std::int64_t fee = 60;
    std::string refundNo{};
    std::int64_t coupon = 0;
    /// In place of SUCCESS or REFUND.
    std::string state{};
    /// The sub-merchant, in WeChat Pay's bill.
    std::string account = "0";
};

enum class WechatKind : std::uint8_t { All, Success, Refund };

/// These are written from the channels' descriptions of their files, and share nothing with the readers.
std::string wechatBill(const std::vector<BillRow> &rows, WechatKind kind = WechatKind::All, bool older = false);
/// In UTF-8, for 11 November 2026.
std::string alipayBill(const std::vector<BillRow> &rows);
std::string alipaySummary(int payments, int refunds);
std::string unionPayFile(const std::vector<BillRow> &rows);
/// Our books in the events' own columns.
std::string businessExport(const std::vector<BillRow> &rows);

std::string inGb18030(const std::string &utf8);
std::string replaced(std::string text, std::string_view what, std::string_view with);
std::string gzipped(const std::string &bytes);
/// Each member's name and bytes. The names are stored in GBK, as Alipay's are.
std::string zipped(const std::vector<std::pair<std::string, std::string>> &members);

/// An XLSX file whose sheets, named 1, 2 and so on, have this XML inside their `worksheet` element. Style N has the
/// Nth of `formats`, which is a code or a built-in format's number, and style 0 is the general one. A sheet that
/// starts with `<!--hidden-->` is hidden.
std::string workbookOf(const std::vector<std::string> &sheets, const std::vector<std::string> &formats = {});
/// A sheet's rows from lines of cells that `|` sets apart. A cell that starts with `<` is its own XML, and any other
/// is text.
std::string sheetRows(const std::vector<std::string> &lines);

/// An event's fields, or `line N: ` and why the record is none.
QString describeRecord(std::int64_t line, const tl::expected<Event, Rejection> &event);
/// A line for each record. A file that is refused gives only the message.
QStringList readFile(const QString &path, const ReadOptions &options = {}, const Config &config = {});

} // namespace fenhao::test
