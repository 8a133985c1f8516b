#pragma once

#include "core/formats/bills/paypalcolumns.h"
#include "core/formats/statements/balancechain.h"
#include "core/formats/statements/statementrows.h"

#include <map>

namespace fenhao {

/// PayPal's settlement report, which its footers prove, and its activity download, which its running balance proves.
/// Each currency is a statement.
class PaypalFunds final : public StatementRows
{
public:
    PaypalFunds(const TableTop &top, StatementSet &set);
    void finish() override;

private:
    struct Section
    {
        Statement *statement = nullptr;
        BalanceChain chain{};
        /// These are the gross credits, gross debits, fee credits and fee debits, in the order of a footer.
        std::array<Minor, 4> totals{};
    };

    void read() override;
    void readSectionHeader(const TableTop::Row &row);
    void readSettled();
    void readFooter();
    void readActivity();
    void add(Movement &movement, Section &section);
    Minor hundredths(Column column, Currency currency) const;
    Section &sectionIn(Currency currency);

    PaypalColumns m_columns{header()};
    std::string m_account;
    std::vector<Day> m_days;
    /// A settlement report's section leaves this list once its footer has proved it.
    std::map<Currency, Section> m_sections;
};

} // namespace fenhao
