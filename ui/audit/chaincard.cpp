#include "ui/audit/chaincard.h"

#include "core/api/facets/reports.h"
#include "core/wording/auditstory.h"
#include "core/wording/figures.h"
#include "ui/widgets/decisiondialog.h"
#include "ui/widgets/jobbar.h"
#include "ui/widgets/parts.h"

#include <QLineEdit>

namespace fenhao {

using namespace std::chrono_literals;

ChainCard::ChainCard(SessionModel &session, QWidget *parent)
    : QFrame(parent)
    , m_session(session)
    , m_state(parts::named(parts::heading(tr("Checking the chain…")), "chainState"))
    , m_detail(parts::named(parts::paragraph(), "chainDetail"))
    , m_job(new JobBar)
    , m_verify(parts::named(new QPushButton(tr("Verify everything")), "verify"))
{
    setProperty("card", true);
    QPushButton *seal = parts::named(new QPushButton(tr("Check a seal…")), "checkSeal");
    m_detail->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QBoxLayout *texts = parts::column(nullptr, {}, 2);
    texts->addWidget(m_state);
    texts->addWidget(m_detail);
    QBoxLayout *row = parts::row(this, {14, 10, 14, 10});
    row->addLayout(texts, 1);
    row->addWidget(m_job);
    row->addWidget(seal);
    row->addWidget(m_verify);
    connect(seal, &QPushButton::clicked, this, &ChainCard::checkSeal);
    connect(m_verify, &QPushButton::clicked, this, &ChainCard::verifyEverything);
}

void ChainCard::refresh()
{
    if (m_faulty || m_job->isBusy() || !m_nextCheck.hasExpired() || m_checkedEntries == m_session.status().auditEntries)
        return;
    m_checkedEntries = m_session.status().auditEntries;
    m_nextCheck.setRemainingTime(30s);
    whenReady(m_session.workbench().ask(call::VerifyChain{}), this, [this](const Result<Verification> &chain) {
        showOutcome(
            chain,
            tr("Checked through entry %1. Each entry’s hash covers the one before it, the rules and the journal.")
                .arg(Figures::count(chain ? chain->auditEntries : 0)));
    });
}

void ChainCard::verifyEverything()
{
    m_verify->setEnabled(false);
    whenReady(m_job->follow(m_session.workbench().ask(call::Verify{}), tr("Verifying")), this,
              [this](const Result<Verification> &all) {
                  if (!m_job->isCancelled())
                      showOutcome(all, all ? AuditStory::of(*all) : QString());
                  m_job->finish();
                  m_verify->setEnabled(true);
              });
}

void ChainCard::checkSeal()
{
    auto *dialog = new DecisionDialog(
        {tr("Check a seal"), tr("Is the history as it was when the day closed?"),
         tr("Paste a seal that was kept elsewhere. To check the records that it covers as well, verify everything."),
         tr("Check")},
        this);
    QLineEdit *text = parts::named(new QLineEdit, "seal");
    dialog->setMinimumWidth(theme::scaled(660));
    dialog->addRow(tr("&Seal"), text);
    dialog->ask(
        [this, text] {
            const Result<Seal> seal = attempt([text] { return Seal::fromText(text->text()); });
            return seal ? m_session.workbench().ask(call::VerifyChain{{*seal}})
                        : Job<Verification>::finished(tl::unexpected(seal.error()));
        },
        [this](const Result<Verification> &check) {
            showOutcome(check, check->sealed.empty() ? QString()
                                                     : AuditStory::sealHolds(check->sealed.front(), m_session.zone()));
        });
}

void ChainCard::showOutcome(const Result<Verification> &outcome, const QString &whole)
{
    constexpr qsizetype kFaultsShown = 5;
    m_nextCheck.setRemainingTime(30s);
    m_faulty = !outcome || outcome->faultCount > 0;
    parts::setTone(m_state, m_faulty ? Tone::Bad : Tone::Good);
    if (!outcome) {
        m_state->setText(tr("✗ It could not be checked"));
        m_detail->setText(outcome.error().text);
    } else {
        m_state->setText(m_faulty ? tr("✗ Faults found: %1").arg(Figures::count(outcome->faultCount))
                                  : tr("✓ The chain is unbroken"));
        m_detail->setText(m_faulty ? outcome->faults.mid(0, kFaultsShown).join(u'\n') : whole);
    }
}

} // namespace fenhao
