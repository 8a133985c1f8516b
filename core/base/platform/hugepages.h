#pragma once

#include <cstddef>

namespace fenhao {

/// For untouched memory that will be used all over at once. With small pages, finding the page takes as long as the
/// rest.
void preferHugePages(void *start, std::size_t bytes);

} // namespace fenhao
