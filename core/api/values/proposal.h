#pragma once

#include "core/api/values/daykey.h"
#include "core/api/values/decision.h"

namespace fenhao {

enum class ProposalKind : std::uint8_t { File, Dismissal, QuietDay, Close, Tie, CloseMonth };
constexpr auto namesOf(ProposalKind)
{
    return names("file", "dismissal", "no_trades", "close", "tie", "close_month");
}

/// An action that takes effect only once a second person approves it. Decisions and withdrawals have tables of their
/// own.
struct Proposal
{
    std::int64_t id = 0;
    DecisionState state = DecisionState::Proposed;
    ProposalKind kind = ProposalKind::File;
    /// The day is empty for a dismissal.
    DayKey day{};
    /// The import that is held, the comparison that the day is to close on, or the tie by hand.
    std::int64_t subjectId = 0;
    /// The file that is held, or the one that has the first row to dismiss. For a month, this is its figures.
    QString path{};
    std::int64_t rows = 0;
    /// How many of the rows to dismiss have an amount that cannot be read.
    std::int64_t unpriced = 0;
    /// This is the money that would no longer show if the proposal were approved.
    Amounts stake{};
    std::int64_t configVersion = 0;
    QString note{};
    AuditStamp made{};
    QString checker{};

    std::string subject() const { return auditSubject("proposal", id); }
};

/// Returns text such as `CNY 12.00, USD 3.50`, which is how audit entries and proposals store amounts.
std::string formatAmounts(const Amounts &amounts);
Amounts parseAmounts(const QString &text);

} // namespace fenhao
