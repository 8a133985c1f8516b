#pragma once

#include "core/api/request.h"
#include "core/api/values/clientfile.h"
#include "core/api/values/month.h"
#include "core/api/values/reportrequest.h"

namespace fenhao {

namespace call {

/// It first ties whatever has been imported and not yet tied, as do the calls on months and vouchers.
struct GetFunds
{
    using Response = Funds;
    Scope scope{};
};

struct ListFundRows
{
    using Response = FundRows;
    FundRowFilter filter{};
};

/// Returns the bank lines that a payout could be tied to, the likeliest first.
struct SuggestTies
{
    using Response = std::vector<TieSuggestion>;
    std::string channel{};
    std::string payout{};
};

/// Where it needs a second person, its response is the proposal's number.
struct TiePayouts
{
    using Response = std::optional<std::int64_t>;
    HandTie tie{};
};

struct UntiePayouts
{
    using Response = void;
    std::int64_t tieId = 0;
    QString note{};
};

struct ListMonths
{
    using Response = std::vector<MonthRow>;
    Scope scope{};
};

/// A close that is only proposed has no seal.
struct CloseMonth
{
    using Response = std::optional<Seal>;
    MonthKey month{};
    std::string seenFigures{};
    QString note{};
};

struct ReopenMonth
{
    using Response = void;
    MonthKey month{};
    QString note{};
};

struct PreviewVouchers
{
    using Response = VoucherPreview;
    Scope scope{};
};

/// Writes the vouchers that the preview has, and notes them as exported. With `again`, it writes those of that earlier
/// export instead. With a template, the file gets that one's columns.
struct ExportVouchers
{
    using Response = Exported;
    Scope scope{};
    Download file{};
    std::optional<Upload> templateFile{};
    Language language = Language::English;
    std::string seenDigest{};
    std::optional<std::int64_t> again{};
};

} // namespace call

/// The money's way from the trade bill to the bank, and the month's end.
using FundsFacet =
    Facet<call::GetFunds, call::ListFundRows, call::SuggestTies, call::TiePayouts, call::UntiePayouts, call::ListMonths,
          call::CloseMonth, call::ReopenMonth, call::PreviewVouchers, call::ExportVouchers>;

} // namespace fenhao
