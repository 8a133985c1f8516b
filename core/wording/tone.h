#pragma once

#include "core/api/values/dayrow.h"
#include "core/api/values/feedrow.h"
#include "core/api/values/quarantinerow.h"

namespace fenhao {

/// The named colours. There is one accent. The other hues show state, and are never the only sign of it.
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

constexpr Tone toneOf(Stage stage)
{
    constexpr EnumArray<Stage, Tone> kTones{{Tone::Good, Tone::Muted, Tone::Warning, Tone::Bad, Tone::Good}};
    return kTones[stage];
}

constexpr Tone toneOf(CaseState state)
{
    return state == CaseState::Open ? Tone::Bad : Tone::Good;
}

inline Tone toneOf(const CaseRow &row, Instant now)
{
    if (row.awaitsApproval() || row.promisedBy)
        return Tone::Warning;
    return row.state == CaseState::Open && !row.isOverdue(now) ? Tone::Text : toneOf(row.state);
}

constexpr Tone toneOf(DayState state)
{
    constexpr EnumArray<DayState, Tone> kTones{{Tone::Muted, Tone::Warning, Tone::Accent, Tone::Accent, Tone::Good}};
    return kTones[state];
}

constexpr Tone toneOf(QuarantineState state)
{
    return state == QuarantineState::Open ? Tone::Warning : Tone::Muted;
}

constexpr Tone toneOf(FeedState state)
{
    constexpr EnumArray<FeedState, Tone> kTones{{Tone::Accent, Tone::Good, Tone::Muted, Tone::Warning, Tone::Bad}};
    return kTones[state];
}

} // namespace fenhao
