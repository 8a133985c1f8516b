#pragma once

#include "core/base/instant.h"

#include <sys/resource.h>

#include <fstream>
#include <string>

namespace fenhao::test {

/// What the processes that this one has waited for have used so far. The bytes include this one's own.
struct ChildUsage
{
    Duration cpu{};
    std::int64_t bytesRead = 0;

    static ChildUsage now()
    {
        rusage usage{};
        getrusage(RUSAGE_CHILDREN, &usage);
        const auto length = [](const timeval &time) {
            return std::chrono::seconds(time.tv_sec) + Duration(time.tv_usec / 1000);
        };
        ChildUsage own{length(usage.ru_utime) + length(usage.ru_stime)};
        std::string name;
        std::ifstream("/proc/self/io") >> name >> own.bytesRead;
        return own;
    }
};

} // namespace fenhao::test
