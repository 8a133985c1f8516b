#include "ui/dossier/dossierpage.h"

#include "core/api/facets/cases.h"
#include "core/api/facets/records.h"
#include "ui/dossier/answerdetail.h"
#include "ui/dossier/casedetail.h"
#include "ui/dossier/recorddetail.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QKeySequence>
#include <QPushButton>

namespace fenhao {

DossierPage::DossierPage(SessionModel &session, const Design &design)
    : ListPage(session, design)
    , m_recheck(detail().addAction(tr("Recheck now"), Qt::CTRL | Qt::Key_R))
    , m_cases(new CaseActions(session, &detail()))
{
    m_recheck->setObjectName(QStringLiteral("recheck"));
    m_cases->addButtons(detail().buttons());
    detail().buttons()->addWidget(parts::buttonFor(m_recheck));
    addKinds();
    offerActions();

    connect(m_recheck, &QAction::triggered, this, &DossierPage::recheck);
    connect(m_cases, &CaseActions::decided, &list(), &ListView::advanceWhenChosenLeaves);
    connect(&detail(), &DetailPane::contentChanged, this, &DossierPage::offerActions);
    connect(&detail(), &DetailPane::subjectChanged, this, [this] {
        m_dossier.reset();
        m_answering = false;
        m_incident.reset();
        m_quarantined.reset();
    });
}

void DossierPage::addKinds()
{
    DetailPane &pane = detail();
    pane.addKind<Key>([this](const Key &key) { showKey(key); });
    pane.addKind<LineRef>([this](const LineRef &line) { showKey(line.key); });
    pane.addKind<AnswerRef>([this](const AnswerRef &asked) { showAnswer(asked); });
    pane.addKind<IncidentRef>([this](const IncidentRef &incident) { showIncident(incident.id); });
    pane.addKind<CaseRef>([this](const CaseRef &row) {
        detail().fetch(session().workbench().ask(call::GetCaseDossier{row.id}),
                       [this](const Dossier &dossier) { showDossier(dossier); });
    });
    pane.addKind<QuarantineRef>([this](const QuarantineRef &own) {
        detail().fetch(session().workbench().ask(call::GetQuarantined{own.record}),
                       [this](const QuarantineRow &row) { showQuarantined(row); });
    });
    pane.addLink<AttachmentRef>([this](const AttachmentRef &attachment) { m_cases->saveAttachment(attachment); });
}

void DossierPage::showKey(const Key &key)
{
    detail().fetch(session().workbench().ask(call::GetDossier{key}),
                   [this](const Dossier &dossier) { showDossier(dossier); });
}

void DossierPage::showDossier(const Dossier &dossier)
{
    m_dossier = dossier;
    Detail shown = RecordDetail::of(dossier, session());
    shown.copyLabel = tr("Copy number");
    shown.copyText = dossier.key ? shown.title : QString();
    detail().display(std::move(shown));
}

void DossierPage::showAnswer(const AnswerRef &asked)
{
    detail().fetch(session().workbench().ask(call::GetDossier{asked.key}),
                   [this, spoken = asked.language](const Dossier &dossier) {
                       m_answering = true;
                       if (!dossier.key) {
                           showDossier(dossier);
                           return;
                       }
                       m_dossier = dossier;
                       Detail shown = AnswerDetail::of(dossier, spoken, session());
                       shown.copyLabel = tr("Copy reply");
                       shown.copyText = AnswerDetail::cardOf(dossier, session()).reply(spoken);
                       detail().display(std::move(shown));
                   });
}

void DossierPage::showIncident(std::int64_t id)
{
    const Incident *incident = session().incidentOf(id);
    m_incident = incident != nullptr ? std::optional(*incident) : std::nullopt;
    detail().display(CaseDetail::of(m_incident, session()));
}

void DossierPage::showQuarantined(const QuarantineRow &row)
{
    detail().fetch(session().workbench().ask(call::Find{{toQString(row.rejection.paymentNo)}}),
                   [this, row](const Hits &hits) {
                       m_quarantined = row;
                       Detail shown = RecordDetail::of(row, hits, session().zone(row.rejection.channel));
                       shown.copyLabel = tr("Copy record");
                       shown.copyText = toQString(row.raw);
                       detail().display(std::move(shown));
                   });
}

void DossierPage::offerActions()
{
    m_cases->offer(m_dossier, m_answering);
    const SideSet awaited = m_dossier && m_dossier->key ? m_dossier->key->outcome.awaited : SideSet();
    m_recheck->setVisible(!awaited.empty() && session().status().may(Right::Serve));
    if (awaited.empty())
        return;
    const bool askable = !m_dossier->channel.recheck.askable(awaited).empty();
    m_recheck->setEnabled(askable);
    m_recheck->setToolTip(askable ? tr("Ask ahead of the queue, without using an attempt (%1)")
                                        .arg(m_recheck->shortcut().toString(QKeySequence::NativeText))
                                  : tr("This channel has no recheck source. Add one in Settings."));
}

void DossierPage::recheck()
{
    if (m_dossier && m_dossier->key)
        session().decide(session().workbench().ask(call::RecheckNow{m_dossier->key->key}),
                         tr("Asking now. The answer will be in the timeline."));
}

} // namespace fenhao
