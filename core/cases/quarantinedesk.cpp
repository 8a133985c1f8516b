#include "core/cases/quarantinedesk.h"

#include "core/api/values/reasons.h"
#include "core/cases/proposals.h"
#include "core/formats/eventreader.h"
#include "core/store/recordreader.h"
#include "core/store/workspace.h"

namespace fenhao {
namespace {

constexpr int kRecordsPerTransaction = 2000;

} // namespace

Retried QuarantineDesk::retry(const QuarantineFilter &filter, const std::string &mapping, const AuditStamp &act)
{
    const Config config = m_workspace.configs().latest();
    if (!mapping.empty() && config.mapping(mapping) == nullptr)
        throw Failure(tr("There is no mapping named “%1”.").arg(toQString(mapping)), ErrorCode::NotFound);
    EventReader reader(config);
    BlockWriter writer;
    Retried retried;
    std::shared_ptr<const OpenBlock> block;
    const auto readAgain = [&](QuarantineRow &row) {
        if (!block || !block->holds(row.record))
            block = m_workspace.recordLog().blockOf(row.record);
        Origin origin = block->origin;
        origin.receivedAt = act.at;
        Layout layout = Layout::fromText(origin.layout);
        if (const FeedConfig *feed = origin.importId == 0 ? config.feed(origin.feed) : nullptr) {
            origin.kind = OriginKind::Retry;
            origin.side = feed->side;
            origin.channel = feed->channel;
            layout.mapping = feed->mapping;
        }
        if (!mapping.empty() && (layout.format == Format::Table || layout.format == Format::JsonLines))
            layout.mapping = mapping;
        origin.layout = layout.toText();

        const auto event = reader.read(block->record(row.record), origin);
        if (!event && event.error().isQuarantined()) {
            // A withdrawal knows by these two flaws that a record read well when it came but was never counted,
            // so they are not overwritten.
            if (row.rejection.flaw != Flaw::ArchiveAway && row.rejection.flaw != Flaw::TooManyChannels)
                row.rejection = event.error();
            ++retried.unreadable;
            return;
        }
        writer.add(block->record(row.record));
        m_workspace.inbox().put(writer.finish(origin), event ? event->time : Instant());
        row.state = QuarantineState::Retried;
        ++retried.readable;
    };
    inBatches(filter, [&](const Records &records) {
        Records taken;
        for (const RecordNo record : records) {
            QuarantineRow row = m_workspace.quarantine().find(record).value();
            readAgain(row);
            m_workspace.quarantine().save(row);
            if (row.state != QuarantineState::Open)
                taken.push_back(record);
        }
        log({act, AuditAction::QuarantineRetried, {}, {{"mapping", mapping}}}, taken);
    });
    return retried;
}

Dismissed QuarantineDesk::dismiss(const QuarantineFilter &filter, const QString &reason, const AuditStamp &act)
{
    const QString note = reason.trimmed();
    if (note.isEmpty() || note.size() > kMaxNoteLength)
        throw Failure(
            tr("Dismissing needs a reason. Write it in the note, in at most %L1 characters.").arg(kMaxNoteLength));

    QuarantineFilter open = filter;
    open.states = {QuarantineState::Open};
    Records all;
    Proposal asked = m_workspace.read([&] {
        Records ofFiles;
        m_workspace.quarantine().forEach(open, [&](const QuarantineRow &row) {
            all.push_back(row.record);
            if (row.importId != 0 && m_workspace.policy().approval)
                ofFiles.push_back(row.record);
        });
        return priced(ofFiles);
    });
    asked.rows = std::ssize(all);
    asked.note = note;
    asked.made = act;

    Dismissed dismissed;
    // A row whose amount cannot be read could be for any amount.
    if (asked.unpriced > 0 || m_workspace.policy().isAboveLimit(asked.stake)) {
        m_workspace.write([&] {
            dismissed = {asked.rows, propose(m_workspace, asked)};
            m_workspace.proposals().addRecords(*dismissed.proposal, all);
        });
        return dismissed;
    }
    for (std::span<const RecordNo> rest = all; !rest.empty();) {
        const std::span<const RecordNo> batch = rest.first(std::min<std::size_t>(kRecordsPerTransaction, rest.size()));
        dismissed.records += m_workspace.write([&] { return dismissAll({batch.begin(), batch.end()}, asked); });
        rest = rest.subspan(batch.size());
    }
    return dismissed;
}

void QuarantineDesk::dismissApproved(const Proposal &proposal, Instant now)
{
    Proposal approved = proposal;
    approved.made.at = now;
    dismissAll(m_workspace.proposals().records(proposal.id), approved);
}

void QuarantineDesk::inBatches(QuarantineFilter filter, const std::function<void(const Records &)> &decide)
{
    filter.states = {QuarantineState::Open};
    // Stop at the present end of the log: the person who decides has not seen what is quarantined meanwhile.
    const RecordNo last = m_workspace.recordLog().end();
    Records records{0};
    while (!records.empty()) {
        m_workspace.write([&] {
            records = m_workspace.quarantine().records(filter, records.back(), kRecordsPerTransaction);
            std::erase_if(records, [last](RecordNo record) { return record > last; });
            decide(records);
        });
    }
}

Proposal QuarantineDesk::priced(const Records &records)
{
    Proposal sums{.kind = ProposalKind::Dismissal};
    RecordReader recordReader(m_workspace);
    for (const RecordNo number : records) {
        Money amount;
        // A record whose archive is away has no amount that anyone can check.
        std::ignore = attempt([&] {
            recordReader.visit(number, [&](const StoredRecord &record) {
                amount =
                    record.event ? Money{record.event->amount, record.event->currency} : record.event.error().amount;
                sums.path = sums.path.isEmpty() ? record.origin.location : sums.path;
            });
        });
        if (amount.minor == 0)
            ++sums.unpriced;
        else
            sums.stake.add(amount.abs());
    }
    return sums;
}

std::int64_t QuarantineDesk::dismissAll(const Records &records, const Proposal &asked)
{
    Records dismissed;
    for (const RecordNo record : records) {
        QuarantineRow row = m_workspace.quarantine().find(record).value();
        if (row.state != QuarantineState::Open)
            continue;
        row.state = QuarantineState::Dismissed;
        row.note = asked.note;
        m_workspace.quarantine().save(row);
        dismissed.push_back(record);
    }
    const Proposal sums = priced(dismissed);
    log({asked.made,
         AuditAction::QuarantineDismissed,
         {},
         {{"note", asked.note.toStdString()},
          {"checker", asked.checker.toStdString()},
          {"path", sums.path.toStdString()},
          {"stake", formatAmounts(sums.stake)},
          {"unpriced", std::to_string(sums.unpriced)}}},
        dismissed);
    return std::ssize(dismissed);
}

void QuarantineDesk::log(AuditEntry entry, const Records &records)
{
    entry.subject = "quarantine";
    std::string &numbers = entry.detail["records"];
    for (const RecordNo record : records)
        numbers.append(numbers.empty() ? "" : " ").append(std::to_string(record));
    if (!records.empty())
        m_workspace.audit().append(entry);
}

} // namespace fenhao
