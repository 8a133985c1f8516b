#include "ui/dossier/recorddetail.h"

#include "core/base/timetext.h"
#include "core/config/channelname.h"
#include "core/wording/figures.h"
#include "core/wording/keycells.h"
#include "core/wording/story.h"
#include "core/wording/terms.h"
#include "core/wording/tone.h"
#include "ui/dossier/casedetail.h"

#include <QFileInfo>

#include <ranges>

namespace fenhao {
namespace {

// A key can have thousands of records; the command line's `show` prints them all.
constexpr std::size_t kMostShown = 40;

template <typename T>
std::span<const T> latest(const std::vector<T> &items)
{
    return std::span(items).last(std::min(items.size(), kMostShown));
}

Cell cellOf(const std::optional<SideSheet> &sheet, Field field, const Zone &zone)
{
    if (!sheet || (*sheet)[field].empty())
        return {Figures::none(), Tone::Faint};
    return Terms::of((*sheet)[field], zone).join(u'\n');
}

bool isMarked(const Outcome &outcome, Field field)
{
    return outcome.fields.contains(field) || (isOneSided(outcome.verdict) && field == Field::Status) ||
           (outcome.verdict == Verdict::DuplicatePayment && field == Field::ChannelTxnId);
}

bool isAboutItsAbsence(const Dossier &dossier)
{
    return dossier.caseRow && dossier.caseRow->kind == CaseKind::AbsentFromBill;
}

} // namespace

Detail RecordDetail::of(const Dossier &dossier, const SessionModel &session)
{
    const Instant now = session.status().now;
    Detail detail;
    QStringList subtitle;
    if (const auto &row = dossier.caseRow) {
        detail.subtitle = Terms::difference(*row);
        detail.title = row->reference.empty() ? detail.subtitle : toQString(row->reference);
        detail.state = CaseDetail::stateOf(*row, now);
        subtitle << tr("Case #%1").arg(row->id) << channelName(row->key.channel)
                 << (row->reference.empty() ? toQString(formatDay(row->day)) : detail.subtitle);
    }
    if (!dossier.key && !dossier.subject.paymentNo.empty()) {
        detail.title = KeyCells::number(dossier.subject).text;
        if (dossier.caseRow)
            subtitle << detail.subtitle;
        else
            subtitle << channelName(dossier.subject.channel) << Terms::of(QuarantineState::Withdrawn);
    }
    if (const auto &key = dossier.key) {
        detail.title = KeyCells::number(key->key).text;
        subtitle = subtitle.mid(0, 1) << channelName(key->key.channel)
                                      << (dossier.caseRow && dossier.caseRow->kind != CaseKind::Difference
                                              ? detail.subtitle
                                              : Terms::difference(key->outcome));
        if (agrees(key->outcome.verdict) && !dossier.isInBill() && !isAboutItsAbsence(dossier))
            subtitle << (dossier.dayIsBilled ? tr("not in the bill") : tr("provisional"));
        if (key->key.isRefund())
            subtitle << tr("refund of %1").arg(toQString(key->key.paymentNo));
        if (!dossier.caseRow || dossier.caseRow->state == CaseState::Cleared)
            detail.state = KeyCells::stage(*key);
    }
    detail.subtitle = subtitle.join(QStringLiteral(" · "));

    detail.body.lead(Story(dossier, now).headline());
    CaseDetail::addWork(detail.body, dossier, session);
    addFundRows(detail.body, dossier.fundRows);
    addKey(detail.body, dossier);
    addTimeline(detail.body, dossier, now);
    addRelated(detail.body, tr("Related payments and refunds"), dossier.related());
    CaseDetail::addCases(detail.body, tr("Other cases of this order"), dossier.otherCases, now);
    addRawRecords(detail.body, dossier);
    return detail;
}

Detail RecordDetail::of(const QuarantineRow &row, const Hits &samePayment, const Zone &zone)
{
    Detail detail{tr("%1, line %2").arg(ListCells::sourceOf(row), QString::number(row.line)),
                  Figures::dateAndTime(row.receivedAt, zone),
                  {Terms::of(row.state), toneOf(row.state)}};
    detail.body.lead(row.rejection.describe());
    if (row.state == QuarantineState::Dismissed)
        detail.body.note(tr("It was dismissed: %1").arg(row.note));
    else if (row.state == QuarantineState::Withdrawn)
        detail.body.note(tr("It has since been withdrawn."));
    else if (row.state == QuarantineState::Retried)
        detail.body.note(tr("It has since been read again, and now counts."));
    else
        detail.body.note(
            tr("It takes no part in matching. Mend the mapping or the rule in Settings and retry it, or dismiss it."));
    detail.body.section(tr("Raw record"));
    detail.body.note(tr("%1, line %2").arg(row.location, QString::number(row.line)));
    if (row.raw.empty())
        detail.body.note(tr("It may hold a payer’s details, so your role does not see it."));
    else
        detail.body.raw(row.raw);
    addRelated(detail.body, tr("Under the same payment number"), samePayment.keys);
    return detail;
}

void RecordDetail::addKey(Document &body, const Dossier &dossier)
{
    if (!dossier.key)
        return;
    addSheets(body, dossier);
    addDeltas(body, dossier.key->outcome);
    addParts(body, dossier);
}

void RecordDetail::addSheets(Document &body, const Dossier &dossier)
{
    const Zone zone(dossier.channel.timeZone);
    const auto &[ours, theirs] = dossier.sheets.values;
    body.section(tr("Both sides"));
    body.beginTable({24, 38, 38});
    body.tableRow({QString(), {Terms::of(Side::Business), Tone::Muted}, {Terms::of(Side::Channel), Tone::Muted}});
    for (const Field field : kSheetFields) {
        const bool stated = (ours && !(*ours)[field].empty()) || (theirs && !(*theirs)[field].empty());
        const bool marked = dossier.key && isMarked(dossier.key->outcome, field);
        // The amounts show their currency already.
        if (!marked && (!stated || field == Field::Currency))
            continue;
        const Cell name = marked ? Cell(Terms::of(field) + QStringLiteral("\u00A0≠"), Tone::Bad)
                                 : Cell(Terms::of(field), Tone::Muted);
        body.tableRow({name, cellOf(ours, field, zone), cellOf(theirs, field, zone)}, marked);
    }
    body.endTable();
}

void RecordDetail::addDeltas(Document &body, const Outcome &outcome)
{
    const std::optional<Money> delta = outcome.delta();
    if (!delta)
        body.note(
            tr("The currencies differ, so each side counts in its own: %1.").arg(Figures::signedMoney(outcome.gap)));
    else if (delta->minor > 0)
        body.note(tr("The channel shows %1 more than our books (long).").arg(Figures::money(*delta)));
    else if (delta->minor < 0)
        body.note(tr("The channel shows %1 less than our books (short).").arg(Figures::money(delta->abs())));
}

void RecordDetail::addParts(Document &body, const Dossier &dossier)
{
    for (const Side side : allOf<Side>()) {
        const std::vector<PaymentPart> &parts = dossier.parts[side];
        if (parts.empty())
            continue;
        body.section(side == Side::Business ? tr("Parts in our books") : tr("Parts at the channel"));
        if (parts.size() > kMostShown)
            body.note(tr("The first %1 of %2").arg(kMostShown).arg(parts.size()));
        body.beginTable({46, 24, 30}, true);
        for (const PaymentPart &part : parts | std::views::take(kMostShown)) {
            const Tone tone = part.status == Status::Success ? Tone::Text : Tone::Muted;
            body.tableRow({{toQString(part.name()), tone},
                           {Terms::of(part.status), Tone::Muted},
                           {Figures::money(part.amount), tone}});
        }
        body.endTable();
    }
}

void RecordDetail::addFundRows(Document &body, const std::vector<FundRow> &rows)
{
    if (rows.empty())
        return;
    body.section(tr("In the bills and statements"));
    body.beginTable({70, 30}, true);
    for (const FundRow &row : rows) {
        body.tableRow({toQString(formatDay(row.day) + ' ' + row.description), Figures::signedMoney(row.amount)});
        // After a table whose last cell is empty, Qt drops the margin of the next heading.
        body.tableRow(
            {{tr("%1, line %2").arg(row.file, QString::number(row.line)), Tone::Muted}, QString(QChar::Nbsp)});
    }
    body.endTable();
}

void RecordDetail::addTimeline(Document &body, const Dossier &dossier, Instant now)
{
    const Zone zone(dossier.channel.timeZone);
    const std::vector<Story::Moment> moments = Story(dossier, now).timeline();
    if (moments.empty())
        return;
    body.section(tr("Timeline (%1)").arg(toQString(dossier.channel.timeZone)));
    if (moments.size() > kMostShown)
        body.note(tr("The latest %1 of %2").arg(kMostShown).arg(moments.size()));
    body.beginTable({22, 78});
    for (const Story::Moment &moment : latest(moments))
        body.tableRow({{Figures::time(moment.at, zone, now), Tone::Muted}, moment.text});
    body.endTable();
}

void RecordDetail::addRelated(Document &body, const QString &title, const std::vector<KeyRow> &keys)
{
    if (keys.empty())
        return;
    body.section(title);
    body.beginTable({40, 24, 36});
    for (const KeyRow &key : keys) {
        body.linkRow(
            {KeyCells::number(key.key),
             Figures::money(key.outcome.amount),
             {channelName(key.key.channel) + QStringLiteral(" · ") + Terms::difference(key.outcome), Tone::Muted}},
            key.key);
    }
    body.endTable();
}

void RecordDetail::addRawRecords(Document &body, const Dossier &dossier)
{
    const std::vector<Evidence> &any = dossier.evidence.empty() ? dossier.withdrawn : dossier.evidence;
    if (any.empty() || any.front().raw.empty())
        return;
    body.section(tr("Raw records"));
    if (dossier.evidence.size() > kMostShown)
        body.note(tr("The latest %1 of %2").arg(kMostShown).arg(dossier.evidence.size()));
    for (const Evidence &evidence : latest(dossier.evidence)) {
        const QString place = Terms::place(evidence.origin, evidence.line);
        body.note(evidence.counts ? place : tr("%1 (overruled)").arg(place));
        body.raw(evidence.raw);
    }
    for (const Evidence &evidence : latest(dossier.withdrawn)) {
        body.note(tr("%1 (withdrawn)").arg(Terms::place(evidence.origin, evidence.line)));
        body.raw(evidence.raw);
    }
    for (const QuarantineRow &row : latest(dossier.quarantined)) {
        body.note(tr("%1, line %2 (quarantined)").arg(row.location, QString::number(row.line)), Tone::Warning);
        body.raw(row.raw);
    }
}

} // namespace fenhao
