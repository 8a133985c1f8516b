#pragma once

#include "core/base/instant.h"
#include "core/model/money.h"
#include "core/model/reason.h"
#include "core/model/vocabulary.h"

#include <algorithm>
#include <string>
#include <vector>

namespace fenhao {

/// Resolves the differences that a team always explains the same way.
struct AutoRule
{
    std::string name;
    Verdict verdict = Verdict::Mismatch;
    Reason reason = Reason::Accepted;
    /// `most` limits the money at risk in one case, and `dailySum` the total of the rule's cases in one day. Both are
    /// in the same currency.
    Money most;
    Money dailySum;
    /// An empty `channel`, `fields` or `numberPrefix` matches any case.
    std::string channel{};
    FieldSet fields{};
    std::string numberPrefix{};

    bool operator==(const AutoRule &) const = default;
};

struct CasePolicy
{
    Duration due = std::chrono::hours(24);
    /// How long a promised record may take. It leaves room for the next day's bill.
    Duration followUp = std::chrono::hours(48);
    /// When this is set, orders may be paid in parts, so two equal payments of one order are not a finding.
    bool splitPayments = false;
    bool approval = false;
    /// The limit is on the scale of Money::scaled(), and applies to each currency by itself.
    Minor approvalAbove = 10'000'000;
    /// A day closes only once a second person approves that.
    bool closeApproval = false;
    /// The first rule that matches a case decides it.
    std::vector<AutoRule> rules;

    bool isAboveLimit(const Amounts &amounts) const
    {
        return std::ranges::any_of(amounts, [this](const Money &sum) { return sum.abs().scaled() > approvalAbove; });
    }
    bool operator==(const CasePolicy &) const = default;
};

} // namespace fenhao
