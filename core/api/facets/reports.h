#pragma once

#include "core/api/request.h"
#include "core/api/values/clientfile.h"
#include "core/api/values/listquery.h"
#include "core/api/values/printout.h"
#include "core/api/values/verification.h"

namespace fenhao {

namespace call {

struct ListAuditEntries
{
    using Response = Page<AuditEntry>;
    AuditFilter filter{};
    PageRequest page{};
};

struct GetAuditEntry
{
    using Response = AuditEntry;
    std::int64_t entryId = 0;
};

/// Checks the audit chain and the seals, and opens no record.
struct VerifyChain
{
    using Response = Verification;
    std::vector<Seal> seals{};
};

struct Verify
{
    using Response = Verification;
    std::vector<Seal> seals{};
    VerifiedPart part{};
};

struct PreviewReport
{
    using Response = Printout;
    ReportRequest request{};
};

struct ExportReport
{
    using Response = Exported;
    ReportRequest request{};
    Download file{};
};

struct ExportList
{
    using Response = Exported;
    ShownList list{};
    Download file{};
};

struct ExportBundle
{
    using Response = Exported;
    Day day{};
    NewDownload file{};
    Language language = Language::English;
};

struct ArchiveDay
{
    using Response = Archived;
    Day day{};
    HostPath file{};
    Language language = Language::English;
};

struct RelocateArchive
{
    using Response = void;
    Day day{};
    HostPath file{};
};

struct BackUp
{
    using Response = void;
    NewDownload file{};
};

/// Adds up the column of money that a list is about.
struct SumList
{
    using Response = Amounts;
    ListQuery query{};
};

/// Writes the cases as a table with empty columns for a decision and a note, which ReadDecisionSheet takes back.
struct ExportDecisionSheet
{
    using Response = Exported;
    CaseFilter filter{};
    Download file{};
};

} // namespace call

/// The audit log, reports and evidence. A call that writes a file leaves none if it fails, and is an audit entry if it
/// succeeds.
using ReportsFacet =
    Facet<call::ListAuditEntries, call::GetAuditEntry, call::VerifyChain, call::Verify, call::PreviewReport,
          call::ExportReport, call::ExportList, call::SumList, call::ExportDecisionSheet, call::ExportBundle,
          call::ArchiveDay, call::RelocateArchive, call::BackUp>;

} // namespace fenhao
