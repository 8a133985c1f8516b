#pragma once

#include "core/base/text.h"

#include <QCoreApplication>
#include <QString>

#include <tl/expected.hpp>

#include <stdexcept>
#include <type_traits>
#include <utility>

namespace fenhao {

enum class ErrorCode : std::uint8_t {
    /// The job cannot be done as things stand: its input is bad, a rule forbids it, or the disk has refused.
    Invalid,
    NotFound,
    SignInNeeded,
    Forbidden,
    /// Something has changed since the person looked at it.
    Stale,
    /// The job would do far more than is usual, so the person has to ask again and say that they mean it.
    NeedsConsent,
    Cancelled,
    Unreachable,
    /// Fenhao has a bug.
    Internal
};
constexpr auto namesOf(ErrorCode)
{
    return names("invalid", "not_found", "sign_in_needed", "forbidden", "stale", "needs_consent", "cancelled",
                 "unreachable", "internal");
}

/// The code is for programs. The text is a translated sentence for people.
struct Error
{
    Error(QString sentence = {}, ErrorCode errorCode = ErrorCode::Invalid)
        : text(std::move(sentence))
        , code(errorCode)
    {}

    QString text;
    ErrorCode code;

    bool operator==(const Error &) const = default;
};

template <typename T>
using Result = tl::expected<T, Error>;

/// Abandons a job from deep inside, such as a transaction whose disk is full. It never leaves core, since attempt()
/// turns it into a Result at each entry point.
class Failure : public std::runtime_error
{
public:
    explicit Failure(const QString &message, ErrorCode code = ErrorCode::Invalid)
        : std::runtime_error(message.toStdString())
        , m_code(code)
    {}

    ErrorCode code() const { return m_code; }

private:
    ErrorCode m_code;
};

/// Converts an exception to an Error. One that indicates a bug is logged, and its text says that it is a bug.
Error errorOf(const std::exception &exception);

template <typename Work>
auto attempt(Work &&work) -> Result<decltype(work())>
{
    try {
        if constexpr (std::is_void_v<decltype(work())>) {
            work();
            return {};
        } else {
            return work();
        }
    } catch (const std::exception &exception) {
        return tl::unexpected(errorOf(exception));
    }
}

template <typename T>
T valueOrThrow(Result<T> result)
{
    if (!result)
        throw Failure(result.error().text, result.error().code);
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

} // namespace fenhao
