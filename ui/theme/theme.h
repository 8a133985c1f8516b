#pragma once

#include "core/base/names.h"
#include "core/wording/tone.h"

#include <QColor>
#include <QFont>
#include <QIcon>

namespace fenhao {

enum class Appearance : std::uint8_t { System, Light, Dark };
constexpr auto namesOf(Appearance)
{
    return names("system", "light", "dark");
}

namespace theme {

/// Sets the application's style, palette and font. Widgets take their colours when they are made.
void apply(Appearance appearance);

QColor colour(Tone tone);
/// One of resources/icons, drawn in a tone.
QIcon icon(const QString &name, Tone tone = Tone::Muted);
QIcon logo();
/// The application's font, at a percentage of its size.
QFont font(int percent, QFont::Weight weight = QFont::Normal);
/// Scales a length from the usual font size to the user's.
int scaled(int pixels);

} // namespace theme
} // namespace fenhao
