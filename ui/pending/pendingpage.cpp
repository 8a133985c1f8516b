#include "ui/pending/pendingpage.h"

#include "core/api/facets/records.h"
#include "core/wording/figures.h"
#include "core/wording/keycells.h"
#include "core/wording/terms.h"
#include "ui/pending/unlistedbar.h"

#include <QComboBox>

namespace fenhao {
namespace {

constexpr std::array<SideSet, 4> kAwaited{SideSet(), SideSet{Side::Channel}, SideSet{Side::Business}, kBothSides};

} // namespace

PendingPage::PendingPage(SessionModel &session)
    : DossierPage(session,
                  {Place::Pending,
                   tr("Pending"),
                   tr("Waiting for the other side. Late is not wrong, so none of this counts as a difference."),
                   {Column::number(),
                    Column::channel(),
                    Column{tr("Amount"), 96, Column::Kind::Number, SortKey::AtRisk}.summed(),
                    {tr("Waiting for"), 0, Column::Kind::Text, SortKey::Awaited},
                    {tr("Age"), 76, Column::Kind::Number, SortKey::Time, true},
                    {tr("Time left"), 106, Column::Kind::Number, SortKey::Due},
                    {tr("Tier"), 76, Column::Kind::Text, SortKey::Id}},
                   {SortKey::Time, false},
                   tr("Filter by number")})
    , m_unlisted(new UnlistedBar(session))
{
    offer({{Focus::Usual, tr("The whole pool")},
           {Focus::Waiting, tr("Not yet overdue")},
           {Focus::Unconfirmed, tr("Unconfirmed orders")}});
    m_awaited = addChoice("awaited", tr("Waiting for"));
    m_awaited->addItems(
        {tr("Waiting for anything"), tr("Waiting for the channel"), tr("Waiting for our books"), tr("Sides disagree")});
    addBelowFilter(m_unlisted);
}

void PendingPage::refresh()
{
    DossierPage::refresh();
    m_unlisted->refresh();
}

KeyFilter PendingPage::filter() const
{
    KeyFilter filter{.scope = session().scope(),
                     .stages = {Stage::Waiting},
                     .awaited = kAwaited.at(static_cast<std::size_t>(m_awaited->currentIndex())),
                     .text = filterText()};
    if (focus() == Focus::Usual)
        filter.stages.insert(Stage::Rechecking);
    if (focus() == Focus::Unconfirmed) {
        filter.stages = {Stage::Settled};
        filter.onlyUnconfirmed = true;
    }
    return filter;
}

void PendingPage::load(const PageRequest &request, ListPageReady ready)
{
    deliver(session().workbench().ask(call::ListKeys{filter(), request}), std::move(ready), [this](const KeyRow &row) {
        return ListRow{row.key, session().cells().of(KeyListKind::Pending, row)};
    });
}

std::optional<ListQuery> PendingPage::query() const
{
    return KeyList{KeyListKind::Pending, filter()};
}

QString PendingPage::emptyText() const
{
    return unlessNoData(focus() == Focus::Unconfirmed ? tr("No order is unconfirmed.") : tr("Nothing is waiting."));
}

} // namespace fenhao
