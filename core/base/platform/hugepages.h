#pragma once

#include <cstddef>

namespace fenhao {

/// Asks for huge pages to back memory that has not been touched yet and will be accessed at random. With small pages,
/// address translation takes as long as the access itself.
void preferHugePages(void *start, std::size_t bytes);

} // namespace fenhao
