#include "core/model/verdict.h"

#include <algorithm>

namespace fenhao {
namespace {

using MaybeView = std::optional<SideView>;
using MoneyField = std::optional<Money> SideView::*;

bool succeeded(const MaybeView &view)
{
    return view && view->succeeded();
}

bool undecided(const MaybeView &view)
{
    return !view || view->status == Status::Pending;
}

Minor distance(const std::optional<Money> &ours, const std::optional<Money> &theirs)
{
    return ours && theirs ? magnitude(theirs->scaled() - ours->scaled()) : 0;
}

bool differ(std::string_view ours, std::string_view theirs)
{
    return !ours.empty() && !theirs.empty() && ours != theirs;
}

std::pair<Verdict, FieldSet> decide(const MaybeView &ours, const MaybeView &theirs, bool refund,
                                    const CompareRules &rules)
{
    if (!succeeded(ours) && !succeeded(theirs))
        return {Verdict::NoMoney, {}};
    const FieldSet ourConflicts = succeeded(ours) ? ours->conflicts : FieldSet();
    const FieldSet theirConflicts = succeeded(theirs) ? theirs->conflicts : FieldSet();
    if (theirConflicts.contains(Field::ChannelTxnId))
        return {Verdict::DuplicatePayment, {}};
    if (const FieldSet conflicts = (ourConflicts | theirConflicts) - rules.ignoredFields; !conflicts.empty())
        return {Verdict::Conflict, conflicts};
    if (undecided(theirs))
        return {Verdict::MissingChannel, {}};
    if (undecided(ours))
        return {Verdict::MissingBusiness, {}};
    if (ours->status != theirs->status)
        return {Verdict::Mismatch, {Field::Status}};
    if (const FieldSet fields = mismatchedFields(*ours, *theirs, refund, rules); !fields.empty())
        return {Verdict::Mismatch, fields};
    if (!rules.ignoredFields.contains(Field::Fee) && distance(ours->fee, theirs->fee) != 0)
        return {Verdict::Explained, {Field::Fee}};
    return {Verdict::Matched, {}};
}

/// The views that carry a side's money: none, the side's own, or one for each charge of a duplicate payment.
using Charges = PerSide<std::span<const SideView>>;

std::optional<Money> deltaOf(MoneyField field, const Charges &charges, Currency currency)
{
    Money delta{0, currency};
    for (const Side side : allOf<Side>()) {
        for (const SideView &charge : charges[side]) {
            const std::optional<Money> &value = charge.*field;
            if (!value || value->currency != currency)
                return std::nullopt;
            delta.minor += side == Side::Channel ? value->minor : -value->minor;
        }
    }
    return delta;
}

void keepLarger(Money &largest, const std::optional<Money> &candidate)
{
    if (candidate && magnitude(candidate->scaled()) > largest.scaled())
        largest = candidate->abs();
}

/// Sets the key's time and amount from the views that moved money, or from all views if none did.
void describe(Judgement &judgement, bool refund)
{
    const bool moneyMoved = judgement.outcome.verdict != Verdict::NoMoney;
    Money amount{-1, {}};
    judgement.time = Instant::max();
    judgement.latestTime = Instant::min();
    for (const MaybeView &view : judgement.views.values) {
        if (!view || (moneyMoved && undecided(view)))
            continue;
        judgement.latestTime = std::max(judgement.latestTime, view->time);
        if (moneyMoved && !view->succeeded())
            continue;
        judgement.time = std::min(judgement.time, view->time);
        keepLarger(amount, view->amount);
    }
    judgement.outcome.amount = refund ? -amount : amount;
}

void count(Judgement &judgement, const Charges &charges, bool refund, const CompareRules &rules)
{
    Outcome &outcome = judgement.outcome;
    for (const Side side : allOf<Side>()) {
        for (const SideView &charge : charges[side]) {
            const Money money = refund ? -charge.amount : charge.amount;
            judgement.money[side].add(money);
            outcome.gap.add(side == Side::Channel ? money : -money);
        }
    }
    const Currency currency = outcome.amount.currency;
    if (outcome.gap.empty())
        outcome.gap.add({0, currency});
    if (!rules.ignoredFields.contains(Field::Fee))
        outcome.feeDelta = deltaOf(&SideView::fee, charges, currency);
    if (!rules.ignoredFields.contains(Field::Paid))
        outcome.paidDelta = deltaOf(&SideView::paid, charges, currency);
    if (refund && outcome.paidDelta) // A fee carries its own sign.
        outcome.paidDelta = -*outcome.paidDelta;

    outcome.atRisk = {0, currency};
    for (const Money &delta : outcome.gap)
        keepLarger(outcome.atRisk, delta);
    keepLarger(outcome.atRisk, outcome.feeDelta);
    keepLarger(outcome.atRisk, outcome.paidDelta);
}

FeeBasis feeBasisOf(const SideView &ours, const SideView &theirs)
{
    const auto size = [](const std::optional<Money> &money) {
        return static_cast<std::int64_t>(magnitude(money.value_or(Money()).minor));
    };
    return {size(theirs.paid.value_or(ours.paid.value_or(theirs.amount))), size(ours.fee), size(theirs.fee)};
}

SideSet awaitedSides(const Outcome &outcome)
{
    if (outcome.verdict == Verdict::MissingChannel || outcome.unconfirmed)
        return {Side::Channel};
    if (outcome.verdict == Verdict::MissingBusiness)
        return {Side::Business};
    return settles(outcome.verdict) ? SideSet() : kBothSides;
}

} // namespace

FieldSet mismatchedFields(const SideView &ours, const SideView &theirs, bool refund, const CompareRules &rules)
{
    FieldSet fields;
    const auto check = [&fields](Field field, bool differs) {
        if (differs)
            fields.insert(field);
    };
    check(Field::Amount, ours.amount.scaled() != theirs.amount.scaled());
    check(Field::Paid, distance(ours.paid, theirs.paid) != 0);
    check(Field::Discount, distance(ours.discount, theirs.discount) != 0);
    check(Field::Currency, ours.amount.currency != theirs.amount.currency);
    check(Field::OrderNo, !ours.combined && !theirs.combined && differ(ours.orderNo, theirs.orderNo));
    check(Field::ChannelTxnId, differ(ours.channelTxnId, theirs.channelTxnId));
    check(Field::Fee, distance(ours.fee, theirs.fee) > rules.feeTolerance);
    check(Field::Time, !refund && std::chrono::abs(ours.time - theirs.time) > rules.timeTolerance);
    return fields - rules.ignoredFields;
}

std::optional<Money> Outcome::delta() const
{
    return gap.size() == 1 ? std::optional(*gap.begin()) : std::nullopt;
}

std::string_view Judgement::orderNo() const
{
    for (const MaybeView &view : views.values) {
        if (view && !view->orderNo.empty())
            return view->orderNo;
    }
    return {};
}

std::vector<SideView> successesOf(std::span<const Event> events, const Judgement &judgement, Side side)
{
    if (side == Side::Channel && judgement.outcome.verdict == Verdict::DuplicatePayment)
        return chargesOf(events, judgement.edition);
    return succeeded(judgement.views[side]) ? std::vector{*judgement.views[side]} : std::vector<SideView>();
}

Judgement judge(std::span<const Event> events, const CompareRules &rules, Edition edition)
{
    const bool refund = events.front().key.isRefund();
    Judgement judgement;
    judgement.edition = edition;
    Charges charges;
    for (const Side side : allOf<Side>()) {
        const MaybeView &view = judgement.views[side] = viewOf(events, side, edition);
        if (succeeded(view))
            charges[side] = std::span(&*view, 1);
    }
    const MaybeView &ours = judgement.views[Side::Business];
    const MaybeView &theirs = judgement.views[Side::Channel];

    Outcome &outcome = judgement.outcome;
    std::tie(outcome.verdict, outcome.fields) = decide(ours, theirs, refund, rules);
    outcome.unconfirmed = ours && undecided(ours) && undecided(theirs);
    outcome.awaited = awaitedSides(outcome);
    if (outcome.verdict == Verdict::Mismatch && outcome.fields == FieldSet{Field::Fee})
        outcome.feeBasis = feeBasisOf(*ours, *theirs);

    std::vector<SideView> duplicates;
    if (outcome.verdict == Verdict::DuplicatePayment) {
        duplicates = chargesOf(events, edition);
        charges[Side::Channel] = duplicates;
    }
    describe(judgement, refund);
    // An event with no channel transaction id belongs to none of the duplicate charges. If only such an event has the
    // key's currency, the key takes the first charge's amount instead.
    const auto isInKeysCurrency = [&](const SideView &view) { return view.amount.currency == outcome.amount.currency; };
    if (!duplicates.empty() && std::ranges::none_of(duplicates, isInKeysCurrency) &&
        std::ranges::none_of(charges[Side::Business], isInKeysCurrency))
        outcome.amount = refund ? -duplicates.front().amount : duplicates.front().amount;
    count(judgement, charges, refund, rules);
    return judgement;
}

} // namespace fenhao
