#pragma once

#include "core/api/workspaces.h"
#include "ui/widgets/sessionmodel.h"

#include <QWidget>

namespace fenhao {

/// Bundles, archives and backups.
class EvidenceDialogs
{
    Q_DECLARE_TR_FUNCTIONS(EvidenceDialogs)

public:
    static void bundle(SessionModel &session, Day day, QWidget *parent);
    static void archive(SessionModel &session, Day day, QWidget *parent);
    static void findArchive(SessionModel &session, Day day, const QString &lastPath, QWidget *parent);
    static void backUp(SessionModel &session, QWidget *parent);
    /// `restored` gets the new workspace's path.
    static void restore(Workspaces &workspaces, QWidget *parent, const std::function<void(const QString &)> &restored);

private:
    static QString nameFor(const SessionModel &session, const QString &rest);
};

} // namespace fenhao
