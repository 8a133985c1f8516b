#include "ui/dossier/resolvedialog.h"

#include "core/wording/casestory.h"
#include "core/wording/figures.h"
#include "core/wording/terms.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace fenhao {

using namespace std::chrono_literals;

ResolveDialog::ResolveDialog(const CaseSelection &selection, const QString &story, CasePolicy policy, QWidget *parent)
    : DecisionDialog(wordsFor(selection, story), parent)
    , m_selection(selection)
    , m_policy(std::move(policy))
    , m_reason(parts::named(new QComboBox, "reason"))
    , m_within(parts::named(new QComboBox, "within"))
    , m_refundNo(parts::named(new QLineEdit, "refundNo"))
    , m_consequence(parts::named(parts::paragraph(), "consequence"))
{
    for (const Reason reason : selection.reasons)
        m_reason->addItem(Terms::of(reason), static_cast<int>(reason));
    m_reason->setMaxVisibleItems(m_reason->count());
    offerDeadlines();
    m_refundNo->setPlaceholderText(tr("Needed only for an earlier refund of another amount"));
    m_consequence->setMinimumHeight(3 * m_consequence->fontMetrics().lineSpacing() + 6);
    m_consequence->setAlignment(Qt::AlignTop);
    addRow(tr("&Reason"), m_reason);
    addRow(tr("&Within"), m_within);
    addRow(tr("Re&fund no."), m_refundNo);
    m_note = addNote();
    addRow({}, m_consequence);
    connect(m_reason, &QComboBox::currentIndexChanged, this, &ResolveDialog::explainReason);
    explainReason();
}

DecisionDialog::Words ResolveDialog::wordsFor(const CaseSelection &selection, const QString &story)
{
    const QString atRisk = Figures::money(selection.totals.atRisk);
    if (selection.cases.size() == 1)
        return {tr("Resolve case #%1").arg(selection.cases.front().id),
                tr("Case #%1 · %2 at risk").arg(QString::number(selection.cases.front().id), atRisk), story,
                tr("Resolve")};
    const QString count = Figures::count(selection.totals.cases);
    return {tr("Resolve %1 cases").arg(count), tr("%1 cases · %2 at risk").arg(count, atRisk),
            Terms::sentences({story, CaseStory::of(selection.totals), tr("They can all be reopened in one step.")}),
            tr("Resolve")};
}

void ResolveDialog::offerDeadlines()
{
    const Duration usual = std::min(m_policy.followUp, kLongestPromise);
    for (const Duration within : std::set<Duration>{1h, 4h, 24h, 48h, 72h, 168h, usual})
        m_within->addItem(Figures::duration(within), qlonglong{within.count()});
    m_within->setCurrentIndex(m_within->findData(qlonglong{usual.count()}));
}

Resolution ResolveDialog::resolution() const
{
    return {m_selection.cases, static_cast<Reason>(m_reason->currentData().toInt()), m_note->toPlainText(),
            Duration(m_within->currentData().toLongLong()), m_refundNo->text().remove(u'`').trimmed().toStdString()};
}

void ResolveDialog::explainReason()
{
    const auto reason = static_cast<Reason>(m_reason->currentData().toInt());
    const bool proposed = needsApproval(reason, m_selection.totals, m_policy);
    setRowShown(m_within, promisesRecord(reason));
    setRowShown(m_refundNo, reason == Reason::Refunded && m_selection.cases.size() == 1);
    setConfirmText(proposed ? tr("Send for approval") : tr("Resolve"));
    m_note->setPlaceholderText(needsNote(reason, m_selection.totals)
                                   ? tr("Needed for this reason: what was done, and where the proof is")
                                   : tr("Optional"));

    QString effect = tr("Any difference stays in the totals until new records settle it.");
    if (promisesRecord(reason))
        effect = tr("It reopens unless %1 comes in time.").arg(CaseStory::promisedRecord(reason));
    else if (movesMoney(reason))
        effect = tr("If the facts change, it reopens so that someone can reverse this.");
    m_consequence->setText(Terms::sentences({proposed ? tr("This needs a second person’s approval.") : QString(),
                                             tr("Fenhao records the decision and moves no money."), effect}));
}

} // namespace fenhao
