#include "ui/widgets/withdrawaldialog.h"

#include "core/api/facets/imports.h"
#include "core/base/timetext.h"
#include "core/wording/daystory.h"
#include "core/wording/effectstory.h"
#include "core/wording/figures.h"
#include "ui/widgets/jobbar.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVariant>

namespace fenhao {

WithdrawalDialog::WithdrawalDialog(SessionModel &session, const Words &words, QWidget *parent)
    : DecisionDialog(words, parent)
    , m_session(session)
    , m_verb(words.confirm)
    , m_job(new JobBar)
    , m_effect(parts::named(parts::paragraph({}, Tone::Text), "effect"))
    , m_remark(parts::named(parts::paragraph(), "remark"))
{
    setMinimumWidth(theme::scaled(600));
    m_effect->setAlignment(Qt::AlignTop);
    m_effect->setContentsMargins(0, theme::scaled(7), 0, 0); // align the text with its label
    m_effect->setMinimumHeight(5 * m_effect->fontMetrics().lineSpacing());
}

WithdrawalDialog::WithdrawalDialog(SessionModel &session, const DayRow &day, const QString &heading, QWidget *parent)
    : WithdrawalDialog(session,
                       {tr("Withdraw a file"), heading,
                        tr("Verdicts, totals and days become those of a workspace that never had the file. It can be "
                           "imported again."),
                        tr("Withdraw")},
                       parent)
{
    m_file = parts::named(new QComboBox, "file");
    m_file->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    // The latest comes first, as a mistake is usually noticed at once.
    std::map<std::int64_t, QString, std::greater<>> files;
    for (const Side side : allOf<Side>()) {
        for (const ImportRow &file : day.files[side]) {
            const QString text =
                side == Side::Channel ? tr("The bill: %1 (imported at %2)") : tr("Our export: %1 (imported at %2)");
            files[file.id] =
                file.path.isEmpty()
                    ? DayStory::of(file)
                    : text.arg(QFileInfo(file.path).fileName(),
                               Figures::time(file.act.at, session.zone(day.key.channel), session.status().now));
        }
    }
    for (const auto &[id, text] : files) {
        m_file->addItem(text, QVariant::fromValue(id));
        if (session.status().proposalFor({WithdrawalKind::File, id}))
            m_file->setCurrentIndex(m_file->count() - 1);
    }
    addRow(tr("&File"), m_file);
    connect(m_file, &QComboBox::currentIndexChanged, this, &WithdrawalDialog::tryOut);
    finishLayout();
}

WithdrawalDialog::WithdrawalDialog(SessionModel &session, const ImportRow &file, QWidget *parent)
    : WithdrawalDialog(session,
                       {tr("Withdraw a file"), QFileInfo(file.path).fileName(),
                        tr("The funds become those of a workspace that never had the file. It can be imported again."),
                        tr("Withdraw")},
                       parent)
{
    m_source = {WithdrawalKind::File, file.id};
    finishLayout();
}

WithdrawalDialog::WithdrawalDialog(SessionModel &session, const std::string &feed, QWidget *parent)
    : WithdrawalDialog(session,
                       {tr("Read a feed again"), toQString(feed),
                        tr("Its stored records are read under the present settings. Each that then reads otherwise is "
                           "withdrawn, and filed as it now reads."),
                        tr("Read again")},
                       parent)
{
    m_source = {WithdrawalKind::Reread, 0, feed};
    const WithdrawalSource proposed = session.status().proposalFor(m_source).value_or(Withdrawal()).source;
    const auto addTime = [this](const QString &label, const char *name, const QString &hint,
                                std::optional<Instant> time) {
        QLineEdit *edit =
            parts::named(new QLineEdit(time ? Figures::dateAndTime(*time, m_session.zone()) : QString()), name);
        edit->setPlaceholderText(hint);
        edit->setReadOnly(m_session.status().proposalFor(m_source).has_value());
        addRow(label, edit);
        connect(edit, &QLineEdit::textEdited, this, &WithdrawalDialog::tryOut);
        return edit;
    };
    m_from = addTime(tr("Received &from"), "from", tr("Its first record, or such as 2026-11-11 14:00"), proposed.from);
    m_to = addTime(tr("Received up &to"), "to", tr("Its last record"), proposed.to);
    finishLayout();
}

void WithdrawalDialog::finishLayout()
{
    addRow(tr("Effect"), m_effect);
    addRow({}, m_job);
    addRow({}, m_remark);
    m_note = addNote(tr("Why, for the audit log"));
    m_reject = parts::named(addSideButton(tr("Reject")), "rejectWithdrawal");
    connect(m_reject, &QPushButton::clicked, this, &WithdrawalDialog::rejectProposal);
    tryOut();
    ask(
        [this] {
            Workbench &workbench = m_session.workbench();
            const Job<Withdrawn> done = m_proposal ? workbench.ask(call::ApproveWithdrawal{m_proposal->id})
                                                   : workbench.ask(call::Withdraw{m_source, m_note->toPlainText()});
            whenReady(m_job->follow(done, tr("Going through the records")), this,
                      [this](const Result<Withdrawn> &) { m_job->finish(); });
            return done;
        },
        [&session = m_session](const Result<Withdrawn> &done) {
            emit session.message(EffectStory::of(done->withdrawal));
        });
}

WithdrawalSource WithdrawalDialog::typedSource() const
{
    if (m_file != nullptr)
        return {WithdrawalKind::File, m_file->currentData().value<std::int64_t>()};
    if (m_from == nullptr)
        return m_source;
    return EffectStory::stretchOf(m_source.feed, m_from->text(), m_to->text(), m_session.zone());
}

void WithdrawalDialog::tryOut()
{
    const int generation = ++m_generation;
    m_job->cancel();
    m_job->finish();
    m_effect->clear();
    setConfirmEnabled(false);
    setRowShown(m_remark, false);
    const Result<WithdrawalSource> typed = attempt([this] { return typedSource(); });
    if (!typed) {
        showEffect(tl::unexpected(typed.error()));
        return;
    }
    m_proposal = m_session.status().proposalFor(*typed);
    m_source = m_proposal ? m_proposal->source : *typed;
    m_reject->setVisible(m_proposal.has_value());
    whenReady(m_job->follow(m_session.workbench().ask(call::TryWithdrawal{m_source}), tr("Working out the effect")),
              this, [this, generation](const Result<Effect> &effect) {
                  if (generation == m_generation)
                      showEffect(effect);
              });
}

void WithdrawalDialog::showEffect(const Result<Effect> &effect)
{
    m_job->finish();
    const WorkspaceStatus &status = m_session.status();
    const QString obstacle = effect ? EffectStory::obstacleTo(m_source, *effect) : effect.error().text;
    const bool proposes = effect && !m_proposal && needsApproval(*effect, status.config.cases);
    const bool isOwn = m_proposal && m_proposal->made.actor == status.operatorName();
    QString remark = obstacle;
    if (remark.isEmpty() && m_proposal)
        remark = tr("%1 has proposed this, and it awaits a second person. Note: %2")
                     .arg(m_proposal->made.actor, m_proposal->note);
    else if (remark.isEmpty() && proposes)
        remark = tr("This is above the limit, so it takes effect only once a second person approves it.");

    m_effect->setText(effect ? EffectStory::ofWithdrawal(m_source, *effect).join(u'\n') : Figures::none());
    m_remark->setText(remark);
    parts::setTone(m_remark, obstacle.isEmpty() ? Tone::Warning : Tone::Bad);
    setRowShown(m_remark, !remark.isEmpty());
    setConfirmText(m_proposal ? tr("Approve") : (proposes ? tr("Propose") : m_verb));
    setConfirmEnabled(obstacle.isEmpty() && !isOwn);
}

void WithdrawalDialog::rejectProposal()
{
    m_session.decide(m_session.workbench().ask(call::RejectWithdrawal{m_proposal.value().id, m_note->toPlainText()}),
                     tr("The proposal is rejected."));
    reject();
}

} // namespace fenhao
