#pragma once

#include "core/api/values/page.h"
#include "core/api/values/rejection.h"
#include "core/store/records/recordblock.h"

#include <functional>
#include <set>

namespace fenhao {

class Database;

/// A record that is retried comes in again as a new one. Whatever its state, the row stays.
enum class QuarantineState : std::uint8_t { Open, Retried, Dismissed, Withdrawn };
constexpr auto namesOf(QuarantineState)
{
    return names("open", "retried", "dismissed", "withdrawn");
}

/// A record that was withdrawn no longer counts as quarantined.
inline constexpr EnumSet<QuarantineState> kCountedAsQuarantined{QuarantineState::Open, QuarantineState::Retried,
                                                                QuarantineState::Dismissed};

struct QuarantineRow
{
    RecordNo record = 0;
    std::string feed;
    QString location;
    std::int64_t line = 0;
    Instant receivedAt;
    Rejection rejection;
    /// Lists leave it empty.
    std::string raw;
    std::int64_t importId = 0;
    QuarantineState state = QuarantineState::Open;
    /// Why it was dismissed.
    QString note{};
};

/// Empty members allow anything.
struct QuarantineFilter
{
    std::string channel{};
    std::string feed{};
    std::string text{};
    EnumSet<QuarantineState> states{};
    std::optional<RecordNo> record{};
    /// Whether `text` is also looked for in the raw records, which not every role may see.
    bool inRaw = true;
    std::optional<std::int64_t> importId{};
};

class QuarantineTable
{
public:
    explicit QuarantineTable(Database &database)
        : m_database(database)
    {}

    void save(const QuarantineRow &row);
    std::optional<QuarantineRow> find(RecordNo record);
    /// The open ones.
    std::vector<QuarantineRow> forPayment(std::string_view paymentNo);
    std::int64_t count(const QuarantineFilter &filter = {});
    /// How many of an import's rows have been taken in after all.
    std::int64_t retriedOf(std::int64_t importId);
    /// Whether a row of the file that was never taken in is this payment's, or is too broken to say whose it is.
    bool mayHide(std::int64_t importId, std::string_view paymentNo);
    /// The records that do read as events, but took no part: an archive was away, or there were too many channels.
    std::set<RecordNo> turnedAway();
    void forEach(const QuarantineFilter &filter, const std::function<void(const QuarantineRow &)> &visit);
    /// In order, and after the record `after`.
    std::vector<RecordNo> records(const QuarantineFilter &filter, RecordNo after, int limit);
    Page<QuarantineRow> page(const QuarantineFilter &filter, const PageRequest &request);

private:
    Database &m_database;
};

} // namespace fenhao
