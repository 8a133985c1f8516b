// librdkafka uses the threads of C11, which ThreadSanitizer does not see. These take their place with POSIX's, which in
// glibc have the same types.
#ifdef __SANITIZE_THREAD__

#include <cerrno>
#include <memory>

#include <pthread.h>
#include <threads.h>

namespace {

struct ThreadJob
{
    thrd_start_t function;
    void *argument;
};

void *runThreadJob(void *owned)
{
    const std::unique_ptr<ThreadJob> job(static_cast<ThreadJob *>(owned));
    return reinterpret_cast<void *>(std::intptr_t{job->function(job->argument)});
}

int asC11(int error)
{
    return error == 0 ? thrd_success : error == ETIMEDOUT ? thrd_timedout : thrd_error;
}

pthread_mutex_t *asPosix(mtx_t *mutex)
{
    return reinterpret_cast<pthread_mutex_t *>(mutex);
}

pthread_cond_t *asPosix(cnd_t *condition)
{
    return reinterpret_cast<pthread_cond_t *>(condition);
}

} // namespace

int thrd_create(thrd_t *thread, thrd_start_t function, void *argument)
{
    return asC11(pthread_create(thread, nullptr, runThreadJob, new ThreadJob{function, argument}));
}

int thrd_join(thrd_t thread, int *result)
{
    void *returned = nullptr;
    const int error = pthread_join(thread, &returned);
    if (result != nullptr)
        *result = static_cast<int>(reinterpret_cast<std::intptr_t>(returned));
    return asC11(error);
}

int mtx_lock(mtx_t *mutex)
{
    return asC11(pthread_mutex_lock(asPosix(mutex)));
}

int mtx_unlock(mtx_t *mutex)
{
    return asC11(pthread_mutex_unlock(asPosix(mutex)));
}

void mtx_destroy(mtx_t *mutex)
{
    pthread_mutex_destroy(asPosix(mutex));
}

int cnd_wait(cnd_t *condition, mtx_t *mutex)
{
    return asC11(pthread_cond_wait(asPosix(condition), asPosix(mutex)));
}

int cnd_timedwait(cnd_t *condition, mtx_t *mutex, const timespec *until)
{
    return asC11(pthread_cond_timedwait(asPosix(condition), asPosix(mutex), until));
}

#endif
