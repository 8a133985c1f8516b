#pragma once

#include "core/cases/casedesk.h"

namespace fenhao {

class Finder;

/// A closed day is not compared again, so a record that arrives afterwards could make a key match that the bill does
/// not have, or has otherwise. Returns the finding that a comparison would then make. Inside a transaction.
std::optional<KeyFinding> findLateMatch(Workspace &workspace, Finder &finder, const Key &key);

} // namespace fenhao
