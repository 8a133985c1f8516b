#include "core/host/workspacelocation.h"

#include "core/engine/migration.h"
#include "core/evidence/backup.h"
#include "core/evidence/bundlefile.h"
#include "core/evidence/bundlereader.h"
#include "core/store/schema.h"

namespace fenhao {

WorkspaceLocation::WorkspaceLocation(QString path)
    : m_path(std::move(path))
{}

WorkspaceLocation::~WorkspaceLocation() = default;

QString WorkspaceLocation::workspacePath()
{
    const std::scoped_lock lock(m_mutex);
    if (!m_migrated && !m_backup && isBackupFile(m_path))
        m_backup = std::make_unique<OpenBackup>(m_path, operatorAct());
    if (m_backup)
        return m_backup->workspacePath();
    if (!bundle::isAt(m_path)) {
        if (!m_migrated)
            migrateWorkspace(m_path, operatorAct());
        m_migrated = true;
        return m_path;
    }
    if (!m_bundle)
        m_bundle = std::make_unique<OpenBundle>(m_path);
    return m_bundle->workspacePath();
}

void WorkspaceLocation::release()
{
    const std::scoped_lock lock(m_mutex);
    m_bundle.reset();
    m_backup.reset();
}

} // namespace fenhao
