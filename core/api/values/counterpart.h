#pragma once

#include "core/api/values/caserow.h"

namespace fenhao {

/// Why another case may be the other half of one. The strongest comes first.
enum class Likeness : std::uint8_t { SameChannelId, SamePayment, SameOrder, OneCharacterOff, SameAmount, AddsUp };
constexpr auto namesOf(Likeness)
{
    return names("same_channel_id", "same_payment", "same_order", "one_character_off", "same_amount", "adds_up");
}

struct Counterpart
{
    CaseRow row;
    EnumSet<Likeness> likeness;
};

} // namespace fenhao
