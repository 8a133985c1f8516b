#pragma once

#include "core/base/names.h"

#include <QLocale>

namespace fenhao {

enum class Language : std::uint8_t { English, Chinese };
constexpr auto namesOf(Language)
{
    return names("en", "zh");
}

/// Makes the application speak Simplified Chinese if the locale asks for Chinese, and otherwise English.
/// Text that is already on screen stays as it is.
void setLanguage(const QLocale &locale);
/// What tr() speaks in this thread.
Language language();

/// While it lasts, tr() speaks this language in this thread, so that a report need not be in the window's.
class ScopedLanguage
{
public:
    explicit ScopedLanguage(Language language);
    ~ScopedLanguage();
    Q_DISABLE_COPY_MOVE(ScopedLanguage)

private:
    std::optional<Language> m_outer;
};

} // namespace fenhao
