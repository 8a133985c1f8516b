#include "core/store/funds/tietable.h"

#include "core/store/sqlite/database.h"

namespace fenhao {

namespace {

constexpr std::string_view kOpenSource = "open";

TieTable::List readList(SqlStatement &row)
{
    TieTable::List list;
    row.read(list.id, list.isOpen, list.firstDay, list.lastDay);
    return list;
}

TradeDifference readTradeDifference(SqlStatement &row)
{
    TradeDifference stored;
    FundDifference &own = stored.difference;
    row.read(own.key.channel, own.kind, own.key.paymentNo, own.key.refundNo, own.reference, own.qualifier, own.day,
             own.rows, stored.hash, stored.locator);
    const auto currency = row.take<Currency>();
    own.expected = row.takeMoney(currency);
    own.delta = row.takeMoney(currency);
    return stored;
}

} // namespace

std::set<std::string> TieTable::channels(Database &database)
{
    std::set<std::string> names;
    for (SqlStatement rows = database.query("SELECT channel FROM tie_inputs UNION SELECT channel FROM tie_sums");
         rows.next();)
        names.insert(rows.take<std::string>());
    return names;
}

std::map<TieInput, std::string> TieTable::inputs()
{
    std::map<TieInput, std::string> all;
    for (SqlStatement rows = m_database.query("SELECT source, day, files FROM tie_inputs WHERE channel = ?", m_channel);
         rows.next();) {
        TieInput input;
        rows.read(input.first, input.second);
        rows.read(all[input]);
    }
    return all;
}

void TieTable::beginInput(const TieInput &input)
{
    m_database.run("REPLACE INTO tie_inputs VALUES (?, ?, ?, '')", m_channel, input.first, input.second);
}

void TieTable::endInput(const TieInput &input, const std::string &files, const DailySums &sums)
{
    const auto [source, day] = input;
    m_database.run("DELETE FROM tie_inputs WHERE channel = ? AND source = ? AND day = ?", m_channel, source, day);
    m_database.run("DELETE FROM tie_sums WHERE channel = ? AND source = ? AND day = ?", m_channel, source, day);
    if (!files.empty())
        m_database.run("INSERT INTO tie_inputs VALUES (?, ?, ?, ?)", m_channel, source, day, files);
    for (const auto &own : sums) {
        if (own.first.second == day)
            addSums(nameOf(source), own);
    }
}

void TieTable::addSums(std::string_view source, const DailySums::value_type &sums)
{
    const auto [currency, day] = sums.first;
    for (const FundLine line : allOf<FundLine>()) {
        if (const FundSum &sum = sums.second[line]; sum != FundSum())
            m_database.run("INSERT INTO tie_sums VALUES (?, ?, ?, ?, ?, ?, ?)", m_channel, source, day, currency, line,
                           sum.rows, Money{sum.amount, currency});
    }
}

std::vector<TieTable::List> TieTable::lists(std::size_t bucket, Day firstDay, Day lastDay)
{
    std::vector<List> all =
        m_database.all(readList,
                       "SELECT id, is_open, first_day, last_day FROM tie_lists WHERE channel = ? AND "
                       "bucket = ? AND is_open = 0 AND last_day >= ? AND first_day <= ?",
                       m_channel, bucket, firstDay, lastDay);
    std::ranges::copy(openLists(bucket), std::back_inserter(all));
    return all;
}

std::vector<TieTable::List> TieTable::openLists(std::size_t bucket)
{
    return m_database.all(
        readList,
        "SELECT id, is_open, first_day, last_day FROM tie_lists WHERE channel = ? AND bucket = ? AND is_open = 1",
        m_channel, bucket);
}

bool TieTable::hasAny(std::int64_t list, std::span<const std::uint64_t> hashes)
{
    SqlStatement row = m_database.query("SELECT hashes FROM tie_lists WHERE id = ?", list);
    return row.next() && PackedEntries::hasAny(row.take<Blob>().bytes, hashes);
}

PackedEntries TieTable::read(std::int64_t list)
{
    PackedEntries entries;
    if (SqlStatement row = m_database.query("SELECT hashes, data FROM tie_lists WHERE id = ?", list); row.next())
        row.read(entries.hashes, entries.data);
    return entries;
}

void TieTable::add(std::size_t bucket, const List &list, const PackedEntries &entries)
{
    m_database.run("INSERT INTO tie_lists VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", m_channel, bucket, list.isOpen,
                   list.firstDay, list.lastDay, Blob{entries.hashes}, Blob{entries.data});
}

void TieTable::remove(std::int64_t list)
{
    m_database.run("DELETE FROM tie_lists WHERE id = ?", list);
}

DailySums TieTable::sums(std::optional<TieSource> source)
{
    DailySums all;
    SqlStatement rows =
        m_database.query("SELECT currency, day, line, rows, amount FROM tie_sums WHERE channel = ? AND source = ?",
                         m_channel, source ? nameOf(*source) : kOpenSource);
    while (rows.next()) {
        DailySums::key_type key;
        rows.read(key.first, key.second);
        FundSum &sum = all[key][rows.take<FundLine>()];
        sum = {rows.take<std::int64_t>(), rows.takeMoney(key.first).minor};
    }
    return all;
}

std::vector<TradeDifference> TieTable::differences()
{
    return m_database.all(readTradeDifference, "SELECT * FROM tie_differences WHERE channel = ? ORDER BY rowid",
                          m_channel);
}

void TieTable::setOpenItems(const DailySums &sums, const std::vector<TradeDifference> &differences)
{
    m_database.run("DELETE FROM tie_sums WHERE channel = ? AND source = ?", m_channel, kOpenSource);
    m_database.run("DELETE FROM tie_differences WHERE channel = ?", m_channel);
    for (const auto &own : sums)
        addSums(kOpenSource, own);
    for (const auto &[own, hash, locator] : differences)
        m_database.run("INSERT INTO tie_differences VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", m_channel,
                       own.kind, own.key.paymentNo, own.key.refundNo, own.reference, own.qualifier, own.day, own.rows,
                       hash, locator, own.delta.currency, own.expected, own.delta);
}

} // namespace fenhao
