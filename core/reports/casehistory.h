#pragma once

#include "core/store/tables/auditlog.h"
#include "core/store/tables/casetable.h"
#include "core/store/tables/importtable.h"

#include <functional>
#include <map>
#include <set>

namespace fenhao {

class Workspace;

/// A case as the audit log had it at some point.
struct PastCase
{
    std::int64_t id = 0;
    CaseKind kind = CaseKind::Difference;
    Key key;
    std::string orderNo;
    std::string reference;
    Day day;
    Verdict verdict = Verdict::Mismatch;
    Money atRisk;
    std::optional<Money> delta;
    /// The part of a finding's amount that is in a difference too. A second charge that our books lack has both cases.
    Minor countedElsewhere = 0;
    CaseState state = CaseState::Cleared;
    Instant openedAt;
    Instant due;
    QString owner;
    /// The entry of its write-off, while that stands.
    std::optional<AuditEntry> writeOff;
    std::optional<Reason> reason;
    bool awaitsRecord = false;

    Money ownRisk() const { return {atRisk.minor - countedElsewhere, atRisk.currency}; }
    /// Returns 1, or 0 for a finding whose whole amount is counted elsewhere.
    std::int64_t count() const { return countedElsewhere > 0 && ownRisk().minor == 0 ? 0 : 1; }
    bool isWrittenOff() const { return reason == Reason::WrittenOff; }
};

/// What some cases come to, in one currency.
struct CaseSums
{
    std::int64_t open = 0;
    Minor atRisk = 0;
    Minor longSum = 0;
    Minor shortSum = 0;
    std::int64_t awaiting = 0;
    Minor awaitingSum = 0;
    Minor writtenOff = 0;
    Minor otherwiseResolved = 0;

    void add(const PastCase &past);
    CaseSums &operator+=(const CaseSums &other);
};

/// Plays the cases' audit entries back, so that what it says of a past moment never changes. It leaves tickets out.
class CaseHistory
{
public:
    enum class Move : std::uint8_t { New, Cleared, Resolved, WrittenOff };
    /// Is called for each change in what is open. The figures are negative for a move that is taken back.
    using MoveVisit =
        std::function<void(const std::string &channel, Instant at, Move move, std::int64_t cases, const Money &atRisk)>;

    static constexpr EnumSet<AuditAction> kActions =
        kCaseSteps | EnumSet{AuditAction::CaseAssigned, AuditAction::ResolutionBorneOut};

    explicit CaseHistory(Workspace &workspace, MoveVisit visitMove = {});

    /// Takes entries of kActions in order.
    void follow(const AuditEntry &entry);
    /// Adds what fee drift has grown by since it was last logged. Call it after the last entry.
    void catchUp(Instant now);

    const std::map<std::int64_t, PastCase> &cases() const { return m_cases; }
    std::vector<const PastCase *> ofDay(const DayKey &day) const;

private:
    PastCase &caseOf(const AuditEntry &entry);
    void restate(PastCase &past, const AuditEntry &entry);
    void changeState(PastCase &past, const AuditEntry &entry);
    /// Works out again how much of each related finding is counted elsewhere.
    void recount(const PastCase &changed, Instant at);
    void recount(const std::set<std::int64_t> &group, CaseKind kind, Instant at);
    void move(const PastCase &past, Instant at, Move move, int sign);

    Workspace &m_workspace;
    MoveVisit m_visitMove;
    std::map<std::int64_t, PastCase> m_cases;
    std::map<DayKey, std::set<std::int64_t>> m_byDay;
    /// Cases that could be about the same money, by order number and by payment.
    std::map<std::string, std::set<std::int64_t>> m_byOrder;
    std::map<Key, std::set<std::int64_t>> m_byPayment;
    std::set<std::string> m_ordersPaidTwice;
};

constexpr auto namesOf(CaseHistory::Move)
{
    return names("new", "cleared", "resolved", "written_off");
}

} // namespace fenhao
