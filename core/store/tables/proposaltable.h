#pragma once

#include "core/api/values/proposal.h"
#include "core/store/tables/decisiontable.h"
#include "core/store/tables/importtable.h"

#include <span>

namespace fenhao {

class ProposalTable
{
public:
    explicit ProposalTable(Database &database)
        : m_database(database)
    {}

    /// Throws Failure if there is none.
    Proposal read(std::int64_t id);
    /// Oldest first.
    std::vector<Proposal> waiting();
    /// Gives a new one its id.
    void save(Proposal &proposal);
    /// A dismissal names its records, so that it never takes any that its maker did not see.
    void addRecords(std::int64_t id, std::span<const RecordNo> records);
    std::vector<RecordNo> records(std::int64_t id);

private:
    Database &m_database;
};

} // namespace fenhao
