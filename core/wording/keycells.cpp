#include "core/wording/keycells.h"

#include "core/base/timetext.h"
#include "core/config/channelname.h"
#include "core/wording/figures.h"
#include "core/wording/terms.h"
#include "core/wording/tone.h"

namespace fenhao {

Cell KeyCells::number(const Key &key)
{
    return toQString(key.number());
}

Cell KeyCells::channel(const Key &key)
{
    return {channelName(key.channel), Tone::Text, key.channel};
}

Cell KeyCells::stage(const KeyRow &row)
{
    // Green would say that all is well with an order whose callback may have been lost.
    return {Terms::of(row.stage), row.outcome.unconfirmed ? Tone::Muted : toneOf(row.stage)};
}

Cell KeyCells::delta(const Outcome &outcome)
{
    return outcome.delta() ? Cell::delta(outcome.delta()) : Cell(Figures::signedMoney(outcome.gap));
}

QString KeyCells::attempt(const KeyRow &row, std::size_t attempts)
{
    const auto next = static_cast<std::size_t>(row.progress.attempts) + 1;
    return tr("%1 of %2").arg(next).arg(std::max(next, attempts));
}

Cell KeyCells::moneyOf(Side side, Verdict verdict, const Money &amount, const std::optional<Money> &delta)
{
    if (!delta || delta->currency != amount.currency || verdict == Verdict::DuplicatePayment)
        return {Figures::none(), Tone::Muted};
    if (verdict == Verdict::NoMoney)
        return Cell::money({0, amount.currency}, Tone::Muted);
    const Side larger = (delta->minor > 0) == (amount.minor > 0) ? Side::Channel : Side::Business;
    const Minor shift = side == Side::Channel ? delta->minor : -delta->minor;
    const Money money{amount.minor + (side == larger ? 0 : shift), amount.currency};
    return Cell::money(money, money.minor == 0 ? Tone::Muted : Tone::Text);
}

} // namespace fenhao
