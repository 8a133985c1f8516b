#pragma once

#include "core/base/scratchfolder.h"

#include <QDeadlineTimer>

#include <map>
#include <optional>

namespace fenhao {

/// Keeps large uploads for some minutes, so that the steps of an import send each file once. The files are hard links,
/// and take no space while an exchange has them too.
class KeptUploads
{
public:
    /// This is the token and the name that its client chose.
    using Name = std::pair<std::string, std::string>;

    /// It does not matter if this fails.
    void keep(const Name &name, const QString &path);
    /// Makes a file at `path` of the upload. Returns false if there is no such upload.
    bool copyTo(const Name &name, const QString &path);
    void dropUnused();

private:
    struct Kept
    {
        QString path;
        QDeadlineTimer wanted;
    };

    std::optional<ScratchFolder> m_folder;
    std::map<Name, Kept> m_kept;
    int m_made = 0;
};

} // namespace fenhao
