#pragma once

#include "core/store/tables/casetable.h"

namespace fenhao {

class Workspace;

/// Why another case may be the other half of one. The strongest comes first.
enum class Likeness : std::uint8_t { SameChannelId, SamePayment, SameOrder, OneCharacterOff, SameAmount };
constexpr auto namesOf(Likeness)
{
    return names("same_channel_id", "same_payment", "same_order", "one_character_off", "same_amount");
}

struct Counterpart
{
    CaseRow row;
    EnumSet<Likeness> likeness;
};

/// Open cases that differ the other way, the likeliest first. Inside a transaction.
std::vector<Counterpart> suggestCounterparts(Workspace &workspace, std::int64_t caseId);

/// One character is changed, added or left out, or two neighbours are swapped.
bool isOneCharacterOff(std::string_view a, std::string_view b);

} // namespace fenhao
