#include "core/engine/decisions.h"

#include "core/store/workspace.h"

namespace fenhao::decisions {

void recheckNow(Workspace &workspace, const Key &key, const AuditStamp &act)
{
    const std::optional<KeyRow> before = workspace.keys().find(key.view());
    if (!before || before->outcome.awaited.empty())
        throw Failure(QCoreApplication::translate("Decisions", "It has settled in the meantime."), ErrorCode::Stale);
    if (workspace.configs().latest().channel(key.channel).recheck.askable(before->outcome.awaited).empty())
        throw Failure(
            QCoreApplication::translate("Decisions", "No recheck source is set for the side that it waits for."));
    KeyRow after = *before;
    after.progress.urgency = Urgency::ByHand;
    workspace.keys().replace(before, after);
    workspace.audit().append({act,
                              AuditAction::RecheckRequested,
                              "payment " + key.paymentNo,
                              {{"channel", key.channel}, {"refund_no", key.refundNo}}});
}

void setFeedPaused(Workspace &workspace, const std::string &feed, bool paused, const AuditStamp &act)
{
    if (workspace.configs().latest().feed(feed) == nullptr)
        throw Failure(QCoreApplication::translate("Decisions", "There is no feed named “%1”.").arg(toQString(feed)),
                      ErrorCode::NotFound);
    if (workspace.feeds().read(feed).paused == paused)
        return;
    workspace.feeds().setPaused(feed, paused);
    workspace.audit().append({act, paused ? AuditAction::FeedPaused : AuditAction::FeedResumed, "feed " + feed});
}

void dismissAlert(Workspace &workspace, std::int64_t alertId, const AuditStamp &act)
{
    for (const Alert &alert : workspace.alerts().standing()) {
        if (alert.id != alertId || alert.kind == AlertKind::Silence || alert.hidden)
            continue;
        if (alert.clearsItself())
            workspace.alerts().hide(alertId);
        else
            workspace.alerts().clear(alertId, act.at);
        workspace.audit().append({act,
                                  AuditAction::AlertDismissed,
                                  auditSubject("alert", alertId),
                                  {{"kind", std::string(nameOf(alert.kind))}, {"feed", alert.feed}}});
    }
}

} // namespace fenhao::decisions
