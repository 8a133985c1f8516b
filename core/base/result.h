#pragma once

#include "core/base/text.h"

#include <QString>

#include <tl/expected.hpp>

#include <stdexcept>
#include <string_view>

namespace fenhao {

/// A value, or a translated sentence that says why there is none.
template <typename T>
using Result = tl::expected<T, QString>;

/// Abandons a job from deep inside, such as a transaction whose disk is full.
/// It never leaves core: `attempt` turns it into a Result at each entry point.
class Failure : public std::runtime_error
{
public:
    explicit Failure(const QString &message)
        : std::runtime_error(message.toStdString())
    {}
};

template <typename Job>
auto attempt(Job &&job) -> Result<decltype(job())>
{
    try {
        if constexpr (std::is_void_v<decltype(job())>) {
            job();
            return {};
        } else {
            return job();
        }
    } catch (const std::exception &failure) {
        return tl::unexpected(QString::fromUtf8(failure.what()));
    }
}

template <typename T>
T valueOrThrow(Result<T> result)
{
    if (!result)
        throw Failure(result.error());
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

} // namespace fenhao
