#include "core/funds/disputes.h"

#include "core/store/workspace.h"

namespace fenhao {

namespace {

/// `isTakenAgain` is whether money was taken after some had been returned, which is the final word.
DisputeState disputeStateOf(const Dispute &dispute, const std::optional<CaseRow> &row, bool isTakenAgain,
                            std::optional<Day> statedThrough)
{
    if (dispute.returned.minor >= dispute.taken.minor)
        return DisputeState::Won;
    const std::optional<Reason> reason = row && row->state == CaseState::Resolved ? row->reason : std::nullopt;
    if (isTakenAgain ||
        (reason && reason != Reason::Claimed && reason != Reason::Suspense && dispute.returned.minor == 0))
        return DisputeState::Lost;
    if (dispute.returned.minor > 0)
        return DisputeState::PartlyWon;
    if (reason == Reason::Claimed)
        return DisputeState::Contested;
    return statedThrough > dispute.evidenceDue ? DisputeState::Unanswered : DisputeState::EvidenceDue;
}

} // namespace

std::vector<Dispute> disputesOf(Workspace &workspace, const ChannelLedger &ledger)
{
    const ChannelFiles &files = ledger.files();
    std::vector<Dispute> disputes;
    std::map<std::pair<std::string, Currency>, std::size_t> places;
    std::set<std::size_t> takenAgain;
    for (const auto &[row, importId] : ledger.listed()) {
        if (row.kind == MovementKind::Payout)
            continue;
        const Money none{0, row.amount.currency};
        const auto [known, isNew] =
            places.try_emplace({row.number.empty() ? row.reference : row.number, none.currency}, disputes.size());
        const std::size_t place = known->second;
        if (isNew)
            disputes.push_back({files.channel,
                                known->first.first,
                                row.day,
                                row.day + std::chrono::days(files.rules.evidenceDays),
                                {},
                                none,
                                none,
                                none});
        // PayPal's row for the fee names the chargeback's own id.
        places.try_emplace({row.reference, none.currency}, place);
        Dispute &dispute = disputes[place];
        for (const auto &[line, amount] : ChannelLedger::linesOf(row)) {
            if (line == FundLine::ChargebackFees)
                dispute.fees.minor -= amount;
            else
                (amount < 0 ? dispute.taken : dispute.returned).minor += magnitude(amount);
            if (line == FundLine::ChargedBack && amount < 0 && dispute.returned.minor > 0)
                takenAgain.insert(place);
        }
    }
    for (std::size_t place = 0; Dispute & dispute : disputes) {
        const std::optional<CaseRow> row =
            workspace.cases().find({files.channel, dispute.number, {}}, {CaseKind::Chargeback});
        dispute.caseId = row ? std::optional(row->id) : std::nullopt;
        dispute.state = disputeStateOf(dispute, row, takenAgain.contains(place++), ledger.statedDays().last());
    }
    std::erase_if(disputes, [](const Dispute &own) { return own.taken.minor == 0 && own.returned.minor == 0; });
    return disputes;
}

} // namespace fenhao
