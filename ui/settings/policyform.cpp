#include "ui/settings/policyform.h"

#include "core/config/config.h"
#include "core/wording/typedtext.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>

namespace fenhao {
namespace {

constexpr Duration kTenThousandthOfAnHour(360);

QString hoursText(Duration duration)
{
    const QString text = toQString(formatTolerance(duration / kTenThousandthOfAnHour));
    return text.endsWith(u".00") ? text.chopped(3) : text;
}

} // namespace

PolicyForm::PolicyForm(QWidget *parent)
    : QWidget(parent)
    , m_form(parts::layout<QFormLayout>(this, {}, 6))
    , m_due(addEdit("caseDue", tr("A case is due"), tr("hours after it opens")))
    , m_followUp(addEdit("followUp", tr("A promised record"), tr("hours that a refund or a repair may take to show")))
    , m_split(addBox("splitPayments", tr("Orders may be paid in parts, so two equal payments are no finding")))
    , m_approval(addBox("approval", tr("A second person approves write-offs, forced links and large decisions")))
    , m_above(addEdit("approvalAbove", tr("Large is above"),
                      tr("at risk in any one currency, in all of a decision’s cases together")))
    , m_closeApproval(addBox("closeApproval", tr("A second person approves each close of a day")))
{
    m_form->setHorizontalSpacing(12);
    m_above->setEnabled(false);
    connect(m_approval, &QCheckBox::toggled, m_above, &QWidget::setEnabled);
}

QLineEdit *PolicyForm::addEdit(const char *name, const QString &label, const QString &unit)
{
    QLineEdit *edit = parts::named(new QLineEdit, name, label);
    edit->setFixedWidth(theme::scaled(150));
    QBoxLayout *row = parts::row();
    row->addWidget(edit);
    row->addWidget(parts::label(unit, Tone::Muted), 1);
    QLabel *caption = parts::label(label);
    caption->setMinimumWidth(theme::scaled(150));
    m_form->addRow(caption, row);
    connect(edit, &QLineEdit::textEdited, this, &PolicyForm::edited);
    return edit;
}

QCheckBox *PolicyForm::addBox(const char *name, const QString &text)
{
    QCheckBox *box = parts::named(new QCheckBox(text), name);
    m_form->addRow(parts::label(), box);
    connect(box, &QCheckBox::clicked, this, &PolicyForm::edited);
    return box;
}

void PolicyForm::setPolicy(const CasePolicy &policy)
{
    m_original = policy;
    m_due->setText(hoursText(policy.due));
    m_followUp->setText(hoursText(policy.followUp));
    m_split->setChecked(policy.splitPayments);
    m_approval->setChecked(policy.approval);
    m_closeApproval->setChecked(policy.closeApproval);
    m_above->setText(toQString(formatTolerance(policy.approvalAbove)));
}

Result<CasePolicy> PolicyForm::policy() const
{
    // Hours are shown rounded, so a field that was not edited keeps its exact original value.
    const auto duration = [](const QLineEdit *edit, Duration original) {
        return edit->text() == hoursText(original)
                   ? original
                   : kTenThousandthOfAnHour *
                         static_cast<std::int64_t>(std::min<Minor>(scaledOf(edit), 1'000'000'000'000));
    };
    return attempt([&] {
        return CasePolicy{duration(m_due, m_original.due),
                          duration(m_followUp, m_original.followUp),
                          m_split->isChecked(),
                          m_approval->isChecked(),
                          scaledOf(m_above),
                          m_closeApproval->isChecked(),
                          {}};
    });
}

Minor PolicyForm::scaledOf(const QLineEdit *edit)
{
    const std::optional<Minor> scaled = parseTypedAmount(edit->text());
    if (!scaled)
        throw Failure(tr("%1: “%2” is not a number that fits here").arg(edit->accessibleName(), edit->text()));
    return *scaled;
}

} // namespace fenhao
