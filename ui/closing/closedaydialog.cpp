#include "ui/closing/closedaydialog.h"

#include "core/base/timetext.h"
#include "ui/closing/daycloser.h"
#include "ui/widgets/parts.h"

#include <QDialogButtonBox>
#include <QScreen>
#include <QSize>

namespace fenhao {

CloseDayDialog::CloseDayDialog(SessionModel &session, const std::set<DayKey> &days, QWidget *parent)
    : QDialog(parent)
    , m_closer(new DayCloser(session))
{
    setWindowTitle(tr("Compare and close"));
    setAttribute(Qt::WA_DeleteOnClose);
    QPushButton *confirm = parts::named(parts::primaryButton({}), "confirm");
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Cancel)->setText(tr("Not now"));
    buttons->addButton(confirm, QDialogButtonBox::AcceptRole);
    QBoxLayout *column = parts::column(this, {20, 18, 20, 16}, 12);
    column->addWidget(parts::heading(tr("All channels of %1").arg(toQString(formatDay(days.begin()->day))), 115));
    column->addWidget(m_closer, 1);
    column->addWidget(buttons);
    resize(QSize(theme::scaled(940), theme::scaled(540)).boundedTo(screen()->availableSize()));

    connect(buttons, &QDialogButtonBox::accepted, m_closer, &DayCloser::closeDays);
    connect(buttons, &QDialogButtonBox::rejected, this, &CloseDayDialog::reject);
    connect(m_closer, &DayCloser::closed, this, &QDialog::accept);
    connect(m_closer, &DayCloser::changed, this, [this, confirm] {
        confirm->setText(m_closer->closingText());
        confirm->setEnabled(m_closer->canClose());
    });
    m_closer->compare(days);
}

void CloseDayDialog::reject()
{
    if (!m_closer->cancel())
        QDialog::reject();
}

} // namespace fenhao
