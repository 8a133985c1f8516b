#pragma once

#include "core/base/names.h"
#include "core/base/result.h"

#include <QFuture>
#include <QStringList>

namespace fenhao {

/// Trouble that the user can set off in the demo. All but the burst last until they are ended.
enum class DemoFault : std::uint8_t { LateChannel, ShardWithoutFee, ExtraFen, WrongRate, Burst };
constexpr auto namesOf(DemoFault)
{
    return names("late_channel", "shard_without_fee", "extra_fen", "wrong_rate", "burst");
}

/// A simulated shop that feeds a workspace of its own. Destroying it removes that workspace, so close it first.
class Demo
{
public:
    Demo() = default;
    virtual ~Demo() = default;
    Q_DISABLE_COPY_MOVE(Demo)

    /// Makes a workspace that already has some history, and answers with its path. Call it once.
    virtual QFuture<Result<QString>> start() = 0;

    /// Returns an export and a bill of a day that the workspace lacks, as a shop would have them. Call it after
    /// start().
    virtual QStringList sampleFiles() const = 0;
    virtual void setFault(DemoFault fault, bool active) = 0;
    virtual bool isActive(DemoFault fault) const = 0;
};

} // namespace fenhao
