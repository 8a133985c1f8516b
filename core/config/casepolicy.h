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
    /// The most at risk in one case, and in all of its cases of one day. They are in the same currency.
    Money most;
    Money dailySum;
    /// These three allow anything when they are empty.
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
    /// Orders are paid in parts, so two equal payments of one are no finding.
    bool splitPayments = false;
    bool approval = false;
    /// On the scale of Money::scaled(). It applies to each currency by itself.
    Minor approvalAbove = 10'000'000;
    /// A day closes only once a second person approves that.
    bool closeApproval = false;
    /// The first that fits a case decides it.
    std::vector<AutoRule> rules;

    bool isAboveLimit(const Amounts &amounts) const
    {
        return std::ranges::any_of(amounts, [this](const Money &sum) { return sum.abs().scaled() > approvalAbove; });
    }
    bool operator==(const CasePolicy &) const = default;
};

} // namespace fenhao
