#include "ui/audit/auditpage.h"

#include "core/api/facets/reports.h"
#include "core/wording/auditstory.h"
#include "core/wording/keycells.h"
#include "ui/audit/chaincard.h"
#include "ui/audit/entrydetail.h"
#include "ui/widgets/parts.h"

namespace fenhao {

AuditPage::AuditPage(SessionModel &session)
    : DossierPage(session, {Place::Audit,
                            tr("Audit log"),
                            tr("Every decision, change of settings, import and export. Nothing in it is ever edited."),
                            {{tr("Entry"), 72, Column::Kind::Text, SortKey::Time},
                             {tr("When"), 92, Column::Kind::Text, SortKey::Time},
                             {tr("Who"), 96, Column::Kind::Text, SortKey::Actor},
                             {tr("What"), 150, Column::Kind::Text, SortKey::Verdict},
                             {tr("About"), 150, Column::Kind::Id, SortKey::Subject},
                             {tr("Note"), 0, Column::Kind::Text, SortKey::Note}},
                            {SortKey::Time, true},
                            tr("Filter by name, number or note")})
    , m_chain(new ChainCard(session))
{
    offer({{Focus::Usual, tr("By anyone")}, {Focus::Resolved, tr("By people")}});
    m_action = addChoice("action", tr("What"));
    m_action->addItem(tr("Any action"));
    for (const AuditAction action : allOf<AuditAction>())
        m_action->addItem(AuditStory::of(action));
    m_action->setMaxVisibleItems(20);
    QBoxLayout *row = parts::row();
    row->addWidget(m_chain);
    addAboveList(row);

    detail().addKind<AuditRef>([this](const AuditRef &own) {
        detail().fetch(this->session().workbench().ask(call::GetAuditEntry{own.id}), [this](const AuditEntry &entry) {
            Detail shown = EntryDetail::of(entry, this->session().zone());
            shown.copyLabel = tr("Copy seal");
            shown.copyText = toQString(entry.seal().toText());
            detail().display(std::move(shown));
        });
    });
}

void AuditPage::refresh()
{
    DossierPage::refresh();
    m_chain->refresh();
}

AuditFilter AuditPage::filter() const
{
    const Scope &scope = session().scope();
    AuditFilter filter{.channel = scope.channel, .onlyByPeople = focus() != Focus::Usual, .text = filterText()};
    if (scope.firstDay)
        filter.from = session().zone().toInstant(*scope.firstDay);
    if (scope.lastDay)
        filter.before = session().zone().toInstant(*scope.lastDay + std::chrono::days(1));
    if (m_action->currentIndex() > 0)
        filter.actions = {static_cast<AuditAction>(m_action->currentIndex() - 1)};
    if (filter.text.starts_with('#'))
        filter.text.replace(0, 1, "case ");
    return filter;
}

void AuditPage::load(const PageRequest &request, ListPageReady ready)
{
    deliver(session().workbench().ask(call::ListAuditEntries{filter(), request}), std::move(ready),
            [this](const AuditEntry &entry) {
                return ListRow{AuditRef{entry.id}, session().cells().of(entry)};
            });
}

std::optional<ListQuery> AuditPage::query() const
{
    return filter();
}

QString AuditPage::emptyText() const
{
    return tr("There are no such entries.");
}

} // namespace fenhao
