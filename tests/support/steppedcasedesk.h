#pragma once

#include "core/cases/decisiondesk.h"
#include "tests/support/steppedworkspace.h"

namespace fenhao::test {

/// A bench on which a difference becomes a case within minutes, with a person's hand on the cases.
class SteppedCaseDesk : public SteppedWorkspace
{
public:
    SteppedCaseDesk();

    /// Writes lines of either side, and lets those that differ become cases.
    void settle(std::string_view lines);

    /// Writes them, and lets a second go by.
    void arrive(std::string_view lines);

    /// Throws if the payment has no such case.
    CaseRow caseOf(const std::string &paymentNo = "P1", CaseKind kind = CaseKind::Difference);
    std::vector<CaseStamp> stamps(const std::vector<std::string> &paymentNumbers);
    QString lastCause(const CaseRow &row);

    /// These return why it was refused, or nothing.
    QString decide(const std::function<void(DecisionDesk &)> &decision);
    QString resolve(const Resolution &resolution, const QString &actor = "maker");
    QString resolve(Reason reason, const std::vector<std::string> &paymentNumbers = {"P1"})
    {
        return resolve({stamps(paymentNumbers), reason, "why"});
    }

    void configure(const std::function<void(Config &)> &change, std::optional<Day> firstDay = {});
};

/// The same event from both sides.
inline std::string both(const QString &changes = {}, Instant time = kStart)
{
    return ours(changes, time) + theirs(changes, time);
}

/// An hour's trade on wechat with a wrong fee rate, a gap in the channel's feed and amounts 100 times ours, among
/// other losses. The payment numbers begin with RATE, GAP, HUNDRED, LOSS and OK.
std::string troubledHour();

} // namespace fenhao::test
