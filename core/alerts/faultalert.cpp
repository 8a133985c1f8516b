#include "core/alerts/faultalert.h"

#include "core/store/workspace.h"

namespace fenhao {

void reportFault(Workspace &workspace, Alert alert, const QString &fault, Instant now)
{
    if (workspace.alerts().find(alert).value_or(Alert()).detail == fault)
        return;
    alert.raisedAt = now;
    alert.detail = fault;
    workspace.write([&] {
        const std::optional<Alert> standing = workspace.alerts().find(alert);
        if (standing && fault.isEmpty())
            workspace.alerts().clear(standing->id, now);
        else if (standing)
            workspace.alerts().restate(standing->id, standing->count, fault);
        else if (!fault.isEmpty())
            workspace.alerts().raise(alert);
    });
}

} // namespace fenhao
