#pragma once

#include <QStringList>

namespace fenhao {

class Workspace;

/// Holds the cases, their decisions and attachments, and the operators against the audit log, and names what differs.
/// Inside a transaction.
QStringList verifyCases(Workspace &workspace);

} // namespace fenhao
