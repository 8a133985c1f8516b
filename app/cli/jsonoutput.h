#pragma once

#include "core/engine/dossier.h"
#include "core/engine/summary.h"
#include "core/engine/verification.h"

/// What `--json` prints. Scripts depend on every name here: add, but never change.
namespace fenhao::jsonoutput {

std::string summary(const Summary &summary);
std::string result(const KeyRow &row);
std::string known(const std::vector<Dossier> &dossiers, const Hits &hits);
std::string verification(const Verification &verification);

} // namespace fenhao::jsonoutput
