#pragma once

#include "core/base/instant.h"

#include <QString>

#include <string>

namespace fenhao::test {

/// 14:00 on 11 November 2026 in China.
inline constexpr Instant kStart = std::chrono::sys_days(std::chrono::year(2026) / 11 / 11) + std::chrono::hours(6);

/// A line of a feed: a successful wechat payment P1 of 100.00 at `time`, but for what `changes` says.
/// That is words such as `amount=99.00 fee=0.60`; with nothing after the `=`, the field is left out.
std::string line(const QString &side, const QString &changes = {}, Instant time = kStart);

inline std::string ours(const QString &changes = {}, Instant time = kStart)
{
    return line("business", changes, time);
}

inline std::string theirs(const QString &changes = {}, Instant time = kStart)
{
    return line("channel", changes, time);
}

/// How much of a long test or a benchmark to run: an environment variable, if that is set.
int amountFrom(const char *variable, int usual);

void appendTo(const QString &path, std::string_view bytes);
void overwrite(const QString &path, std::string_view bytes);

} // namespace fenhao::test
