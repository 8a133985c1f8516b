#pragma once

#include "core/store/books.h"
#include "core/store/page.h"

#include <functional>

namespace fenhao {

class Database;

/// Every kind but `Difference` is a finding: a loss on keys that match.
enum class CaseKind : std::uint8_t {
    Difference,
    FeeDrift,
    FeeOffRate,
    /// A live match that the channel's bill does not have.
    AbsentFromBill,
    /// A live match on which the export and the bill disagree.
    BatchDiffers
};
constexpr auto namesOf(CaseKind)
{
    return names("difference", "fee_drift", "fee_off_rate", "absent_from_bill", "batch_differs");
}

inline constexpr EnumSet<CaseKind> kKeyFindings{CaseKind::AbsentFromBill, CaseKind::BatchDiffers};
inline constexpr EnumSet<CaseKind> kFindings =
    kKeyFindings | EnumSet<CaseKind>{CaseKind::FeeDrift, CaseKind::FeeOffRate};

/// A person resolves a case; new events clear it.
enum class CaseState : std::uint8_t { Open, Resolved, Cleared };
constexpr auto namesOf(CaseState)
{
    return names("open", "resolved", "cleared");
}

enum class Reason : std::uint8_t {
    OrderRepaired,
    Refunded,
    BooksCorrected,
    Adjusted,
    Claimed,
    Accepted,
    Suspense,
    WrittenOff,
    TestTraffic,
    Reversed,
    Other
};
constexpr auto namesOf(Reason)
{
    return names("order_repaired", "refunded", "books_corrected", "adjusted", "claimed", "accepted", "suspense",
                 "written_off", "test_traffic", "reversed", "other");
}

struct CaseRow
{
    std::int64_t id = 0;
    CaseKind kind = CaseKind::Difference;
    /// A finding about a whole day has only the channel.
    Key key;
    std::string orderNo;
    Day day;
    Verdict verdict = Verdict::Mismatch;
    FieldSet fields;
    Money atRisk;
    std::optional<Money> delta;
    /// How many keys it covers.
    std::int64_t keys = 1;
    /// The last answer before it opened, which says whether anybody could be asked.
    Answer basis = Answer::NotAsked;
    std::optional<std::int64_t> incident;

    CaseState state = CaseState::Open;
    Instant openedAt;
    std::optional<Instant> closedAt;
    /// The latest resolution. It stays when the case reopens, to show what may need reversing.
    std::optional<Reason> reason;
    QString note;
    QString resolvedBy;
    std::optional<Money> atRiskWhenResolved;
    /// Rises when the state or the facts change, so that nobody decides on what they have not seen.
    std::int64_t revision = 0;

    bool isAboutKey() const { return !key.paymentNo.empty(); }
};

/// The cases of one kind in one currency.
struct CaseSum
{
    CaseKind kind = CaseKind::Difference;
    std::int64_t cases = 0;
    Money atRisk;
};

/// Empty members allow anything.
struct CaseFilter
{
    Scope scope{};
    EnumSet<CaseState> states{};
    EnumSet<CaseKind> kinds{};
    std::string text{};
};

class CaseTable
{
public:
    explicit CaseTable(Database &database)
        : m_database(database)
    {}

    std::optional<CaseRow> find(std::int64_t id);
    std::optional<CaseRow> findDifference(KeyView key);
    std::optional<CaseRow> findFinding(KeyView key);
    std::optional<CaseRow> findFinding(CaseKind kind, const Account &account);

    /// Gives a new case its id.
    void save(CaseRow &row);

    std::map<std::string, std::int64_t> countByChannel(const CaseFilter &filter);
    std::vector<CaseSum> sums(const CaseFilter &filter);
    void forEach(const CaseFilter &filter, const std::function<void(const CaseRow &)> &visit);
    std::vector<CaseRow> all(const CaseFilter &filter);
    Page<CaseRow> page(const CaseFilter &filter, const PageRequest &request);

private:
    Database &m_database;
};

} // namespace fenhao
