#pragma once

#include "core/funds/payoutroute.h"

#include <set>

namespace fenhao {

/// Ties payouts to bank lines: as people have said, then by a reference in a line's text, and then by payer, amount and
/// days. It does no I/O, and borrows from its routes and accounts.
class PayoutMatcher
{
public:
    /// An exchange rate has at most this many decimals.
    static constexpr int kRateDecimals = 8;

    /// A payout that is `Cancelled` is not expected at the bank.
    PayoutMatcher(std::vector<Payout> payouts, const std::vector<PayoutRoute> &routes,
                  const std::vector<BankAccount> &accounts, const std::map<std::int64_t, HandTie> &handTies);

    /// They are sorted by day.
    const std::vector<Payout> &payouts() const { return m_payouts; }
    /// Returns the money from each channel's payer that no payout explains.
    std::vector<std::pair<const PayoutRoute *, const BankLine *>> unexpectedDeposits() const;
    /// Returns the likeliest first.
    std::vector<TieSuggestion> suggestionsFor(const Payout &payout) const;

private:
    const PayoutRoute &routeOf(const Payout &payout) const;
    void tieByHand(std::int64_t id, const HandTie &tie);
    void tieByReference();
    std::set<Payout *> namedIn(const BankLine &line, const std::multimap<QString, Payout *> &byName,
                               const std::set<qsizetype> &lengths) const;
    void tieByAmount();
    void tieReturns();
    void tie(const std::vector<Payout *> &payouts, std::vector<const BankLine *> lines, TiedBy how,
             const std::string &rate = {});
    bool isInTime(const Payout &payout, const BankLine &line) const;
    std::vector<std::string> payoutsSummingTo(const BankLine &line, const Payout &payout) const;

    std::vector<Payout> m_payouts;
    const std::vector<PayoutRoute> &m_routes;
    /// These are the lines that are not tied, by their id.
    std::map<std::string_view, const BankLine *> m_free;
};

} // namespace fenhao
