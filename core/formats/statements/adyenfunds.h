#pragma once

#include "core/formats/statements/statementrows.h"

#include <map>

namespace fenhao {

/// Adyen's settlement details report. Each batch is a statement, which opens with what the last one carried over and
/// closes with what it carries to the next.
class AdyenFunds final : public StatementRows
{
public:
    static bool isHeader(const Header &header);

    AdyenFunds(const TableTop &top, StatementSet &set)
        : StatementRows(top, set)
    {}
    void finish() override;

private:
    struct Batch
    {
        Statement *statement = nullptr;
        Minor broughtForward = 0;
        Minor carriedForward = 0;
        std::int64_t lastLine = 0;
    };

    void read() override;
    void describe(Movement &movement) const;

    Column m_account = header().find({"Merchant Account"});
    Column m_psp = header().find({"Psp Reference"});
    Column m_number = header().find({"Merchant Reference"});
    Column m_time = header().find({"Booking Date", "Creation Date"});
    Column m_type = header().find({"Type"});
    Column m_modification = header().find({"Modification Reference"});
    Column m_memo = header().find({"Modification Merchant Reference"});
    Column m_grossCurrency = header().find({"Gross Currency"});
    Column m_grossDebit = header().find({"Gross Debit (GC)"});
    Column m_grossCredit = header().find({"Gross Credit (GC)"});
    Column m_currency = header().find({"Net Currency"});
    Column m_debit = header().find({"Net Debit (NC)"});
    Column m_credit = header().find({"Net Credit (NC)"});
    Column m_batch = header().find({"Batch Number"});
    std::array<Column, 4> m_fees{header().find({"Commission (NC)"}), header().find({"Markup (NC)"}),
                                 header().find({"Scheme Fees (NC)"}), header().find({"Interchange (NC)"})};
    std::map<std::tuple<std::string, std::int64_t, Currency>, Batch> m_batches;
};

} // namespace fenhao
