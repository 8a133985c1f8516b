#pragma once

#include "core/base/names.h"

#include <QString>

#include <optional>

namespace fenhao {

/// Who reads a message. A person at the window knows no options of the command line, and no keys of JSON.
enum class Audience : std::uint8_t { Terminal, Window };
constexpr auto namesOf(Audience)
{
    return names("terminal", "window");
}

/// Sets the application's audience, which is the terminal until then.
void setAudience(Audience audience);
Audience audience();

/// Words this thread's messages for a caller's audience, for as long as the object lives.
class ScopedAudience
{
public:
    explicit ScopedAudience(Audience audience);
    ~ScopedAudience();
    Q_DISABLE_COPY_MOVE(ScopedAudience)

private:
    std::optional<Audience> m_outer;
};

/// Returns the option or setting in brackets, to follow a sentence at the terminal. In the window it returns nothing.
QString optionHint(const char *option);

} // namespace fenhao
