#pragma once

#include "core/base/names.h"

#include <map>
#include <string>
#include <vector>

namespace fenhao {

/// The accounts of the general ledger that vouchers use.
enum class LedgerAccount : std::uint8_t {
    Bank,
    Clearing,
    InTransit,
    Receivable,
    OtherReceivable,
    OtherPayable,
    Suspense,
    Fees,
    Exchange,
    Losses,
    Gains
};

constexpr auto namesOf(LedgerAccount)
{
    return names("bank", "clearing", "in_transit", "receivable", "other_receivable", "other_payable", "suspense",
                 "fees", "exchange", "losses", "gains");
}

/// How a channel's money goes on from its trade bill to the bank.
struct FundRules
{
    static constexpr int kMostDays = 366;

    /// With no account, payouts are looked for in all of the bank's statements.
    std::string bankAccount{};
    /// These are parts of the name under which the channel pays. With none, its provider's usual names count.
    std::vector<std::string> payers{};
    int settleDays = 15;
    int payoutDays = 5;
    /// A chargeback has to be answered within this many days.
    int evidenceDays = 7;
    /// An account that is not listed has its usual code.
    std::map<LedgerAccount, std::string> codes{};

    static std::string_view usualCodeOf(LedgerAccount account);
    std::string codeOf(LedgerAccount account) const;
    bool operator==(const FundRules &) const = default;
};

/// What a column of a bank's table can hold. `Amount` has a sign, or else `Mark` says which way the money went.
enum class BankColumn : std::uint8_t {
    Date,
    Amount,
    Debit,
    Credit,
    Mark,
    Balance,
    Party,
    Text,
    Reference,
    Currency,
    Account
};

constexpr auto namesOf(BankColumn)
{
    return names("date", "amount", "debit", "credit", "mark", "balance", "party", "text", "reference", "currency",
                 "account");
}

/// The names that each column goes by. The first that a table has counts, except that all of those for `Text` do.
using BankTable = EnumArray<BankColumn, std::vector<std::string>>;
using BankTables = std::map<std::string, BankTable, std::less<>>;

/// Returns the names that banks' portals are known to use.
const BankTable &usualBankTable();

} // namespace fenhao
