#pragma once

#include <QLocale>

namespace fenhao {

/// Makes the application speak Simplified Chinese if the locale asks for Chinese, and otherwise English.
/// Text that is already on screen stays as it is.
void setLanguage(const QLocale &locale);

} // namespace fenhao
