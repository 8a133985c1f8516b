#pragma once

#include "core/model/event.h"

/// The compact form in which events wait in memory and scratch files: a packed key, then packed facts.
/// Equal events pack to equal bytes. The form is this machine's own and is never stored in a workspace.
namespace fenhao::packing {

void appendKey(std::string &out, KeyView key);
void appendFacts(std::string &out, const Event &event);

/// Each takes its item off the front of `bytes`; the result borrows from them.
KeyView takeKey(std::string_view &bytes);
Event takeFacts(std::string_view &bytes, KeyView key);

/// The length of the first facts in `bytes`.
std::size_t factsSize(std::string_view bytes);

} // namespace fenhao::packing
