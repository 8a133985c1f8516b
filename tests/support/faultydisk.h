#pragma once

#include <QtGlobal>

#include <cstdint>
#include <memory>

namespace fenhao::test {

/// While it lives, every workspace that is opened lies on a disk that can be made to fail. It is an SQLite VFS over
/// the real files, which remembers what has been synced. It has to outlive those workspaces.
class FaultyDisk
{
public:
    enum class Fault : std::uint8_t {
        /// That one write or sync fails.
        Error,
        /// From then on no file can grow.
        Full,
        /// Nothing more is written, and each sector that was not synced may be lost.
        PowerCut
    };

    FaultyDisk();
    ~FaultyDisk();
    Q_DISABLE_COPY_MOVE(FaultyDisk)

    /// After `operations` more writes, truncations and syncs.
    void strikeAfter(std::int64_t operations, Fault fault);
    bool hasStruck() const;
    /// After a power cut, every workspace has to be closed first. The seed picks the sectors that survived.
    void mend(std::uint64_t seed = 0);

    struct State;

private:
    std::unique_ptr<State> m_state;
};

} // namespace fenhao::test
