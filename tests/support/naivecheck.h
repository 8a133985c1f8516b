#pragma once

#include "core/store/workspace.h"
#include "tests/support/naivematcher.h"

namespace fenhao::test {

/// As a feed would have it. Its time counts from kStart.
std::string lineOf(const naive::Record &record);

/// Each verdict, delta and total that the workspace has otherwise than the naive matcher.
QStringList disagreements(Workspace &workspace, const naive::Answer &expected);

} // namespace fenhao::test
