#pragma once

namespace fenhao {

/// Makes the allocator keep freed memory for reuse. Each commit of a backlog frees what the next one needs, and memory
/// that goes back to the system in between has to be zeroed again.
void keepFreedMemoryAWhile();

} // namespace fenhao
