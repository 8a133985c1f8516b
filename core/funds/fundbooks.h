#pragma once

#include "core/funds/channelledger.h"
#include "core/funds/payoutmatcher.h"

namespace fenhao {

/// All channels' funds from the balance to the bank, as of one snapshot. It reads the stored tie of the trades, which
/// tieFunds() brings up to date, and works out the rest itself.
class FundBooks
{
public:
    /// Runs inside a transaction. The functions that use the workspace have to be called in the same one.
    explicit FundBooks(Workspace &workspace);
    ~FundBooks() = default;
    Q_DISABLE_COPY_MOVE(FundBooks)

    const Config &config() const { return m_config; }
    const std::vector<ChannelLedger> &channels() const { return m_channels; }
    /// Returns null for a channel with no statements.
    const ChannelLedger *channel(std::string_view name) const;
    const std::vector<BankAccount> &bankAccounts() const { return m_accounts; }
    const PayoutMatcher &matcher() const { return m_matcher.value(); }
    /// They are sorted by day, and are not linked to their cases.
    const std::vector<FundDifference> &differences() const { return m_differences; }

    std::vector<FundBalance> balances(const Scope &scope) const;
    Funds within(const Scope &scope) const;
    /// Adds the lines that rest on people's decisions, which only vouchers need.
    void addDecisions();

    using Visit = std::function<void(const std::string &channel, FundLine line, const FundRow &row)>;
    /// These visit the rows of the lines that rest on the bank's statements, and of those that rest on decisions.
    void forEachBankRow(const Visit &visit) const;
    void forEachDecidedRow(const Visit &visit) const;

private:
    void findDifferences();
    void add(const std::string &channel, FundLine line, const FundRow &row);

    Workspace &m_workspace;
    Config m_config;
    std::vector<BankAccount> m_accounts;
    std::vector<ChannelLedger> m_channels;
    std::vector<PayoutRoute> m_routes;
    std::optional<PayoutMatcher> m_matcher;
    std::vector<FundDifference> m_differences;
};

bool isWithin(const Scope &scope, const std::string &channel, Day day);
FundRow rowOf(const BankLine &line);

} // namespace fenhao
