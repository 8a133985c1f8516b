#include "core/store/tables/proposaltable.h"

#include "core/store/sqlite/database.h"

namespace fenhao {
namespace {

Proposal readProposal(SqlStatement &in)
{
    Proposal row;
    in.read(row.id, row.state, row.kind, row.day.channel, row.day.day, row.subjectId, row.path, row.rows, row.unpriced);
    row.stake = parseAmounts(in.take<QString>());
    in.read(row.configVersion, row.note, row.made.actor, row.made.at, row.checker);
    return row;
}

} // namespace

Proposal ProposalTable::read(std::int64_t id)
{
    const std::optional<Proposal> row = m_database.first(readProposal, "SELECT * FROM proposals WHERE id = ?", id);
    if (!row)
        throw Failure(Database::tr("There is no proposal %1.").arg(id), ErrorCode::NotFound);
    return *row;
}

std::vector<Proposal> ProposalTable::waiting()
{
    return m_database.all(readProposal, "SELECT * FROM proposals WHERE state = 'proposed' ORDER BY id");
}

void ProposalTable::save(Proposal &proposal)
{
    m_database.run("REPLACE INTO proposals VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                   proposal.id, proposal.state, proposal.kind, proposal.day.channel, proposal.day.day,
                   proposal.subjectId, proposal.path, proposal.rows, proposal.unpriced, formatAmounts(proposal.stake),
                   proposal.configVersion, proposal.note, proposal.made.actor, proposal.made.at, proposal.checker);
    proposal.id = m_database.lastInsertId();
}

void ProposalTable::addRecords(std::int64_t id, std::span<const RecordNo> records)
{
    for (const RecordNo record : records)
        m_database.run("INSERT INTO proposed_dismissals VALUES (?, ?)", id, record);
}

std::vector<RecordNo> ProposalTable::records(std::int64_t id)
{
    return m_database.all(
        +[](SqlStatement &row) { return row.take<RecordNo>(); },
        "SELECT record FROM proposed_dismissals WHERE proposal = ? ORDER BY record", id);
}

} // namespace fenhao
