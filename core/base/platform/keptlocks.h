#pragma once

namespace fenhao {

/// controlFileKeepingLocks() and closeFileKeepingLocks() replace fcntl() and close(). They turn POSIX locks, which a
/// process loses when it closes any descriptor of the file, into open file description locks, which it does not.
int controlFileKeepingLocks(int descriptor, int command, ...); // NOLINT(modernize-avoid-variadic-functions)
int closeFileKeepingLocks(int descriptor);

} // namespace fenhao
