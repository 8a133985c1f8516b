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
    /// Returns the proposals that await a second person, oldest first.
    std::vector<Proposal> waiting();
    /// Stores the proposal, and sets its id if it is new.
    void save(Proposal &proposal);
    /// Lists the records of a proposed dismissal, so that approving it never dismisses any that its maker did not see.
    void addRecords(std::int64_t id, std::span<const RecordNo> records);
    std::vector<RecordNo> records(std::int64_t id);

private:
    Database &m_database;
};

} // namespace fenhao
