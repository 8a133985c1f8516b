#pragma once

#include <QThreadStorage>

namespace fenhao {

/// Returns this thread's own T, which is made on first use. It stands in for a `thread_local` that
/// has a destructor, which MinGW runs after it has freed the object's memory (GCC bug 83562).
template <typename T>
T &ofThisThread()
{
    // The storage is never destroyed, as a thread may still use it while the program ends.
    static auto *const storage = new QThreadStorage<T *>;
    T *&own = storage->localData();
    if (own == nullptr)
        own = new T;
    return *own;
}

} // namespace fenhao
