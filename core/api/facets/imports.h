#pragma once

#include "core/api/request.h"
#include "core/api/values/importing.h"
#include "core/api/values/preview.h"
#include "core/api/values/withdrawal.h"
#include "core/config/mappings/mapping.h"

namespace fenhao {

namespace call {

/// The drafts are mappings that count as if they were saved.
struct PreviewFile
{
    using Response = Preview;
    ImportRequest request{};
    Mapping::Words<Mapping> drafts{};
};

/// Says what ImportFiles would come to, and changes nothing.
struct TryImport
{
    using Response = ImportTrial;
    std::vector<ImportRequest> requests{};
    Mapping::Words<Mapping> drafts{};
};

struct ImportFiles
{
    using Response = std::vector<Result<Imported>>;
    std::vector<ImportRequest> requests{};
};

/// It is refused if one of them has changed since that version of the configuration. Its response is the new version.
struct SaveMappings
{
    using Response = std::int64_t;
    Mapping::Words<Mapping> mappings{};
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
using ImportsFacet = Facet<call::PreviewFile, call::TryImport, call::ImportFiles, call::SaveMappings, call::FindImports,
                           call::TryWithdrawal, call::Withdraw, call::ApproveWithdrawal, call::RejectWithdrawal>;

} // namespace fenhao
