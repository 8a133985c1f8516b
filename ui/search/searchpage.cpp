#include "ui/search/searchpage.h"

#include "core/api/facets/records.h"
#include "core/base/timetext.h"
#include "core/config/channelname.h"
#include "core/config/personalzone.h"
#include "core/wording/figures.h"
#include "core/wording/keycells.h"
#include "core/wording/searchstory.h"
#include "core/wording/terms.h"
#include "core/wording/tone.h"
#include "core/wording/typedtext.h"
#include "ui/detail/detailpane.h"
#include "ui/dossier/caseactions.h"
#include "ui/widgets/parts.h"

#include <QPushButton>

namespace fenhao {

SearchPage::SearchPage(SessionModel &session)
    : DossierPage(session, {Place::Search,
                            tr("Search"),
                            tr("Everything under this number, on any channel and day."),
                            {Column::number(),
                             Column::channel(),
                             {tr("Verdict"), 0},
                             Column{tr("Amount"), 100, Column::Kind::Number}.summed(),
                             {tr("Stage"), 92},
                             {tr("Time"), 96}}})
    , m_ticket(parts::named(parts::primaryButton(tr("Open a ticket on this number…")), "ticketOnNumber"))
{
    addBesideTitle(m_ticket);
    m_ticket->hide();
    connect(m_ticket, &QPushButton::clicked, this, [this] {
        caseActions().askForTicket({{}, bareNumber(m_id).toStdString(), {}});
    });
}

void SearchPage::search(const QString &id)
{
    m_id = id;
    m_days = session().scope();
    m_hits = {};
    m_ticket->hide();
    restart();
}

void SearchPage::load(const PageRequest &request, ListPageReady ready)
{
    // Finding an amount, last digits or a list of numbers reads many records, which is not worth doing again at every
    // refresh.
    if (m_hits.around || m_hits.ending || m_hits.listed > 0) {
        ready(pageOf(toListRows(m_hits), request));
        return;
    }
    whenReady(session().workbench().ask(call::Find{{m_id, m_days}}), this,
              [this, request, id = m_id, ready = std::move(ready)](const Result<Hits> &hits) {
                  if (hits && id == m_id)
                      describe(*hits);
                  ready(hits.map([&](const Hits &found) { return pageOf(toListRows(found), request); }));
              });
}

void SearchPage::describe(const Hits &hits)
{
    m_hits = hits;
    setPurpose(Terms::sentences({SearchStory::purposeOf(hits, session().status().now),
                                 hits.truncated ? tr("There are more than are shown.") : QString()}));
    m_ticket->setVisible(hits.keys.empty() && hits.findings.empty() && hits.listed == 0 && !hits.around &&
                         !hits.ending && session().status().may(Right::Serve));
}

QString SearchPage::emptyText() const
{
    return SearchStory::whyEmpty(m_hits, m_id);
}

std::vector<ListRow> SearchPage::toListRows(const Hits &hits) const
{
    std::vector<ListRow> rows;

    rows.reserve(hits.keys.size());
    for (const QString &number : hits.unknown) {
        const Cell none(Figures::none(), Tone::Muted);
        rows.push_back({PlaceRef{rows.size()}, {number, none, {tr("Not known"), Tone::Warning}, none, none, none}});
    }
    const Zone zone(personalZone(session().status().config));
    for (const KeyRow &row : hits.keys) {
        rows.push_back({AnswerRef{row.key},
                        {KeyCells::number(row.key),
                         KeyCells::channel(row.key),
                         Terms::difference(row.outcome),
                         Cell::money(row.outcome.amount),
                         KeyCells::stage(row),
                         {session().cells().briefTime(row.time, zone), Tone::Text, formatReading(row.time, zone)}}});
    }
    for (const Key &key : hits.withdrawn) {
        rows.push_back({key,
                        {KeyCells::number(key),
                         KeyCells::channel(key),
                         Figures::none(),
                         Figures::none(),
                         {Terms::of(QuarantineState::Withdrawn), Tone::Muted},
                         Figures::none()}});
    }
    for (const CaseRow &row : hits.findings) {
        rows.push_back({CaseRef{row.id},
                        {QStringLiteral("#%1").arg(row.id),
                         KeyCells::channel(row.key),
                         Terms::difference(row),
                         Cell::money(row.atRisk),
                         {Terms::of(row.state), toneOf(row.state)},
                         session().cells().time(row.openedAt, row.key.channel)}});
    }
    for (const QuarantineRow &row : hits.quarantined) {
        const Rejection &why = row.rejection;
        rows.push_back({QuarantineRef{row.record},
                        {toQString(why.paymentNo),
                         channelName(why.channel),
                         why.describe(),
                         Figures::none(),
                         {tr("Quarantined"), Tone::Warning},
                         session().cells().time(row.receivedAt, why.channel)}});
    }
    return rows;
}

} // namespace fenhao
