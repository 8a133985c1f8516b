#pragma once

#include "core/api/values/printout.h"
#include "core/api/values/reportrequest.h"
#include "core/base/progress.h"
#include "core/config/config.h"
#include "core/print/tablewriter.h"
#include "core/store/tables/auditlog.h"

namespace fenhao {

class Workspace;

class Reports
{
    Q_DECLARE_TR_FUNCTIONS(Reports)

public:
    /// write() and preview() run inside a read transaction, and throw Failure.
    static Cover write(Workspace &workspace, const ReportRequest &request, const AuditStamp &act, TableWriter &writer,
                       const ProgressReport &progress = {});
    /// Returns the first rows of each table, with totals over all rows.
    static Printout preview(Workspace &workspace, const ReportRequest &request, const AuditStamp &act,
                            const ProgressReport &progress = {});
    /// What every export states: its filters, moment, zone, rules and author.
    static Cover coverOf(Workspace &workspace, const QString &title, const QString &filters, const ReportRange &range,
                         const AuditStamp &act);

    /// `channels` are listed under the version of the configuration that they were judged by.
    static void stateRules(Cover &cover, Workspace &workspace,
                           const std::map<std::int64_t, std::set<std::string>> &channels);

private:
    static void check(Workspace &workspace, const ReportRequest &request);
    static QString describe(const ChannelConfig &channel);
};

} // namespace fenhao
