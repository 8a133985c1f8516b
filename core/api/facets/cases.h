#pragma once

#include "core/api/request.h"
#include "core/api/values/clientfile.h"
#include "core/api/values/counterpart.h"
#include "core/api/values/decisionsheet.h"
#include "core/api/values/differencetrend.h"
#include "core/api/values/dossier.h"
#include "core/api/values/incident.h"
#include "core/api/values/notification.h"

namespace fenhao {

namespace call {

struct ListCases
{
    using Response = Page<CaseRow>;
    CaseFilter filter{};
    PageRequest page{};
};

struct SelectCases
{
    using Response = CaseSelection;
    CaseFilter filter{};
};

struct ListIncidents
{
    using Response = std::vector<Incident>;
};

struct SuggestCounterparts
{
    using Response = std::vector<Counterpart>;
    std::int64_t caseId = 0;
};

struct GetCaseDossier
{
    using Response = Dossier;
    std::int64_t caseId = 0;
};

/// Where a second person is needed, the decision comes back only proposed.
struct Resolve
{
    using Response = Decision;
    Resolution resolution{};
};

/// Says what the rows of a sheet from ExportDecisionSheet would decide, and changes nothing.
struct ReadDecisionSheet
{
    using Response = DecisionSheet;
    Upload file{};
};

/// Makes one decision of them all, which comes back only proposed where a second person is needed.
struct ResolveAsListed
{
    using Response = Decision;
    std::vector<ListedDecision> decisions{};
    QString note{};
};

struct GetDifferenceTrend
{
    using Response = DifferenceTrend;
    Scope scope{};
};

struct Approve
{
    using Response = void;
    std::int64_t decisionId = 0;
};

struct Reject
{
    using Response = void;
    std::int64_t decisionId = 0;
    QString note{};
};

/// Its response is the number of cases that were taken back.
struct Reverse
{
    using Response = std::int64_t;
    std::int64_t decisionId = 0;
    QString note{};
};

/// Its response is the number of cases that were taken back.
struct Reopen
{
    using Response = std::int64_t;
    CaseStamp seen{};
    QString note{};
};

/// Its response is the ticket's number.
struct OpenTicket
{
    using Response = std::int64_t;
    Key key{};
    QString question{};
};

struct Comment
{
    using Response = void;
    std::int64_t caseId = 0;
    QString text{};
};

struct Assign
{
    using Response = void;
    Assignment assignment{};
};

struct Attach
{
    using Response = void;
    std::int64_t caseId = 0;
    Upload file{};
};

struct SaveAttachment
{
    using Response = void;
    std::int64_t attachmentId = 0;
    Download file{};
};

/// Gives what others have done for the caller's attention since that audit entry.
struct ListNotifications
{
    using Response = Notifications;
    std::int64_t afterEntry = 0;
};

} // namespace call

/// Cases, and the decisions on them. A command carries the revision of each case as the person saw it.
using CasesFacet =
    Facet<call::ListCases, call::SelectCases, call::ListIncidents, call::SuggestCounterparts, call::GetCaseDossier,
          call::Resolve, call::ReadDecisionSheet, call::ResolveAsListed, call::GetDifferenceTrend, call::Approve,
          call::Reject, call::Reverse, call::Reopen, call::OpenTicket, call::Comment, call::Assign, call::Attach,
          call::SaveAttachment, call::ListNotifications>;

} // namespace fenhao
