#pragma once

#include "core/api/values/clientfile.h"
#include "core/api/values/reportrequest.h"
#include "core/base/progress.h"
#include "core/files/manifest.h"
#include "core/store/tables/auditlog.h"

namespace fenhao {

class Workspace;

struct BundleRequest
{
    Day day;
    NewDownload file;
    /// The bundle's reports are written in this language.
    Language language = Language::English;
};

struct WrittenBundle
{
    /// `file.rows` counts the bundle's records.
    Exported file;
    Manifest manifest;
    std::set<RecordNo> blocks;
};

/// Writes a day's evidence from one snapshot, and never overwrites a file. Runs outside any transaction, and throws
/// Failure.
WrittenBundle writeBundle(Workspace &workspace, const BundleRequest &request, const AuditStamp &act,
                          const ProgressReport &progress = {});

} // namespace fenhao
