#pragma once

#include "core/api/values/page.h"
#include "core/model/reason.h"
#include "core/model/verdict.h"

#include <QString>

namespace fenhao {

/// Every kind but `Difference` and `Ticket` is a finding: a loss on keys that match.
enum class CaseKind : std::uint8_t {
    Difference,
    FeeDrift,
    FeeOffRate,
    /// A live match that the channel's bill does not have.
    AbsentFromBill,
    /// A live match on which the export and the bill disagree.
    BatchDiffers,
    /// The channel has refunded more of a payment than it took.
    OverRefunded,
    /// A further payment in full of one order, under another number or on another channel.
    PaidTwice,
    /// A binlog showed that our row of a paid order was deleted.
    Deleted,
    /// The payer's bank has taken money back, and has not returned it.
    Chargeback,
    /// A customer's question, about any key.
    Ticket,
    // The rest are differences in the funds, beyond the trade bill.
    NotSettled,
    SettledDifferently,
    NotBilled,
    PayoutMissing,
    PayoutDiffers,
    PayoutReturned,
    DepositUnexpected,
    BalanceGap
};
constexpr auto namesOf(CaseKind)
{
    return names("difference", "fee_drift", "fee_off_rate", "absent_from_bill", "batch_differs", "over_refunded",
                 "paid_twice", "deleted", "chargeback", "ticket", "not_settled", "settled_differently", "not_billed",
                 "payout_missing", "payout_differs", "payout_returned", "deposit_unexpected", "balance_gap");
}

/// A key has a single case for these two kinds together.
inline constexpr EnumSet<CaseKind> kBillFindings{CaseKind::AbsentFromBill, CaseKind::BatchDiffers};
inline constexpr EnumSet<CaseKind> kTradeFundKinds{CaseKind::NotSettled, CaseKind::SettledDifferently,
                                                   CaseKind::NotBilled};
inline constexpr EnumSet<CaseKind> kFundKinds =
    kTradeFundKinds | EnumSet<CaseKind>{CaseKind::PayoutMissing, CaseKind::PayoutDiffers, CaseKind::PayoutReturned,
                                        CaseKind::DepositUnexpected, CaseKind::BalanceGap};
inline constexpr EnumSet<CaseKind> kFindings =
    kBillFindings | kFundKinds | EnumSet<CaseKind>{CaseKind::FeeDrift,  CaseKind::FeeOffRate, CaseKind::OverRefunded,
                                                   CaseKind::PaidTwice, CaseKind::Deleted,    CaseKind::Chargeback};

/// A person resolves a case; new events clear it.
enum class CaseState : std::uint8_t { Open, Resolved, Cleared };
constexpr auto namesOf(CaseState)
{
    return names("open", "resolved", "cleared");
}

struct CaseRow
{
    std::int64_t id = 0;
    CaseKind kind = CaseKind::Difference;
    /// A finding about a whole day fills in only the key's channel.
    Key key;
    std::string orderNo;
    /// Only a case in the funds has these, which are its FundDifference's.
    std::string reference;
    std::string qualifier;
    Day day;
    Instant time;
    Money amount;
    std::optional<FeeBasis> feeBasis;
    Verdict verdict = Verdict::Mismatch;
    FieldSet fields;
    Money atRisk;
    std::optional<Money> delta;
    /// How many keys it covers.
    std::int64_t keys = 1;
    /// This is the last answer before the case opened, which shows whether any source could be asked.
    Answer basis = Answer::NotAsked;
    std::optional<std::int64_t> incident;

    CaseState state = CaseState::Open;
    Instant openedAt;
    std::optional<Instant> closedAt;
    QString owner;
    Instant due;
    /// The latest resolution. It stays when the case reopens, to show what may need reversing.
    std::optional<Reason> reason;
    QString note;
    QString resolvedBy;
    std::optional<Money> atRiskWhenResolved;
    /// The decision that resolved it or, while it is open, the one that awaits approval.
    std::optional<std::int64_t> decision;
    /// A record has to confirm the resolution by this time. It is empty once one has, or if none was promised.
    std::optional<Instant> promisedBy;
    bool borneOut = false;
    /// Rises when the state, the owner or the facts change, so that nobody decides on what they have not seen.
    std::int64_t revision = 0;
    /// The case remembers the last id of its key's row, so that a bulk decision need not look each key up in the index.
    std::int64_t keyRowId = 0;

    bool isAboutKey() const { return !key.paymentNo.empty(); }
    /// Returns the number that people know it by, which is empty for a finding about a whole day.
    const std::string &number() const { return isAboutKey() ? key.number() : reference; }
    bool hasMovedMoney() const { return reason && movesMoney(*reason); }
    /// Returns the money that the resolution moved or wrote off, which is what is at risk once the difference has gone.
    std::optional<Money> toReverse() const { return hasMovedMoney() ? atRiskWhenResolved : std::nullopt; }
    /// Whether the case was decided before, and either that decision moved money or the difference has since gone.
    bool mayNeedReversing() const
    {
        return hasMovedMoney() || (reason && reason != Reason::Reversed && kind != CaseKind::Ticket && fields.empty() &&
                                   atRisk.minor == 0);
    }
    bool awaitsApproval() const { return state == CaseState::Open && decision; }
    /// Whether this is a ticket that is open or awaits a record. A customer's further call is added to such a ticket,
    /// since reopening it would drop the promised record.
    bool isLiveTicket() const { return kind == CaseKind::Ticket && (state == CaseState::Open || promisedBy); }
    bool isOverdue(Instant now) const { return state == CaseState::Open && due < now; }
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
    EnumSet<Reason> reasons{};
    std::string text{};
    EnumSet<Verdict> verdicts{};
    /// A case passes if this field is among those that differ.
    std::optional<Field> field{};
    /// A case passes if just these fields differ.
    std::optional<FieldSet> fields{};
    /// `least` and `most` bound the amount at risk, on the scale of Money::scaled(). Both ends are included.
    std::optional<Minor> least{};
    std::optional<Minor> most{};
    /// `from` and `until` bound the time at which the money moved.
    std::optional<Instant> from{};
    std::optional<Instant> until{};
    /// An empty name selects the cases that have no owner.
    std::optional<QString> owner{};
    std::optional<Instant> dueBefore{};
    bool awaitingApproval = false;
    /// This selects the cases that are open and not awaiting approval.
    bool undecided = false;
    bool awaitingRecord = false;
    std::optional<std::int64_t> decision{};
    std::optional<std::vector<std::int64_t>> ids{};
    /// This leaves out the cases whose decision this person made.
    std::optional<QString> notDecidedBy{};
};

/// Why a case reopened automatically.
enum class Relapse : std::uint8_t { FactsChanged, RecordNeverCame, ContraryRecord, LinkBroken, Withdrawn };
constexpr auto namesOf(Relapse)
{
    return names("facts_changed", "record_never_came", "contrary_record", "link_broken", "withdrawn");
}

} // namespace fenhao
