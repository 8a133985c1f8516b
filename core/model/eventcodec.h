#pragma once

#include "core/model/event.h"

#include <vector>

/// The event codec is the compact form in which events wait in memory and scratch files: an encoded key, then the
/// encoded facts (every other field). Equal events encode to equal bytes. The form depends on the machine and is never
/// stored in a workspace.
namespace fenhao::eventcodec {

void appendKey(std::string &out, KeyView key);
void appendFacts(std::string &out, const Event &event);
void appendEvent(std::string &out, const Event &event);
/// Writes the key and then the facts. `out` must have room for mostBytesOf(event). Returns the end of what it wrote.
char *putEvent(char *out, const Event &event);
std::size_t mostBytesOf(const Event &event);

/// The take functions decode an item and remove it from the front of `bytes`. The result borrows from those bytes.
KeyView takeKey(std::string_view &bytes);
Event takeFacts(std::string_view &bytes, KeyView key);
std::vector<Event> takeAllFacts(std::string_view bytes, KeyView key);
/// takeEvent() and takeFactsInto() decode into an existing event, which saves a copy. takeFactsInto() leaves the
/// event's key as it is.
void takeEvent(std::string_view &bytes, Event &event);
void takeFactsInto(std::string_view &bytes, Event &event);

/// The length of the key, or of the facts, at the front of `bytes`.
std::size_t keySize(std::string_view bytes);
std::size_t factsSize(std::string_view bytes);

} // namespace fenhao::eventcodec
