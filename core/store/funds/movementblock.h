#pragma once

#include "core/api/values/statement.h"
#include "core/store/funds/varint.h"

#include <functional>
#include <set>

namespace fenhao {

/// Some rows of one statement and one day, compressed.
struct MovementBlock
{
    /// A row is located by its block's id times this, plus its place in the block.
    static constexpr std::int64_t kMostRows = 2048;

    std::int64_t id = 0;
    std::int64_t importId = 0;
    /// This is the statement's place in its file.
    std::int64_t place = 0;
    Day day{};
    /// Payouts, chargebacks and banks' lines are few, and are all read whenever the funds are. They have blocks of
    /// their own.
    bool isListed = false;
    /// The batches that its rows name, each followed by a line end.
    std::string batches{};
    std::string data{};

    /// Returns the digest of a statement's rows up to this block, given the digest of those before it.
    std::string digestAfter(const std::string &previous) const;
    /// The movement is valid only during the call. Throws Failure if the block is damaged.
    void forEach(Currency currency, const std::function<void(const Movement &, std::int64_t locator)> &visit) const;
};

class MovementBlockWriter
{
public:
    void add(const Movement &movement);
    bool isFull() const;
    /// Fills in the block's batches and data.
    MovementBlock finish(MovementBlock block) const;

private:
    VarintWriter m_out;
    Movement m_previous;
    std::set<std::string, std::less<>> m_batches;
    std::int64_t m_rows = 0;
};

} // namespace fenhao
