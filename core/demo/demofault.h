#pragma once

#include "core/base/names.h"

namespace fenhao {

/// Trouble that the user can set off in the demo. All but the burst last until they are ended.
enum class DemoFault : std::uint8_t { LateChannel, ShardWithoutFee, ExtraFen, WrongRate, Burst };
constexpr auto namesOf(DemoFault)
{
    return names("late_channel", "shard_without_fee", "extra_fen", "wrong_rate", "burst");
}

} // namespace fenhao
