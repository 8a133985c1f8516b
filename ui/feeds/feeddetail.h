#pragma once

#include "core/api/values/status.h"
#include "ui/detail/document.h"

#include <QCoreApplication>

namespace fenhao {

/// The drill-down of a feed.
class FeedDetail
{
    Q_DECLARE_TR_FUNCTIONS(FeedDetail)

public:
    static Detail of(const FeedRow &feed, const WorkspaceStatus &status);

    static Cell stateOf(const FeedRow &feed, const WorkspaceStatus &status);
    /// Returns the feed's backlog in bytes or in records, whichever its source counts.
    static QString unreadOf(const FeedRow &feed, const WorkspaceStatus &status);
    /// Returns how old the feed's latest events were when they were read.
    static QString lagOf(const FeedRow &feed);

private:
    static QString headline(const FeedRow &feed, const WorkspaceStatus &status);
    static QString folderHeadline(const FeedStatus &status);
    static void addWatermarks(Document &body, const FeedRow &feed, const WorkspaceStatus &status);
};

} // namespace fenhao
