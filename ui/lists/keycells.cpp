#include "ui/lists/keycells.h"

#include "core/base/timetext.h"
#include "core/wording/figures.h"
#include "core/wording/terms.h"
#include "ui/theme/tones.h"
#include "ui/widgets/sessionmodel.h"

namespace fenhao {

Column KeyCells::numberColumn()
{
    return {tr("Payment or refund"), 150, Column::Kind::Id};
}

Column KeyCells::channelColumn()
{
    return {Terms::of(Field::Channel), 80};
}

Cell KeyCells::number(const Key &key)
{
    return toQString(key.number());
}

Cell KeyCells::channel(const Key &key)
{
    return toQString(key.channel);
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

Cell KeyCells::time(const SessionModel &session, Instant instant, std::string_view channel)
{
    return {session.briefTime(instant, channel), Tone::Text, formatReading(instant, session.zone())};
}

QString KeyCells::attempt(const KeyRow &row, std::size_t attempts)
{
    const auto next = static_cast<std::size_t>(row.progress.attempts) + 1;
    return tr("%1 of %2").arg(next).arg(std::max(next, attempts));
}

} // namespace fenhao
