#pragma once

#include "core/api/values/statement.h"

#include <span>

namespace fenhao {

/// The two kinds of file that a tie is made from.
enum class TieSource : std::uint8_t { TradeBills, Statements };

constexpr auto namesOf(TieSource)
{
    return names("trade_bills", "statements");
}

enum class TieRole : std::uint8_t {
    /// The amount is a trade's net, which has to reach the balance.
    Trade,
    /// Some channels, such as Stripe, have one report for trades and funds. A claim is a trade that another file lists
    /// for such a channel, and it counts only while no report has the same trade.
    Claim,
    /// The amount is a row of a trade in a statement.
    Fund,
    /// The row belongs to no trade.
    Other
};

constexpr auto namesOf(TieRole)
{
    return names("trade", "claim", "fund", "other");
}

/// What a tie needs to know of a trade or of a statement's row. Entries with the same hash belong to the same trade.
struct TieEntry
{
    std::uint64_t hash = 0;
    std::int64_t amount = 0;
    /// The amount is net of this fee.
    std::int64_t fee = 0;
    /// This is a record's number in the record log, or a row's locator among the movement blocks.
    std::int64_t locator = 0;
    std::int32_t dayNumber = 0;
    Currency currency{};
    TieSource source = TieSource::TradeBills;
    TieRole role = TieRole::Trade;
    MovementKind kind = MovementKind::Payment;
    /// The statement does not tell this payment's refunds apart, so they all have its hash.
    bool isShared = false;

    Day day() const { return Day(std::chrono::days(dayNumber)); }
    bool operator==(const TieEntry &) const = default;
};

/// A list of entries as it is stored. The hashes are apart, so that a list can be searched without being read.
struct PackedEntries
{
    std::string hashes{};
    std::string data{};

    /// The entries have to be sorted by hash.
    static PackedEntries of(std::span<const TieEntry> entries);
    /// `wanted` is sorted.
    static bool hasAny(std::string_view hashes, std::span<const std::uint64_t> wanted);

    /// Throws Failure if the list is damaged.
    void appendTo(std::vector<TieEntry> &entries) const;
    bool operator==(const PackedEntries &) const = default;
};

} // namespace fenhao
