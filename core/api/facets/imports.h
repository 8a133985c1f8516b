#pragma once

#include "core/api/request.h"
#include "core/api/values/importing.h"
#include "core/api/values/preview.h"
#include "core/api/values/suggestion.h"
#include "core/api/values/withdrawal.h"
#include "core/config/mappings/mapping.h"

namespace fenhao {

namespace call {

/// Works out or checks the mapping of each table among the files, from the bills among them. Here and below, the draft
/// counts as if it were saved.
struct SuggestMappings
{
    using Response = std::vector<FileSuggestion>;
    std::vector<ImportRequest> requests{};
    ImportDraft draft{};
};

struct PreviewFile
{
    using Response = Preview;
    ImportRequest request{};
    ImportDraft draft{};
};

/// Says what ImportFiles would come to, and changes nothing.
struct TryImport
{
    using Response = ImportTrial;
    std::vector<ImportRequest> requests{};
    ImportDraft draft{};
};

struct ImportFiles
{
    using Response = std::vector<Result<Imported>>;
    std::vector<ImportRequest> requests{};
};

/// It is refused if one of the mappings has changed since that version of the configuration. Its response is the new
/// version.
struct SaveImportDraft
{
    using Response = std::int64_t;
    ImportDraft draft{};
    std::int64_t seenVersion = 0;
};

/// Finds the imports that a person means by a file, a SHA-256, or a number as `#12`. For a file, the client gives its
/// hash.
struct FindImports
{
    using Response = std::vector<ImportRow>;
    QString name{};
    std::string sha256OfFile{};
};

struct TryWithdrawal
{
    using Response = Effect;
    WithdrawalSource source{};
};

/// Where a second person is needed, it comes back only proposed. The days that had been compared with a withdrawn file
/// are compared again, where they still can be.
struct Withdraw
{
    using Response = Withdrawn;
    WithdrawalSource source{};
    QString note{};
};

struct ApproveWithdrawal
{
    using Response = Withdrawn;
    std::int64_t withdrawalId = 0;
};

struct RejectWithdrawal
{
    using Response = void;
    std::int64_t withdrawalId = 0;
    QString note{};
};

} // namespace call

/// Bringing files in and taking them back. Each command is answered when its effects are in the totals.
using ImportsFacet =
    Facet<call::SuggestMappings, call::PreviewFile, call::TryImport, call::ImportFiles, call::SaveImportDraft,
          call::FindImports, call::TryWithdrawal, call::Withdraw, call::ApproveWithdrawal, call::RejectWithdrawal>;

} // namespace fenhao
