#include "core/formats/statements/stripefunds.h"

#include "core/base/audience.h"
#include "core/base/result.h"
#include "core/base/text.h"

namespace fenhao {

namespace {

MovementKind stripeKindOf(const std::string &category)
{
    using enum MovementKind;
    static const std::map<std::string, MovementKind> kinds{{"charge", Payment},
                                                           {"charge_failure", Payment},
                                                           {"partial_capture_reversal", Payment},
                                                           {"refund", Refund},
                                                           {"refund_failure", Refund},
                                                           {"dispute", Chargeback},
                                                           {"dispute_reversal", Chargeback},
                                                           {"fee", AccountFee},
                                                           {"tax", AccountFee},
                                                           {"network_cost", AccountFee},
                                                           {"payout", Payout},
                                                           {"payout_reversal", Payout},
                                                           {"topup", Deposit},
                                                           {"topup_reversal", Deposit},
                                                           {"transfer", Transfer},
                                                           {"transfer_reversal", Transfer},
                                                           {"connect_collection_transfer", Transfer},
                                                           {"currency_conversion", Transfer}};
    if (const auto known = kinds.find(category); known != kinds.end())
        return known->second;
    return category.find("reserve") != std::string::npos || category.starts_with("payout_minimum") ? Reserve : Other;
}

} // namespace

bool StripeFunds::isHeader(const Header &header)
{
    return header.find({"reporting_category"}) && header.find({"net"}) && header.find({"gross"}) &&
           header.find({"currency"}) && header.find({"source_id", "payout_id"}) &&
           header.find({"created_utc", "created", "effective_at_utc", "effective_at"});
}

Statement &StripeFunds::statementIn(Currency currency)
{
    Statement *&statement = m_statements[currency];
    if (statement == nullptr) {
        statement = &set().begin({}, currency);
        statement->listsTrades = !header().find({"payout_id"});
        statement->listsPayouts = false;
    }
    return *statement;
}

void StripeFunds::read()
{
    requireWidth();
    const Currency currency = StatementSet::currencyIn(cell(m_currency), line());
    Movement movement{.amount = {amount(m_net, currency), currency},
                      .fee = amount(m_fee, currency),
                      .reference = std::string(id(m_source)),
                      .number = std::string(cell(m_number)),
                      .rowId = std::string(id(m_rowId)),
                      .batch = std::string(cell(m_batch)),
                      .type = asciiLower(cell(m_category)),
                      .text = std::string(cell(m_description)),
                      .line = line()};
    readTime(cell(m_time), movement);
    movement.kind = stripeKindOf(movement.type);
    if (isOfTrade(movement.kind) && m_fee)
        movement.discrepancy = movement.amount.minor - (amount(m_gross, currency) - movement.fee);
    Statement &statement = statementIn(currency);
    if (movement.kind == MovementKind::Payout) {
        // The reports do not agree on a payout's sign, so its category decides.
        const Minor size = magnitude(amount(m_gross, currency));
        movement.fee = magnitude(movement.fee);
        movement.amount.minor = (movement.type == "payout" ? -size : size) - movement.fee;
        movement.party = cell(m_trace);
        statement.listsPayouts = true;
    }
    noteBatch(movement);
    if (movement.type == "payout")
        movement.batch = movement.reference;
    set().add(statement, movement);
}

void StripeFunds::noteBatch(const Movement &movement)
{
    if (movement.type == "payout" && (movement.batch.empty() || movement.batch == movement.reference)) {
        m_batches[movement.reference].payout = movement;
        return;
    }
    m_isByPayout = m_isByPayout && !movement.batch.empty();
    if (!m_isByPayout)
        return;
    Batch &batch = m_batches[movement.batch];
    batch.sum = {batch.sum.minor + movement.amount.minor, movement.amount.currency};
    if (batch.payout.line == 0 && !cell(m_paidOutAt).empty()) {
        batch.payout = {.kind = MovementKind::Payout,
                        .reference = movement.batch,
                        .batch = movement.batch,
                        .type = "payout",
                        .party = std::string(cell(m_trace)),
                        .isImplied = true,
                        .line = line()};
        readTime(cell(m_paidOutAt), batch.payout);
    }
}

void StripeFunds::finish()
{
    for (auto &[name, batch] : m_batches) {
        if (!m_isByPayout || batch.sum.minor == 0 || batch.payout.line == 0)
            continue;
        if (!batch.payout.isImplied) {
            StatementSet::proveTotal(toQString(name), -batch.payout.amount, batch.sum.minor, batch.payout.line);
            continue;
        }
        batch.payout.amount = -batch.sum;
        Statement &statement = statementIn(batch.sum.currency);
        statement.listsPayouts = true;
        set().add(statement, batch.payout);
    }
}

bool StripeSummary::isHeader(const Header &header)
{
    return header.find({"category"}) && header.find({"description"}) && header.find({"net_amount"}) &&
           header.find({"currency"});
}

StripeSummary::StripeSummary(const TableTop &top, StatementSet &set)
    : StatementRows(top, set)
    , m_days(set.options().day ? std::vector{*set.options().day} : daysNamedIn(top.name))
{
    if (m_days.empty())
        throw Failure(
            StatementSet::tr("a balance summary has no dates. Keep the ones in the name that Stripe gave it, or say "
                             "which day it is for") +
            optionHint("--day"));
}

void StripeSummary::read()
{
    const Currency currency = StatementSet::currencyIn(cell(m_currency), line());
    m_figures[currency][asciiLower(cell(m_category))] = amount(m_amount, currency);
}

void StripeSummary::finish()
{
    for (auto &[currency, figures] : m_figures) {
        if (!figures.contains("starting_balance") || !figures.contains("ending_balance"))
            StatementSet::refuseCutOff();
        Statement &statement = set().begin({}, currency);
        statement.listsTrades = statement.listsPayouts = false;
        statement.sum = figures["activity"] + figures["payouts"];
        for (const Day day : m_days)
            statement.cover(day);
        StatementSet::proveBalances(statement, figures["starting_balance"], figures["ending_balance"], line());
    }
}

} // namespace fenhao
