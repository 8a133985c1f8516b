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
    /// The folder feed that found it.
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

/// The days that the files which count are for, the earliest of each channel first.
std::set<DayKey> daysOf(const std::vector<Result<Imported>> &results);

} // namespace fenhao
