#pragma once

#include "core/base/progress.h"
#include "core/funds/channelfiles.h"
#include "core/funds/entrysorter.h"

namespace fenhao {

/// Reads what one channel's tie is made from. It lasts for one transaction, and throws Failure.
class TieInputs
{
public:
    /// A channel whose statements have all been withdrawn has no inputs.
    TieInputs(Workspace &workspace, const Config &config, const ChannelFiles &files);

    /// Returns a text for each input, which changes whenever the input's rows may have.
    const std::map<TieInput, std::string> &all() const { return m_all; }
    /// Returns the days that have a whole trade bill.
    CoveredDays billedDays() const;
    void read(const std::set<TieInput> &wanted, EntrySorter &sorter, const ProgressReport &progress);

private:
    void readTradeBill(std::int64_t importId, const std::set<TieInput> &wanted, EntrySorter &sorter,
                       const ProgressReport &progress);
    void readStatementDay(Day day, EntrySorter &sorter, const ProgressReport &progress);

    Workspace &m_workspace;
    const Config &m_config;
    const ChannelFiles &m_files;
    std::map<TieInput, std::string> m_all;
    /// This has the days of each trade bill that is not itself a statement.
    std::map<std::int64_t, std::set<Day>> m_billDays;
};

/// Returns the lines that an entry counts in, each with its amount. A line that it has no part in has zero rows.
std::array<std::pair<FundLine, FundSum>, 2> linesOf(const TieEntry &entry);
void addToSums(const TieEntry &entry, DailySums &sums);

} // namespace fenhao
