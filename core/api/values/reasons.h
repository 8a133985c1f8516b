#pragma once

#include "core/api/values/caserow.h"
#include "core/config/casepolicy.h"

namespace fenhao {

inline constexpr qsizetype kMaxNoteLength = 10'000;
/// A case that waits for a promised record is off the list of open cases, so the wait is limited.
inline constexpr Duration kLongestPromise = std::chrono::days(31);

/// The reasons that fit a case, the likeliest first. Linking, which takes several cases, is not among them.
std::vector<Reason> reasonsFor(const CaseRow &row);

/// Whether the case is a difference with a non-zero delta, which another case could offset.
bool isLinkable(const CaseRow &row);

/// Gross sums of some cases.
struct CaseTotals
{
    std::int64_t cases = 0;
    Amounts atRisk;
    Amounts longSum;
    Amounts shortSum;

    void add(const CaseRow &row);

    /// What is left when long and short are set against each other.
    Amounts remainder() const;
    bool isBalanced() const;
    /// Returns the money that a decision with this reason is about. A link's two halves are the same money, which
    /// counts once.
    Amounts stake(Reason reason) const;
};

/// A case as a person saw it.
struct CaseStamp
{
    std::int64_t id = 0;
    std::int64_t revision = 0;
};

/// Cases that are about to be acted on together.
struct CaseSelection
{
    std::vector<CaseStamp> cases;
    CaseTotals totals;
    /// These are the reasons that fit every selected case.
    std::vector<Reason> reasons;

    void add(const CaseRow &row);
};

struct Resolution
{
    std::vector<CaseStamp> cases;
    Reason reason = Reason::Other;
    QString note{};
    /// For a reason that promises a record: how long it may take, if not the usual time, and which refund it will be.
    std::optional<Duration> within{};
    std::string refundNo{};
};

/// A note is needed for a reason that moves money, for `Other`, and for a forced link, which is one that leaves a
/// remainder.
bool needsNote(Reason reason, const CaseTotals &totals);
bool needsApproval(Reason reason, const CaseTotals &totals, const CasePolicy &policy);

/// Members that are empty stay as they are.
struct Assignment
{
    std::vector<CaseStamp> cases;
    /// An empty name takes the owner away.
    std::optional<QString> owner{};
    std::optional<Instant> due{};
};

} // namespace fenhao
