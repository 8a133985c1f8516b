#pragma once

#include "core/config/funds.h"
#include "core/formats/statements/balancechain.h"
#include "core/formats/statements/statementrows.h"

#include <map>

namespace fenhao {

/// A bank's statement as its portal exports it. It is proved by its running balance, or by the totals above or below
/// its rows.
class BankRows final : public StatementRows
{
public:
    static constexpr std::size_t kMostLines = 1'000'000;

    /// Whether the header has a date and the amounts, under the table's names.
    static bool fits(const TableTop::Row &names, const BankTable &table);
    /// Whether it fits the usual names, and has what only a bank's table has. An export of orders has a date and an
    /// amount too.
    static bool looksLikeBank(const TableTop::Row &names);

    BankRows(const TableTop &top, const BankTable &table, StatementSet &set);
    void finish() override;

private:
    /// What a title or a footer can state.
    enum class Fact : std::uint8_t { Account, Currency, Period, Opening, Closing, Debits, Credits, Rows };

    struct Stated
    {
        QString label;
        std::string value;
        std::int64_t line = 0;
    };

    struct Ledger
    {
        std::vector<Movement> lines;
        BalanceChain chain;
    };

    void read() override;
    void readFacts(const TableTop::Row &row, std::int64_t line);
    std::optional<Day> dayOfRow() const;
    Minor amountOfRow(Currency currency) const;
    std::string factOr(Fact fact, std::string_view own) const;
    void finish(Statement &statement, Ledger &ledger, bool isOnly);
    bool proveByFacts(Statement &statement, const Ledger &ledger);

    EnumArray<BankColumn, Column> m_columns;
    std::vector<std::size_t> m_textColumns;
    /// A table that has the payer and the payee apart has the other party of a debit here.
    Column m_payee;
    std::map<Fact, Stated> m_facts;
    std::map<std::pair<std::string, Currency>, Ledger> m_ledgers;
    std::size_t m_lines = 0;
};

} // namespace fenhao
