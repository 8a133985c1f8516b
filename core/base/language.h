#pragma once

#include "core/base/names.h"

#include <QLocale>

namespace fenhao {

enum class Language : std::uint8_t { English, Chinese };
constexpr auto namesOf(Language)
{
    return names("en", "zh");
}

/// Sets the application's language: Simplified Chinese if the locale asks for Chinese, and otherwise English. Text that
/// is already on screen stays as it is.
void setLanguage(const QLocale &locale);
/// Returns the language that tr() uses in this thread.
Language language();

/// Makes tr() use a given language in this thread for as long as the object lives, so that a report's language can
/// differ from the window's.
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
