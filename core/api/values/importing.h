#pragma once

#include "core/api/values/clientfile.h"
#include "core/api/values/effect.h"
#include "core/api/values/importrow.h"
#include "core/api/values/proposal.h"
#include "core/api/values/readoptions.h"
#include "core/base/result.h"

namespace fenhao {

struct ImportRequest
{
    Upload file;
    ReadOptions options{};
    /// This names the folder feed that found the file, if one did.
    std::string feed{};
};

struct Imported
{
    ImportRow file;
    /// The same rows were imported before, and `file` is that import.
    bool repeated = false;
    /// Set where the file is held, and counts for nothing until a second person approves it.
    std::optional<Proposal> proposal{};
};

struct ImportTrial
{
    std::vector<Result<Imported>> files;
    Effect effect;
};

/// Returns the days covered by the files that count, with each channel's earliest first.
std::set<DayKey> daysOf(const std::vector<Result<Imported>> &results);

} // namespace fenhao
