#pragma once

#include "core/base/names.h"

#include <QColor>
#include <QFont>
#include <QIcon>

namespace fenhao {

enum class Appearance : std::uint8_t { System, Light, Dark };
constexpr auto namesOf(Appearance)
{
    return names("system", "light", "dark");
}

/// One accent; the other colours are for state, and never carry it alone.
enum class Tone : std::uint8_t {
    Text,
    Muted,
    Faint,
    Accent,
    Good,
    Warning,
    Bad,
    Window,
    Surface,
    Stripe,
    Border,
    Outline,
    Fill,
    AccentSoft,
    WarningSoft,
    BadSoft
};
constexpr auto namesOf(Tone)
{
    return names("text", "muted", "faint", "accent", "good", "warning", "bad", "window", "surface", "stripe", "border",
                 "outline", "fill", "accent_soft", "warning_soft", "bad_soft");
}

namespace theme {

/// Sets the application's style, palette and font. Widgets take their colours when they are made.
void apply(Appearance appearance);

QColor colour(Tone tone);
/// One of resources/icons, drawn in a tone.
QIcon icon(const QString &name, Tone tone = Tone::Muted);
/// The application's font, at a percentage of its size.
QFont font(int percent, QFont::Weight weight = QFont::Normal);
/// A length given at the usual font size, grown with the user's.
int scaled(int pixels);

} // namespace theme
} // namespace fenhao
