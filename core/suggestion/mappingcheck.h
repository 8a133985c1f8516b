#pragma once

#include <string>

namespace fenhao {

class Inquiry;

/// Holds the mapping against the bills, and fills in the result's evidence, doubts, notes, channels and needs.
/// `channel` is the one that the person named for the file, if any.
void checkMapping(Inquiry &inquiry, const std::string &channel);

} // namespace fenhao
