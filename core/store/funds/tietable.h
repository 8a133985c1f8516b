#pragma once

#include "core/api/values/funds.h"
#include "core/store/funds/tieentry.h"

#include <map>
#include <set>

namespace fenhao {

class Database;

using DailySums = std::map<std::pair<Currency, Day>, FundSums>;

/// One day of one kind of file.
using TieInput = std::pair<TieSource, Day>;

/// A difference between a trade and the balance, with the entry that it was named from.
struct TradeDifference
{
    FundDifference difference{};
    std::uint64_t hash = 0;
    std::int64_t locator = 0;

    bool operator==(const TradeDifference &) const = default;
};

/// Stores how far one channel's trades are tied to its balance. All of it can be worked out again from the files.
///
/// The entries are dealt into buckets by their hash. Each is in exactly one list: among the open ones of its day, or
/// among the tied ones of the days that its trade spans.
class TieTable
{
public:
    static constexpr std::size_t kBuckets = 64;

    struct List
    {
        std::int64_t id = 0;
        bool isOpen = false;
        Day firstDay{};
        Day lastDay{};
    };

    TieTable(Database &database, std::string channel)
        : m_database(database)
        , m_channel(std::move(channel))
    {}

    static std::size_t bucketOf(std::uint64_t hash) { return hash >> 58U; }
    static std::set<std::string> channels(Database &database);

    /// Returns what each day was tied from. The text is empty for a day whose tie has begun and not ended.
    std::map<TieInput, std::string> inputs();
    void beginInput(const TieInput &input);
    /// Replaces the input's sums with those of its day among `sums`. With no `files` the input is gone.
    void endInput(const TieInput &input, const std::string &files, const DailySums &sums);

    /// Returns the bucket's open lists, and those of its tied ones that reach into these days.
    std::vector<List> lists(std::size_t bucket, Day firstDay, Day lastDay);
    std::vector<List> openLists(std::size_t bucket);
    bool hasAny(std::int64_t list, std::span<const std::uint64_t> hashes);
    PackedEntries read(std::int64_t list);
    void add(std::size_t bucket, const List &list, const PackedEntries &entries);
    void remove(std::int64_t list);

    /// Returns the sums of one kind of file or, with none, those of the open entries.
    DailySums sums(std::optional<TieSource> source);
    std::vector<TradeDifference> differences();
    void setOpenItems(const DailySums &sums, const std::vector<TradeDifference> &differences);

private:
    void addSums(std::string_view source, const DailySums::value_type &sums);

    Database &m_database;
    std::string m_channel;
};

} // namespace fenhao
