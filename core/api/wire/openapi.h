#pragma once

#include <string>

namespace fenhao {

/// Returns the OpenAPI description of the server, which is made from the same values as the wire form. Each path and
/// each schema has a line of its own.
std::string openApiDescription();

} // namespace fenhao
