#include "core/server/keptuploads.h"

#include <QFileInfo>

#include <filesystem>

namespace fenhao {

namespace {

constexpr std::chrono::minutes kKeptFor(15);

bool link(const QString &existing, const QString &path)
{
    std::error_code error;
    std::filesystem::create_hard_link(QFileInfo(existing).filesystemFilePath(), QFileInfo(path).filesystemFilePath(),
                                      error);
    return !error;
}

} // namespace

void KeptUploads::keep(const Name &name, const QString &path)
{
    constexpr std::size_t kMostKept = 1000;
    if (m_kept.size() == kMostKept || m_kept.contains(name))
        return;
    if (!m_folder)
        m_folder.emplace();
    if (const QString own = m_folder->filePath(QString::number(++m_made));
        m_folder->error().isEmpty() && link(path, own))
        m_kept[name] = {own, kKeptFor};
}

bool KeptUploads::copyTo(const Name &name, const QString &path)
{
    const auto found = m_kept.find(name);
    if (found == m_kept.end())
        return false;
    found->second.wanted.setRemainingTime(kKeptFor);
    return link(found->second.path, path);
}

void KeptUploads::dropUnused()
{
    std::erase_if(m_kept,
                  [](const auto &own) { return own.second.wanted.hasExpired() && QFile::remove(own.second.path); });
}

} // namespace fenhao
