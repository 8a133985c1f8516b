#include "core/wording/listcells.h"

#include "core/base/timetext.h"
#include "core/wording/auditstory.h"
#include "core/wording/casestory.h"
#include "core/wording/daystory.h"
#include "core/wording/figures.h"
#include "core/wording/keycells.h"
#include "core/wording/terms.h"

#include <QFileInfo>

namespace fenhao {

const Zone &ListCells::zone(std::string_view channel) const
{
    const auto &channels = m_status.config.channels;
    if (channel.empty())
        channel = m_scope.channel.empty() && !channels.empty() ? channels.begin()->first : m_scope.channel;
    const std::string &name = m_status.config.channel(channel).timeZone;
    return m_zones.try_emplace(name, name).first->second;
}

QString ListCells::briefTime(Instant instant, const Zone &own) const
{
    return own.dayOf(instant) == own.dayOf(m_status.now) ? Figures::time(instant, own, m_status.now)
                                                         : toQString(formatDay(own.dayOf(instant)));
}

Cell ListCells::time(Instant instant, std::string_view channel) const
{
    return {briefTime(instant, zone(channel)), Tone::Text, formatReading(instant, zone())};
}

ListCells::Cells ListCells::of(KeyListKind kind, const KeyRow &row) const
{
    switch (kind) {
    case KeyListKind::Pending: return pending(row);
    case KeyListKind::Rechecks: return recheck(row);
    case KeyListKind::Results: break;
    }
    return result(row);
}

ListCells::Cells ListCells::pending(const KeyRow &row) const
{
    const bool inMemory = row.stage != Stage::Settled && m_status.isInMemory(row);
    return {KeyCells::number(row.key),
            KeyCells::channel(row.key),
            Cell::money(row.outcome.amount),
            Terms::of(row.outcome.awaited),
            Figures::duration(std::chrono::floor<std::chrono::seconds>(m_status.now - row.time)),
            timeLeft(row),
            {inMemory ? tr("Memory") : tr("Disk"), Tone::Muted}};
}

Cell ListCells::timeLeft(const KeyRow &row) const
{
    if (row.stage == Stage::Rechecking)
        return {tr("Recheck %1")
                    .arg(KeyCells::attempt(row, m_status.config.channel(row.key.channel).recheck.delays.size())),
                Tone::Warning};
    if (const std::optional<Duration> left = m_status.timeLeft(row))
        return Figures::duration(std::chrono::ceil<std::chrono::seconds>(*left));
    if (row.outcome.awaited.contains(Side::Channel) && m_status.config.channel(row.key.channel).bill.only)
        return {tr("Until the bill"), Tone::Muted};
    return {row.progress.watched ? tr("On hold") : Figures::none(), Tone::Muted};
}

ListCells::Cells ListCells::recheck(const KeyRow &row) const
{
    const std::optional<Answer> answer = row.progress.lastAnswer;
    return {KeyCells::number(row.key),
            KeyCells::channel(row.key),
            Terms::difference(row.outcome),
            Cell::money(row.outcome.atRisk),
            KeyCells::attempt(row, m_status.config.channel(row.key.channel).recheck.delays.size()),
            answer ? Cell(Terms::of(*answer), answer == Answer::Unknown ? Tone::Warning : Tone::Text)
                   : Cell(Figures::none(), Tone::Muted),
            nextTry(row)};
}

Cell ListCells::nextTry(const KeyRow &row) const
{
    const Duration left = row.progress.nextTry.value_or(Instant()) - m_status.now;
    if (row.progress.urgency != Urgency::None || left <= Duration())
        return {tr("Now"), Tone::Accent};
    return tr("in %1").arg(Figures::duration(std::chrono::ceil<std::chrono::seconds>(left)));
}

ListCells::Cells ListCells::result(const KeyRow &row) const
{
    const Outcome &outcome = row.outcome;
    return {KeyCells::number(row.key),
            KeyCells::channel(row.key),
            Terms::difference(outcome),
            KeyCells::delta(outcome),
            Cell::delta(outcome.feeDelta),
            KeyCells::stage(row),
            time(row.time, row.key.channel),
            KeyCells::moneyOf(Side::Business, outcome.verdict, outcome.amount, outcome.delta()),
            KeyCells::moneyOf(Side::Channel, outcome.verdict, outcome.amount, outcome.delta()),
            fullTime(row.time, row.key.channel),
            toQString(row.orderNo)};
}

Cell ListCells::fullTime(Instant instant, std::string_view channel) const
{
    return {Figures::dateAndTime(instant, zone(channel)), Tone::Text, formatReading(instant, zone())};
}

ListCells::Cells ListCells::of(const CaseRow &row) const
{
    using namespace std::chrono;
    const Instant now = m_status.now;
    const Duration age = row.closedAt.value_or(now) - row.openedAt;
    const Cell subject = row.isAboutKey()
                             ? KeyCells::number(row.key)
                             : Cell(row.reference.empty() ? tr("All of %1").arg(toQString(formatDay(row.day)))
                                                          : toQString(row.reference));
    Cell status(CaseStory::stateOf(row, now), toneOf(row, now));
    // For an open case, the owner's name is more useful than the word "open".
    if (row.state == CaseState::Open && !row.owner.isEmpty() && !row.awaitsApproval())
        status.text = row.isOverdue(now) ? QStringLiteral("%1 · %2").arg(status.text, row.owner) : row.owner;
    // A finding's delta is its own loss, and not a gap between the sides.
    const std::optional<Money> gap = row.kind == CaseKind::Difference ? row.delta : std::nullopt;
    return {{QStringLiteral("#%1").arg(row.id), Tone::Muted},
            subject,
            KeyCells::channel(row.key),
            Terms::difference(row),
            Cell::money(row.atRisk),
            Figures::duration(age < 1h ? Duration(floor<seconds>(age)) : Duration(floor<hours>(age))),
            status,
            KeyCells::moneyOf(Side::Business, row.verdict, row.amount, gap),
            KeyCells::moneyOf(Side::Channel, row.verdict, row.amount, gap),
            Cell::delta(row.delta),
            row.isAboutKey() && row.reference.empty() ? fullTime(row.time, row.key.channel)
                                                      : Cell(Figures::none(), Tone::Muted),
            toQString(row.orderNo),
            row.note.simplified()};
}

ListCells::Cells ListCells::of(const QuarantineRow &row) const
{
    const Rejection &why = row.rejection;
    return {time(row.receivedAt, why.channel), sourceOf(row), QString::number(row.line),
            why.paymentNo.empty() ? Cell(Figures::none(), Tone::Muted) : Cell(toQString(why.paymentNo)),
            why.describe()};
}

ListCells::Cells ListCells::of(const AuditEntry &entry) const
{
    return {{QString::number(entry.id), Tone::Muted},
            time(entry.act.at),
            {AuditStory::actorOf(entry), entry.act.actor.isEmpty() ? Tone::Muted : Tone::Text},
            AuditStory::of(entry.action),
            AuditStory::subjectOf(entry),
            entry.text("note").simplified()};
}

ListCells::Cells ListCells::of(const ComparisonLine &line) const
{

    return {
        KeyCells::number(line.key),
        DayStory::of(line),
        Cell::money(line.amount),
        Cell::delta(line.delta),
        {Figures::time(line.time, zone(line.key.channel), line.time), Tone::Text, formatReading(line.time, zone())}};
}

QString ListCells::sourceOf(const QuarantineRow &row)
{
    return row.importId != 0 ? QFileInfo(row.location).fileName() : toQString(row.feed);
}

} // namespace fenhao
