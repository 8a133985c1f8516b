#pragma once

namespace fenhao {

/// Each commit of a backlog frees what the next one needs. Handed back to the system between, it is cleared each time.
void keepFreedMemoryAWhile();

} // namespace fenhao
