#pragma once

#include "core/api/values/importing.h"
#include "core/api/values/suggestion.h"
#include "core/base/progress.h"

namespace fenhao {

/// Works out a mapping for each table of `files` that has none, from the values that the bills among them also have.
/// A table that has a mapping is checked against the bills, and its new words are learned. If there is no bill among
/// the files, `earlierBills` may confirm a new mapping, but raise no doubt by lacking its rows.
std::vector<FileSuggestion> suggestMappings(const std::vector<ImportRequest> &files, const Config &config,
                                            const std::vector<ImportRequest> &earlierBills = {},
                                            const ProgressReport &progress = {});

} // namespace fenhao
