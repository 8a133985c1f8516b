#pragma once

#include "core/api/values/importing.h"
#include "core/base/progress.h"
#include "core/config/config.h"

#include <unordered_map>
#include <unordered_set>

namespace fenhao {

/// A payment or a refund that succeeded, as a bill has it. Money is in minor units.
struct BilledRow
{
    std::string channel;
    std::string refundNo;
    std::string channelTxnId;
    std::string orderNo;
    Instant time;
    Currency currency;
    std::int64_t amount = 0;
    std::optional<std::int64_t> paid;
    std::optional<std::int64_t> discount;
    std::optional<std::int64_t> fee;
};

/// The bills' rows under one payment number.
struct BilledOrder
{
    EnumArray<Kind, std::vector<BilledRow>> rows;

    /// Whether one row of that kind has the amount, or all of them together.
    bool has(Kind kind, Minor amount) const;
    const BilledRow &any() const
    {
        return (rows[Kind::Payment].empty() ? rows[Kind::Refund] : rows[Kind::Payment]).front();
    }
};

/// The bills' rows whose payment number is some value in an export's sample. It takes as much memory as that sample
/// does, however long the bills are.
class BilledRows
{
public:
    /// Reads a bill, and keeps the rows whose numbers are among `wanted`. Throws Failure.
    void add(const ImportRequest &bill, const Config &config, const std::unordered_set<std::string> &wanted,
             const ProgressReport &progress);

    const BilledOrder *find(const std::string &paymentNo) const;
    /// Returns how many rows of that kind the bills have in all.
    std::int64_t count(Kind kind) const { return m_counts[kind]; }
    bool isEmpty() const { return m_days.empty(); }
    const std::set<DayKey> &days() const { return m_days; }

private:
    std::unordered_map<std::string, BilledOrder> m_orders;
    EnumArray<Kind, std::int64_t> m_counts;
    std::set<DayKey> m_days;
};

} // namespace fenhao
