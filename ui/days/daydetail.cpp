#include "ui/days/daydetail.h"

#include "core/base/timetext.h"
#include "core/config/channelname.h"
#include "core/wording/auditstory.h"
#include "core/wording/daystory.h"
#include "core/wording/figures.h"
#include "core/wording/terms.h"
#include "core/wording/tone.h"

#include <QFileInfo>

namespace fenhao {

Detail DayDetail::of(const DayRow &row, const Zone &zone, Instant now)
{
    Detail detail{
        toQString(formatDay(row.key.day)), channelName(row.key.channel), {DayStory::of(row.state), toneOf(row.state)}};
    detail.body.lead(DayStory::headline(row, zone, now));
    if (const std::optional<Seal> seal = row.seal()) {
        detail.body.section(tr("Seal"));
        detail.body.raw(seal->toText());
    }
    addLinks(detail.body, row);
    if (const Comparison *comparison = row.comparison()) {
        detail.subtitle = tr("%1 · comparison %2").arg(detail.subtitle, QString::number(comparison->version));
        addFigures(detail.body, *comparison);
    } else {
        addLiveTotals(detail.body, row.books);
    }
    addFiles(detail.body, row);
    addHistory(detail.body, row, zone, now);
    return detail;
}

void DayDetail::addLinks(Document &body, const DayRow &row)
{
    EnumArray<Cause, std::int64_t> counts =
        row.versions.empty() ? decltype(counts)() : row.versions.back().figures.causes;
    counts[Cause::PostClose] = row.postCloseEntries;
    counts[Cause::CarryMatched] = row.carriesMatched;
    if (row.openCases == 0 && counts == decltype(counts)())
        return;
    body.section(tr("To look at"));
    body.beginTable({70, 30}, true);
    if (row.openCases > 0)
        body.linkRow({tr("Open cases"), Figures::count(row.openCases)}, CasesRef{row.key});
    for (const Cause cause : allOf<Cause>()) {
        if (counts[cause] > 0)
            body.linkRow({DayStory::of(cause), Figures::count(counts[cause])},
                         LinesRef{row.key, row.versions.back().id, {cause}});
    }
    body.endTable();
}

void DayDetail::addFigures(Document &body, const Comparison &comparison)
{
    for (const auto &[currency, bridge] : comparison.figures.bridges) {
        body.section(tr("From our total to the bill’s"));
        body.beginTable({58, 42}, true);
        std::vector<DayStory::Step> steps = DayStory::bridge(bridge, currency);
        const DayStory::Step proof = steps.back();
        steps.pop_back();
        for (const DayStory::Step &step : steps) {
            if (step.cause)
                body.linkRow({step.caption, step.figure}, LinesRef{comparison.day, comparison.id, {*step.cause}});
            else
                body.tableRow({{step.caption, Tone::Muted}, step.figure});
        }
        const Tone tone = bridge.unexplained() == 0 ? Tone::Muted : Tone::Bad;
        body.tableRow({{proof.caption, tone}, {proof.figure, tone}});
        body.endTable();

        body.section(tr("Totals"));
        body.beginTable({32, 34, 34}, true);
        for (const QStringList &texts : DayStory::totals(bridge, currency)) {
            const Tone own = texts[0].isEmpty() ? Tone::Muted : Tone::Text;
            body.tableRow({{texts[0], Tone::Muted}, {texts[1], own}, {texts[2], own}});
        }
        body.endTable();
    }
}

void DayDetail::addLiveTotals(Document &body, const Totals &books)
{
    if (books.totals.empty())
        return;
    body.section(tr("Totals so far, net of refunds"));
    body.beginTable({58, 42}, true);
    for (const auto &[account, totals] : books.totals) {
        for (const Side side : allOf<Side>())
            body.tableRow({{Terms::of(side), Tone::Muted}, Figures::money({totals[side].total(), account.currency})});
    }
    body.endTable();
}

void DayDetail::addFiles(Document &body, const DayRow &row)
{
    for (const Side side : {Side::Channel, Side::Business}) {
        if (!row.files[side].empty())
            body.section(side == Side::Channel ? tr("The bill") : tr("Our export"));
        for (const ImportRow &file : row.files[side]) {
            if (!file.path.isEmpty())
                body.note(QFileInfo(file.path).fileName(), Tone::Text);
            body.note((QStringList{DayStory::of(file),
                                   file.path.isEmpty() ? QString()
                                                       : tr("Imported by %1").arg(AuditStory::importerOf(file.act))} +
                       DayStory::of(file.others))
                          .join(u'\n')
                          .trimmed());
            if (!file.notes.isEmpty())
                body.note(file.notes.join(u'\n'), Tone::Warning);
        }
    }
    if (!row.withdrawn.empty())
        body.section(tr("Withdrawn"));
    for (const auto &[file, withdrawal] : row.withdrawn) {
        body.note(file.path.isEmpty() ? DayStory::of(file) : QFileInfo(file.path).fileName(), Tone::Text);
        body.note(DayStory::of(withdrawal));
    }
}

void DayDetail::addHistory(Document &body, const DayRow &row, const Zone &zone, Instant now)
{
    if (row.history.empty())
        return;
    body.section(tr("History"));
    body.beginTable({62, 38});
    for (const AuditEntry &entry : row.history) {
        const std::vector<Cell> cells{DayStory::of(entry), {Figures::time(entry.act.at, zone, now), Tone::Muted}};
        const auto version = std::ranges::find(row.versions, entry.text("version").toInt(), &Comparison::version);
        if (entry.action == AuditAction::DayCompared && version != row.versions.end())
            body.linkRow(cells, LinesRef{row.key, version->id});
        else
            body.tableRow(cells);
    }
    body.endTable();
}

} // namespace fenhao
