#pragma once

namespace fenhao {

/// What `fenhao` does where no window can open: the demo for a short while, or a message. Returns the exit status.
int runWithoutDisplay(bool demo);

} // namespace fenhao
