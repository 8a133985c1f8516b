#include "ui/search/searchpage.h"

#include "core/wording/figures.h"
#include "core/wording/terms.h"
#include "ui/lists/keycells.h"
#include "ui/theme/tones.h"

namespace fenhao {

SearchPage::SearchPage(Monitor &monitor)
    : ListPage(monitor, {Place::Search,
                         tr("Search"),
                         tr("Everything under this number, on any channel and day."),
                         {KeyCells::numberColumn(),
                          KeyCells::channelColumn(),
                          {tr("Verdict"), 0},
                          {tr("Amount"), 100, Column::Kind::Number},
                          {tr("Stage"), 92},
                          {tr("Time"), 96}}})
{}

void SearchPage::search(const QString &id)
{
    m_id = id;
    restart();
}

void SearchPage::load(const PageRequest &request, ListPageReady ready)
{
    whenReady(monitor().workbench().find(m_id), this,
              [this, request, ready = std::move(ready)](const Result<Hits> &hits) {
                  if (hits && hits->truncated)
                      emit monitor().message(tr("More payments share this number than are shown."));
                  ready(hits.map([&](const Hits &found) { return pageOf(toListRows(found), request); }));
              });
}

QString SearchPage::emptyText() const
{
    return tr("Nothing is known under “%1”. The search needs the whole number.").arg(m_id.trimmed());
}

std::vector<ListRow> SearchPage::toListRows(const Hits &hits) const
{
    std::vector<ListRow> rows;
    for (const KeyRow &row : hits.keys) {
        rows.push_back({row.key,
                        {KeyCells::number(row.key), KeyCells::channel(row.key), Terms::difference(row.outcome),
                         Figures::money(row.outcome.amount), KeyCells::stage(row.stage),
                         monitor().briefTime(row.time, row.key.channel)}});
    }
    if (const auto &row = hits.finding) {
        rows.push_back({CaseRef{row->id},
                        {QStringLiteral("#%1").arg(row->id),
                         KeyCells::channel(row->key),
                         Terms::difference(*row),
                         Figures::money(row->atRisk),
                         {Terms::of(row->state), toneOf(row->state)},
                         monitor().briefTime(row->openedAt, row->key.channel)}});
    }
    for (const QuarantineRow &row : hits.quarantined) {
        const Rejection &why = row.rejection;
        rows.push_back({QuarantineRef{row.record},
                        {toQString(why.paymentNo),
                         toQString(why.channel),
                         why.describe(),
                         Figures::none(),
                         {tr("Quarantined"), Tone::Warning},
                         monitor().briefTime(row.receivedAt, why.channel)}});
    }
    return rows;
}

} // namespace fenhao
