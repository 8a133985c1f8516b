#pragma once

#include "core/api/values/month.h"

#include <functional>

/// The funds as the command line prints them with `--json`. Scripts depend on these names.
namespace fenhao::fundjson {

/// Prints the statement's line piece by piece, as it can have millions of rows. `next` gives them, and then nothing.
void printStatement(const Statement &statement, const std::function<std::optional<Movement>()> &next);

std::string funds(const Funds &funds);
std::string row(const std::string &channel, const FundRow &row);
std::string payout(const Payout &payout, const std::vector<TieSuggestion> &suggestions);
std::string month(const MonthRow &month);
std::string voucher(const Voucher &voucher);

} // namespace fenhao::fundjson
