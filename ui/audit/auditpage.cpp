#include "ui/audit/auditpage.h"

#include "core/wording/auditstory.h"
#include "ui/audit/chaincard.h"
#include "ui/lists/keycells.h"
#include "ui/widgets/parts.h"

namespace fenhao {

AuditPage::AuditPage(SessionModel &session)
    : ListPage(session, {Place::Audit,
                         tr("Audit log"),
                         tr("Every decision, change of settings, import and export. Nothing in it is ever edited."),
                         {{tr("Entry"), 72, Column::Kind::Text, SortKey::Time},
                          {tr("When"), 92},
                          {tr("Who"), 96},
                          {tr("What"), 150},
                          {tr("About"), 150, Column::Kind::Id},
                          {tr("Note"), 0}},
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
}

void AuditPage::refresh()
{
    ListPage::refresh();
    m_chain->refresh();
}

void AuditPage::load(Workbench &workbench, const PageRequest &request, ListPageReady ready)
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
    deliver(workbench.auditEntries(filter, request), std::move(ready),
            [this](const AuditEntry &entry) { return toListRow(entry); });
}

QString AuditPage::emptyText() const
{
    return tr("There are no such entries.");
}

ListRow AuditPage::toListRow(const AuditEntry &entry) const
{
    return {AuditRef{entry.id},
            {{QString::number(entry.id), Tone::Muted},
             KeyCells::time(session(), entry.act.at),
             {AuditStory::actorOf(entry), entry.act.actor.isEmpty() ? Tone::Muted : Tone::Text},
             AuditStory::of(entry.action),
             AuditStory::subjectOf(entry),
             entry.text("note").simplified()}};
}

} // namespace fenhao
