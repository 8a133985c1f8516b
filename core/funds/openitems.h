#pragma once

#include "core/funds/channelfiles.h"
#include "core/funds/tradegroups.h"

namespace fenhao {

/// What has become of a trade that is not tied, or of a statement's rows that have no trade.
struct OpenItem
{
    /// This is `Unsettled`, `AwaitingBill` or `TradeDifferences`.
    FundLine line = FundLine::Unsettled;
    CaseKind kind = CaseKind::NotSettled;
    /// The item is dated and named by this entry.
    TieEntry entry{};
    Minor expected = 0;
    /// This is what reached the balance less what was expected.
    Minor delta = 0;
};

/// Says of each open entry whether it is only waiting, or is a difference. That goes by the days that the files cover.
class OpenItems
{
public:
    using Visit = std::function<void(const OpenItem &)>;

    OpenItems(const ChannelFiles &files, CoveredDays billed, const DailySums &billedSums);

    /// `entries` are one bucket's open ones, sorted by hash.
    void forEach(std::span<const TieEntry> entries, const Visit &visit) const;

private:
    /// A trade's row in a statement, with the rows of its fee.
    struct Posting
    {
        TieEntry first;
        Minor sum = 0;
    };

    static std::vector<Posting> postingsOf(std::span<const TieEntry> rows);
    void judge(std::vector<TieEntry> trades, std::vector<TieEntry> rows, const Visit &visit) const;
    OpenItem withoutRows(const TieEntry &trade) const;
    OpenItem withoutTrade(const Posting &posting) const;

    std::chrono::days m_settleDays;
    CoveredDays m_stated;
    CoveredDays m_billed;
};

/// Adds up a channel's open items, and names its differences.
class OpenItemTally
{
public:
    /// More differences of one kind on one day are a wrong or a missing file, and become a single one.
    static constexpr std::size_t kMostOfADay = 5000;

    void add(const OpenItem &item);

    const DailySums &sums() const { return m_sums; }
    /// Runs inside a transaction. A difference among `known` is not looked up again, as its day may be archived.
    std::vector<TradeDifference> differences(Workspace &workspace, const ChannelFiles &files,
                                             const std::vector<TradeDifference> &known) const;

private:
    struct Pile
    {
        std::vector<OpenItem> items;
        std::int64_t count = 0;
        Minor expected = 0;
        Minor delta = 0;
    };

    DailySums m_sums;
    std::map<std::tuple<Day, CaseKind, Currency>, Pile> m_piles;
};

} // namespace fenhao
