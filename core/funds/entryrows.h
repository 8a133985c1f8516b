#pragma once

#include "core/api/values/funds.h"
#include "core/cases/finder.h"
#include "core/store/funds/tieentry.h"

namespace fenhao {

/// Finds the record or the statement's row that an entry stands for. It lasts for one transaction, and throws Failure.
class EntryRows
{
public:
    EntryRows(Workspace &workspace, std::string channel)
        : m_workspace(workspace)
        , m_channel(std::move(channel))
        , m_finder(workspace)
    {}

    /// The row has the entry's amount, and is named by our own number wherever that is known.
    FundRow of(const TieEntry &entry);
    FundRow of(const Movement &movement, std::int64_t importId);
    /// The entry has to be from a statement. The result is valid until the next call.
    const Movement &movementOf(const TieEntry &entry);
    QString fileOf(std::int64_t importId);

private:
    std::optional<Key> keyOf(const Movement &movement);

    Workspace &m_workspace;
    std::string m_channel;
    Finder m_finder;
    /// These are of the block that was read last.
    std::int64_t m_blockId = 0;
    std::int64_t m_importId = 0;
    std::vector<Movement> m_block;
    std::map<std::int64_t, QString> m_files;
};

} // namespace fenhao
