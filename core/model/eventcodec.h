#pragma once

#include "core/model/event.h"

#include <vector>

/// The compact form in which events wait in memory and scratch files: a packed key, then packed facts.
/// Equal events pack to equal bytes. The form is this machine's own and is never stored in a workspace.
namespace fenhao::eventcodec {

void appendKey(std::string &out, KeyView key);
void appendFacts(std::string &out, const Event &event);
/// Both at once. `out` must have room for mostBytesOf(event). Returns the end of what it wrote.
char *putEvent(char *out, const Event &event);
std::size_t mostBytesOf(const Event &event);

/// Each takes its item off the front of `bytes`; the result borrows from them.
KeyView takeKey(std::string_view &bytes);
Event takeFacts(std::string_view &bytes, KeyView key);
std::vector<Event> takeAllFacts(std::string_view bytes, KeyView key);
/// The same into an event that is there already, which spares a copy. The second leaves its key as it is.
void takeEvent(std::string_view &bytes, Event &event);
void takeFactsInto(std::string_view &bytes, Event &event);

/// The length of the key, or of the facts, at the front of `bytes`.
std::size_t keySize(std::string_view bytes);
std::size_t factsSize(std::string_view bytes);

} // namespace fenhao::eventcodec
