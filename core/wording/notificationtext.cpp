#include "core/wording/notificationtext.h"

#include "core/wording/figures.h"

namespace fenhao {

QString NotificationText::of(const Notification &notification)
{
    const QString actor = notification.actor.isEmpty() ? tr("An automatic rule") : notification.actor;
    const QString first = QString::number(notification.caseId);
    const QString cases = notification.cases == 1
                              ? tr("case #%1").arg(first)
                              : tr("%1 cases, the first of them #%2").arg(Figures::count(notification.cases), first);
    switch (notification.kind) {
    case Notification::Kind::Assigned: return tr("%1 has assigned you %2.").arg(actor, cases);
    case Notification::Kind::Mentioned: return tr("%1 has mentioned you in %2.").arg(actor, cases);
    case Notification::Kind::ToApprove: break;
    }
    return notification.cases == 0 ? tr("%1 has proposed something that needs a second person.").arg(actor)
                                   : tr("%1 needs a second person for %2.").arg(actor, cases);
}

} // namespace fenhao
