#pragma once

#include "core/api/values/caserow.h"
#include "core/api/values/feedrow.h"
#include "core/api/values/totals.h"
#include "core/api/values/trends.h"

namespace fenhao {

/// The steps that lead from our total to the channel's, in one currency.
struct Bridge
{
    /// Empty when it sums several channels.
    std::string channel;
    Currency currency;
    PerSide<Minor> totals;
    EnumArray<Stage, Tally> stages;
    /// The keys whose fee difference was forgiven.
    Tally explained;

    /// Returns the part of the difference between the totals that the steps do not explain. It should always be zero.
    Minor unexplained() const;
    /// Returns the keys that have been through the rechecks, whether or not a person has resolved them.
    Tally differences() const { return Tally(stages[Stage::Suspected]) += stages[Stage::Resolved]; }
    Tally undecided() const { return Tally(stages[Stage::Waiting]) += stages[Stage::Rechecking]; }
    Money money(Minor minor) const { return {minor, currency}; }
    Bridge &operator+=(const Bridge &other);
};

struct Summary
{
    /// The counts cover the whole workspace, whatever the scope.
    RecordCounts counts;
    /// Records that were read and count for nothing, in the whole workspace.
    std::int64_t withdrawn = 0;
    EnumArray<Verdict, std::int64_t> verdicts;
    EnumArray<Stage, std::int64_t> stages;
    /// Records in quarantine that have been neither retried nor dismissed, in the whole workspace.
    std::int64_t inQuarantine = 0;
    /// Payments that have yet to be checked across keys, in the whole workspace.
    std::int64_t unchecked = 0;
    std::int64_t unconfirmed = 0;
    /// Matches on days that have not been compared with their bill.
    std::int64_t provisional = 0;
    /// Days that have their bill and are not closed, of any date.
    std::int64_t daysToClose = 0;
    std::int64_t late = 0;
    std::map<std::string, KeyCounts> channels;
    /// There is a bridge for each channel and currency.
    std::vector<Bridge> bridges;
    /// Only open findings are summed.
    std::vector<CaseSum> findings;

    KeyCounts keys() const;
    /// Returns a bridge for each currency, summed over all channels.
    std::vector<Bridge> bridgesByCurrency() const;
};

Summary summarize(const Totals &books);

} // namespace fenhao
