#pragma once

#include "core/api/values/readoptions.h"
#include "core/api/values/totals.h"
#include "core/base/progress.h"
#include "core/config/config.h"
#include "core/store/tables/casetable.h"
#include "core/store/tables/feedtable.h"
#include "core/store/tables/importtable.h"
#include "core/store/tables/quarantinetable.h"

namespace fenhao {

/// T+1 with no workspace: one channel's bill against an export of our books.
struct FileComparison
{
    struct Request
    {
        std::string channel;
        Config config;
        /// There may be more than two files, as a bill can come in parts.
        std::vector<std::pair<QString, ReadOptions>> files;
    };

    /// The callbacks are called by one thread at a time. No result comes before every file is proved complete.
    struct Listener
    {
        /// Each key that is not `matched`, with whether it is one-sided near the cut-off.
        std::function<void(const KeyRow &, bool nearCutOff)> result;
        ProgressReport progress{};
    };

    RecordCounts counts;
    Totals books;
    OtherRows others;
    /// Only the first thousand quarantined records are kept.
    std::vector<QuarantineRow> quarantined;
    /// Chargebacks, fee drift, and fees above the channel's contract rate.
    std::vector<CaseSum> findings;
    QStringList notes;

    /// Uses every core, and scratch files for what does not fit in memory. Throws Failure.
    static FileComparison run(const Request &request, const Listener &listener);
};

} // namespace fenhao
