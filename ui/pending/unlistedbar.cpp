#include "ui/pending/unlistedbar.h"

#include "core/api/facets/records.h"
#include "core/wording/figures.h"
#include "ui/widgets/jobbar.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/sessionmodel.h"

namespace fenhao {

UnlistedBar::UnlistedBar(SessionModel &session)
    : m_session(session)
    , m_text(parts::named(parts::paragraph({}, Tone::Text), "unlisted"))
    , m_list(parts::named(new QPushButton(tr("List them all")), "listAll"))
    , m_job(new JobBar)
{
    m_list->setToolTip(tr("Each million takes about half a minute and 300 MB of disk."));
    QHBoxLayout *row = parts::row();
    row->addWidget(m_text, 1);
    row->addWidget(m_list);
    QVBoxLayout *column = parts::column(this, {10, 2, 10, 6});
    column->addLayout(row);
    column->addWidget(m_job);
    connect(m_list, &QPushButton::clicked, this, &UnlistedBar::listAll);
    hide();
}

void UnlistedBar::refresh()
{
    whenReady(m_session.workbench().ask(call::CountUnlistedKeys{m_session.scope()}), this,
              [this](const Result<std::int64_t> &keys) {
                  m_text->setText(tr("More are waiting than this list shows: %1. They are in every total and report, "
                                     "and a search by number finds them.")
                                      .arg(Figures::count(keys.value_or(0))));
                  m_list->setVisible(m_session.status().may(Right::Reconcile) && !m_job->isBusy());
                  setVisible(keys.value_or(0) > 0);
              });
}

void UnlistedBar::listAll()
{
    m_list->hide();
    whenReady(m_job->follow(m_session.workbench().ask(call::ListAllKeys{m_session.scope().channel}), tr("Listing")),
              this, [this](const Result<void> &listed) {
                  if (!listed && !m_job->isCancelled())
                      emit m_session.message(listed.error().text);
                  m_job->finish();
                  refresh();
              });
}

} // namespace fenhao
