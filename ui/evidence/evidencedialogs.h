#pragma once

#include "ui/widgets/sessionmodel.h"

namespace fenhao {

/// Bundles, archives and backups.
class EvidenceDialogs
{
    Q_DECLARE_TR_FUNCTIONS(EvidenceDialogs)

public:
    static void bundle(Monitor &monitor, Day day, QWidget *parent);
    static void archive(Monitor &monitor, Day day, QWidget *parent);
    static void findArchive(Monitor &monitor, Day day, const QString &lastPath, QWidget *parent);
    static void backUp(Monitor &monitor, QWidget *parent);
    /// `restored` gets the new workspace's path.
    static void restore(QWidget *parent, const std::function<void(const QString &)> &restored);

private:
    static QString nameFor(const Monitor &monitor, const QString &rest);
};

} // namespace fenhao
