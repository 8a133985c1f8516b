#include "ui/window/demofaultbutton.h"

#include "ui/theme/theme.h"
#include "ui/widgets/sessionmodel.h"

#include <QAction>
#include <QMenu>

namespace fenhao {

DemoFaultButton::DemoFaultButton(Demo &demo, SessionModel &session, QWidget *parent)
    : QPushButton(theme::icon(QStringLiteral("incident"), Tone::Accent), tr("Set off an incident"), parent)
    , m_demo(demo)
    , m_session(session)
{
    setObjectName(QStringLiteral("setOffIncident"));
    setMenu(new QMenu(this));
    addFault(DemoFault::LateChannel, tr("Alipay runs ten minutes late"),
             tr("Alipay’s callbacks are held back. Watch the pool grow and rechecks settle it, with no case opened."));
    addFault(DemoFault::ShardWithoutFee, tr("A WeChat Pay shard sends no fee"),
             tr("One WeChat Pay callback in ten now lacks its fee. Watch Quarantine, and then Rechecks."));
    addFault(DemoFault::ExtraFen, tr("WeChat Pay keeps one extra fen on every order"),
             tr("Each extra fen is forgiven, and added up. One fee-drift case opens within a minute."));
    addFault(DemoFault::WrongRate, tr("Alipay charges the wrong fee rate"),
             tr("Its fees are now 0.60 % instead of 0.55 %. In about two minutes, the cases gather under Incidents."));
    addFault(DemoFault::Burst, tr("A burst of 20,000 orders overflows the pool"),
             tr("Only 5,000 fit in memory. Watch the rest spill to disk in Pending, and all of them match."));
}

void DemoFaultButton::addFault(DemoFault fault, const QString &title, const QString &whatToWatch)
{
    QAction *action = menu()->addAction(title);
    action->setObjectName(toQString(nameOf(fault)));
    action->setCheckable(fault != DemoFault::Burst);
    action->setChecked(m_demo.isActive(fault));
    connect(action, &QAction::triggered, this, [=, this](bool checked) {
        const bool active = checked || !action->isCheckable();
        m_demo.setFault(fault, active);
        emit m_session.message(active ? whatToWatch : tr("The incident is over."));
    });
}

} // namespace fenhao
