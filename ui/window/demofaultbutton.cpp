#include "ui/window/demofaultbutton.h"

#include "core/demo/demo.h"
#include "ui/theme/theme.h"
#include "ui/widgets/sessionmodel.h"

#include <QMenu>

namespace fenhao {

IncidentButton::IncidentButton(Demo &demo, Monitor &monitor, QWidget *parent)
    : QPushButton(theme::icon(QStringLiteral("incident"), Tone::Accent), tr("Set off an incident"), parent)
    , m_demo(demo)
    , m_monitor(monitor)
{
    setObjectName(QStringLiteral("setOffIncident"));
    setMenu(new QMenu(this));
    addIncident(
        Incident::LateChannel, tr("alipay runs ten minutes late"),
        tr("alipay’s callbacks are held back. Watch the pool grow and rechecks settle it, with no case opened."));
    addIncident(Incident::ShardWithoutFee, tr("A wechat shard sends no fee"),
                tr("One wechat callback in ten now lacks its fee. Watch Quarantine, and then Rechecks."));
    addIncident(Incident::ExtraFen, tr("wechat keeps one extra fen on every order"),
                tr("Each extra fen is forgiven, and added up. One fee-drift case opens within a minute."));
    addIncident(
        Incident::WrongRate, tr("alipay charges the wrong fee rate"),
        tr("Its fees are now 0.60 % instead of 0.55 %. In about two minutes, the cases gather under Incidents."));
    addIncident(Incident::Burst, tr("A burst of 20,000 orders overflows the pool"),
                tr("Only 5,000 fit in memory. Watch the rest spill to disk in Pending, and all of them match."));
}

void IncidentButton::addIncident(Incident incident, const QString &title, const QString &whatToWatch)
{
    QAction *action = menu()->addAction(title);
    action->setObjectName(toQString(nameOf(incident)));
    action->setCheckable(incident != Incident::Burst);
    action->setChecked(m_demo.isActive(incident));
    connect(action, &QAction::triggered, this, [=, this](bool checked) {
        const bool active = checked || !action->isCheckable();
        m_demo.setIncident(incident, active);
        emit m_monitor.message(active ? whatToWatch : tr("The incident is over."));
    });
}

} // namespace fenhao
