#pragma once

#include "core/formats/statements/statementrows.h"

#include <map>

namespace fenhao {

/// Stripe's itemized reports of the balance and of payouts. They state no balance, so each row is proved by its gross,
/// fee and net, and each payout by the rows that it pays.
class StripeFunds final : public StatementRows
{
public:
    static bool isHeader(const Header &header);

    StripeFunds(const TableTop &top, StatementSet &set)
        : StatementRows(top, set)
    {}
    void finish() override;

private:
    struct Batch
    {
        Money sum{};
        /// This is the payout, as its own row has it or else as its members describe it.
        Movement payout{};
    };

    void read() override;
    void noteBatch(const Movement &movement);
    Statement &statementIn(Currency currency);

    Column m_rowId = header().find({"balance_transaction_id"});
    Column m_time = header().find({"created_utc", "created", "effective_at_utc", "effective_at"});
    Column m_currency = header().find({"currency"});
    Column m_gross = header().find({"gross"});
    Column m_fee = header().find({"fee"});
    Column m_net = header().find({"net"});
    Column m_category = header().find({"reporting_category"});
    Column m_source = header().find({"source_id", "payout_id"});
    Column m_number = header().find(
        {"payment_metadata[payment_no]", "payment_metadata[out_trade_no]", "payment_intent_id", "charge_id"});
    Column m_batch = header().find({"automatic_payout_id"});
    Column m_paidOutAt = header().find({"automatic_payout_effective_at_utc", "automatic_payout_effective_at"});
    Column m_trace = header().find({"trace_id", "payout_reference_token"});
    Column m_description = header().find({"description"});
    std::map<Currency, Statement *> m_statements;
    std::map<std::string, Batch> m_batches;
    /// Only a report by payout has all of each payout's rows, and in such a report every row names one.
    bool m_isByPayout = m_batch.has_value();
};

/// Stripe's balance summary, which has the balances that its itemized reports lack, and no rows of its own.
class StripeSummary final : public StatementRows
{
public:
    static bool isHeader(const Header &header);

    StripeSummary(const TableTop &top, StatementSet &set);
    void finish() override;

private:
    void read() override;

    Column m_category = header().find({"category"});
    Column m_amount = header().find({"net_amount"});
    Column m_currency = header().find({"currency"});
    std::vector<Day> m_days;
    std::map<Currency, std::map<std::string, Minor>> m_figures;
};

} // namespace fenhao
