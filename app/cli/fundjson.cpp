#include "app/cli/fundjson.h"

#include "app/cli/console.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/base/timetext.h"

namespace fenhao::fundjson {
namespace {

template <typename T>
Json orNull(const std::optional<T> &value)
{
    if constexpr (std::is_same_v<T, Day>)
        return value ? Json(formatDay(*value)) : Json();
    else
        return value ? Json(*value) : Json();
}

Json toJson(const Movement &row)
{
    return {{"date", formatDay(row.day)},
            {"amount", row.amount.toString()},
            {"party", row.party},
            {"text", std::string(trimmed(row.type + ' ' + row.text))},
            {"reference", row.reference}};
}

Json toJson(const BankLine &line)
{
    Json json{{"id", line.id}, {"account", line.account}, {"currency", line.movement.amount.currency.code()}};
    json.update(toJson(line.movement));
    return json;
}

Json toJson(const FundBalance &own)
{
    Json json{{"channel", own.account.channel},
              {"currency", own.account.currency.code()},
              {"opening", own.money(own.opening).toString()},
              {"closing", own.money(own.closing).toString()},
              {"paid_out", (-own[FundLine::Payouts]).toString()},
              {"unsettled", (-own[FundLine::Unsettled]).toString()},
              {"in_transit", (-own[FundLine::InTransit]).toString()},
              {"unexplained", own.money(own.unexplained).toString()},
              {"first_day", formatDay(own.firstDay)},
              {"last_day", formatDay(own.lastDay)},
              {"unsettled_since", orNull(own.unsettledSince)},
              {"in_transit_since", orNull(own.inTransitSince)},
              {"stated_through", orNull(own.statedThrough)},
              {"bank_through", orNull(own.bankThrough)},
              {"missing_days", Json::array()}};
    for (const Day day : own.missingDays)
        json["missing_days"].push_back(formatDay(day));
    for (const FundLine line : allOf<FundLine>()) {
        if (line <= FundLine::Arrived)
            json["lines"][std::string(nameOf(line))] = own[line].toString();
    }
    return json;
}

Json toJson(const FundDifference &own)
{
    return {{"kind", nameOf(own.kind)},
            {"channel", own.key.channel},
            {"reference", own.reference},
            {"delta", own.delta.toString()},
            {"currency", own.delta.currency.code()},
            {"day", formatDay(own.day)},
            {"rows", own.rows},
            {"case", orNull(own.caseId)},
            {"state", nameOf(own.state)}};
}

Json toJson(const Payout &own)
{
    Json json{{"channel", own.channel},
              {"reference", own.reference},
              {"day", formatDay(own.day)},
              {"currency", own.amount.currency.code()},
              {"amount", own.amount.toString()},
              {"state", nameOf(own.state)},
              {"tied_by", own.tiedBy ? Json(nameOf(*own.tiedBy)) : Json()},
              {"rate", own.rate},
              {"remainder", own.remainder.toString()},
              {"bank_lines", Json::array()}};
    for (const BankLine &line : own.lines)
        json["bank_lines"].push_back(toJson(line));
    return json;
}

Json toJson(const Dispute &own)
{
    return {{"channel", own.channel},          {"payment_no", own.number},
            {"opened", formatDay(own.opened)}, {"evidence_due", formatDay(own.evidenceDue)},
            {"state", nameOf(own.state)},      {"currency", own.taken.currency.code()},
            {"taken", own.taken.toString()},   {"returned", own.returned.toString()},
            {"fees", own.fees.toString()},     {"case", orNull(own.caseId)}};
}

template <typename T>
Json listOf(const std::vector<T> &items)
{
    Json list = Json::array();
    for (const T &item : items)
        list.push_back(toJson(item));
    return list;
}

} // namespace

void printStatement(const Statement &statement, const std::function<std::optional<Movement>()> &next)
{
    const auto balance = [&statement](std::optional<Minor> minor) {
        return minor ? Json(Money{*minor, statement.currency}.toString()) : Json();
    };
    std::string head = dump({{"account", statement.account},
                             {"currency", statement.currency.code()},
                             {"opening", balance(statement.opening)},
                             {"closing", balance(statement.closing)},
                             {"format", nameOf(statement.format)},
                             {"first_day", formatDay(statement.firstDay)},
                             {"last_day", formatDay(statement.lastDay)}});
    head.back() = ',';
    console::printPart(head + R"("movements":[)");
    for (const char *separator = ""; const std::optional<Movement> row = next(); separator = ",")
        console::printPart(separator + dump(toJson(*row)));
    console::printRaw("]}");
}

std::string funds(const Funds &funds)
{
    return dump({{"balances", listOf(funds.balances)},
                 {"differences", listOf(funds.differences)},
                 {"payouts", listOf(funds.payouts)},
                 {"chargebacks", listOf(funds.disputes)}});
}

std::string row(const std::string &channel, const FundRow &row)
{
    return dump({{"channel", channel},
                 {"day", formatDay(row.day)},
                 {"reference", row.reference},
                 {"currency", row.amount.currency.code()},
                 {"amount", row.amount.toString()},
                 {"text", row.description},
                 {"file", row.file.toStdString()},
                 {"line", row.line}});
}

std::string payout(const Payout &payout, const std::vector<TieSuggestion> &suggestions)
{
    Json json = toJson(payout);
    json["suggestions"] = Json::array();
    for (const TieSuggestion &own : suggestions)
        json["suggestions"].push_back(
            {{"line", toJson(own.line)}, {"payouts", own.payouts}, {"reasons", namesToJson(own.clues)}});
    return dump(json);
}

std::string month(const MonthRow &month)
{
    Json obstacles = Json::array();
    for (const QString &obstacle : month.obstacles)
        obstacles.push_back(obstacle.toStdString());
    return dump({{"channel", month.key.channel},
                 {"month", month.key.name()},
                 {"state", month.close ? "closed" : "open"},
                 {"seal", month.close ? Json(month.close->seal().toText()) : Json()},
                 {"changed_since_close", month.hasChangedSinceClose()},
                 {"figures", month.figures},
                 {"obstacles", obstacles}});
}

std::string voucher(const Voucher &voucher)
{
    Json lines = Json::array();
    for (const VoucherLine &own : voucher.lines)
        lines.push_back({{"line", nameOf(own.source)},
                         {"account", nameOf(own.account)},
                         {"code", own.code},
                         {"amount", Money{own.amount, voucher.account.currency}.toString()}});
    return dump({{"voucher", voucher.number},
                 {"channel", voucher.account.channel},
                 {"currency", voucher.account.currency.code()},
                 {"day", formatDay(voucher.day)},
                 {"date", formatDay(voucher.date)},
                 {"reversal", voucher.isReversal},
                 {"lines", lines}});
}

} // namespace fenhao::fundjson
