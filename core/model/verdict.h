#pragma once

#include "core/model/sideview.h"

namespace fenhao {

/// The part of a channel's rules that verdicts depend on.
struct CompareRules
{
    FieldSet ignoredFields{};
    Duration timeTolerance = std::chrono::minutes(15);
    /// The tolerance is on the scale of Money::scaled(), so that one value serves every currency.
    Minor feeTolerance = 100;

    bool operator==(const CompareRules &) const = default;
};

/// What the two sides' fee rates can be worked out from, in minor units.
struct FeeBasis
{
    /// The fees are a share of this amount, which is `paid` if a side states it, and otherwise `amount`.
    std::int64_t base = 0;
    std::int64_t ours = 0;
    std::int64_t theirs = 0;

    bool operator==(const FeeBasis &) const = default;
};

/// A verdict and its figures. Every delta is the channel's figure minus ours.
struct Outcome
{
    Verdict verdict = Verdict::NoMoney;
    FieldSet fields;
    /// The larger of the sides' amounts, negative for a refund. Its currency is the key's.
    Money amount;
    /// The delta in each currency that either side has money in.
    Amounts gap;
    /// Each delta is empty when the currencies differ, the field is ignored, or a side with money does not state it.
    std::optional<Money> feeDelta;
    std::optional<Money> paidDelta;
    Money atRisk;
    /// The sides whose next record could settle the key.
    SideSet awaited;
    /// Our order is pending and the channel has reported no outcome, which is also what a lost callback looks like.
    bool unconfirmed = false;
    /// The basis is set only for a mismatch in which the fee is the only field that differs.
    std::optional<FeeBasis> feeBasis;

    /// Returns the gap as one figure, or nothing when the currencies differ.
    std::optional<Money> delta() const;
    bool operator==(const Outcome &) const = default;
};

/// Everything that follows from a key's events. Borrows its ids from them.
struct Judgement
{
    PerSide<std::optional<SideView>> views;
    PerSide<Amounts> money;
    Outcome outcome;
    /// When the money moved, which dates the key.
    Instant time;
    /// This is the time of the newest view that the verdict rests on. A difference's waiting time counts from it.
    Instant latestTime;
    Edition edition = kCurrentEdition;

    std::string_view orderNo() const;
};

/// The fields on which two successful views are further apart than the rules allow.
FieldSet mismatchedFields(const SideView &ours, const SideView &theirs, bool refund, const CompareRules &rules);

/// Judges one key from its events, of which there must be at least one. Their order and repeats make no difference.
Judgement judge(std::span<const Event> events, const CompareRules &rules, Edition edition = kCurrentEdition);

/// The views that carry a side's money: none, the side's own, or one for each charge of a duplicate payment.
std::vector<SideView> successesOf(std::span<const Event> events, const Judgement &judgement, Side side);

} // namespace fenhao
