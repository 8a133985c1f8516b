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
    /// Of the reports in it.
    Language language = Language::English;
};

struct WrittenBundle
{
    /// Its rows are its records.
    Exported file;
    Manifest manifest;
    std::set<RecordNo> blocks;
};

/// Writes a day's evidence from one snapshot, over no other file. Outside any transaction. Throws Failure.
WrittenBundle writeBundle(Workspace &workspace, const BundleRequest &request, const AuditStamp &act,
                          const ProgressReport &progress = {});

} // namespace fenhao
