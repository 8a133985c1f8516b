#pragma once

#include "core/model/event.h"

/// The form in which a whole day's events wait to be sorted. It takes longer to make than the packed one, but has
/// little over half its size: the digits that end an id take half a byte each, and a number only the bytes it needs.
/// The key comes first, and equal events have equal bytes. The form is never stored in a workspace.
namespace fenhao::sortcodec {

/// `out` must have room for mostBytesOf(event). Returns the end of what it wrote.
char *putEvent(char *out, const Event &event);
std::size_t mostBytesOf(const Event &event);

/// `event` borrows from `bytes` and from `room`, which must have twice as many. Returns the rest of `room`.
char *takeEvent(std::string_view bytes, Event &event, char *room);

/// The length of the key at the front of `bytes`.
std::size_t keySize(std::string_view bytes);

} // namespace fenhao::sortcodec
