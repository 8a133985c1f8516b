#pragma once

#include "core/api/values/keyrow.h"
#include "core/api/values/standing.h"
#include "core/config/rulebook.h"
#include "core/store/index/retiredindex.h"
#include "core/store/recordreader.h"

#include <QCoreApplication>

#include <set>

namespace fenhao {

/// A payment and its refunds.
struct Family
{
    /// Empty when only refunds of it are known.
    std::optional<Standing> payment;
    std::vector<Standing> refunds;
    /// The indexed records of each of `refunds`.
    std::vector<std::vector<RecordNo>> refundRecords;

    /// Returns what the channel has refunded, in the payment's currency.
    Money refunded() const;
};

/// Finds keys through the record log's indexes. It lasts for one transaction, and throws Failure.
class Finder
{
    Q_DECLARE_TR_FUNCTIONS(Finder)

public:
    explicit Finder(Workspace &workspace);

    const Config &config() const { return m_rules.config(); }
    const Calendar &calendar(std::string_view channel) const { return m_rules.calendar(m_rules.channel(channel)); }
    RecordReader &reader() { return m_recordReader; }
    /// Each list of records is in ascending order. All but recentRecords() go on to the retired index where they have
    /// to.
    std::vector<RecordNo> records(IndexName index, IndexHash hash);
    std::vector<RecordNo> recentRecords(IndexName index, IndexHash hash, IndexHash mask = kWholeHash);
    /// Returns the key's records for a person to look at. Unless it is a match, those include any retired ones that the
    /// engine has yet to join it with.
    std::vector<RecordNo> everyRecord(KeyView key);
    /// Returns the records that the engine would find for the key of a new event.
    std::vector<RecordNo> recordsFor(const Event &event);
    /// Returns the records of a payment and its refunds, among those of the same number on other channels.
    std::vector<RecordNo> familyRecords(std::string_view channel, std::string_view paymentNo);

    /// Returns the judgement of a key's events, and its row, whether or not the workspace stores one.
    std::pair<Judgement, KeyRow> judged(std::span<const Event> events, std::span<const RecordNo> records);
    Standing standing(const Key &key);
    /// Empty for a key with no record that counts.
    std::optional<Standing> findStanding(const Key &key);
    Family family(std::string_view channel, std::string_view paymentNo);

    /// Each payment that is, or ever was, under the order number. Empty if the number is only a placeholder.
    std::vector<Family> order(const std::string &orderNo);

    /// Adds the keys that have this payment, refund, order or channel number, until there are `limit`.
    void collect(const std::string &id, std::set<Key> &keys, std::size_t limit);

    /// Works like collect() by number, but looks in the records that were withdrawn.
    void collectWithdrawn(const std::string &id, std::set<Key> &keys, std::size_t limit);
    /// Adds the keys with an event of this amount, on the scale of Money::scaled(), between two times.
    void collect(Minor amount, Instant from, Instant to, std::set<Key> &keys, std::size_t limit);
    /// Adds the keys with an event between two times that has a number of any kind ending in these digits.
    void collectEnding(const std::string &digits, Instant from, Instant to, std::set<Key> &keys, std::size_t limit);

private:
    void collectNamed(const std::string &id, bool withdrawn, std::set<Key> &keys, std::size_t limit);
    Standing standingOf(KeyView key, std::string_view packed, std::span<const RecordNo> candidates);

    Workspace &m_workspace;
    RecordReader m_recordReader;
    RuleBook m_rules;
    EnumArray<IndexName, std::vector<IndexRun>> m_runs;
    RetiredIndex m_retired;
};

} // namespace fenhao
