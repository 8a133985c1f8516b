#include "core/base/assertion.h"

#include <filesystem>
#include <stdexcept>
#include <string>

namespace fenhao {

void failAssertion(const char *invariant, const std::source_location &place)
{
    const std::string file = std::filesystem::path(place.file_name()).filename().string();
    throw std::logic_error(file + ':' + std::to_string(place.line()) + ": it should hold that " + invariant);
}

} // namespace fenhao
