#include "core/imports/withdrawalscan.h"

#include "core/store/workspace.h"

namespace fenhao {
namespace {

bool isSameReading(const tl::expected<Event, Rejection> &one, const tl::expected<Event, Rejection> &other)
{
    if (one || other)
        return one && other && *one == *other;
    if (one.error().isQuarantined() || other.error().isQuarantined())
        return one.error().isQuarantined() && other.error().isQuarantined();
    return one.error().flaw == other.error().flaw && one.error().amount == other.error().amount &&
           (one.error().flaw != Flaw::Chargeback || Chargeback::of(one.error()) == Chargeback::of(other.error()));
}

} // namespace

WithdrawalScan::WithdrawalScan(Workspace &workspace, WithdrawalSource source)
    : m_workspace(workspace)
    , m_source(std::move(source))
    , m_configVersion(workspace.configs().latestVersion())
    , m_rules(workspace.configs().read(m_configVersion))
    , m_recordReader(workspace)
    , m_reader(m_rules.config())
    , m_turnedAway(workspace.quarantine().turnedAway())
    , m_withCases(workspace.cases().paymentHashes())
    , m_nextRecord(workspace.recordLog().end() + 1)
    , m_effect(workspace)
{
    if (m_source.kind == WithdrawalKind::File) {
        m_file = workspace.imports().read(m_source.importId);
        m_since = m_file->act.at;
    } else if (m_source.kind == WithdrawalKind::Correction) {
        m_finder.emplace(workspace);
        Config first = m_rules.config();
        first.edition = Edition::First;
        m_firstEditionReader.emplace(std::move(first));
    }
}

Effect WithdrawalScan::run(const ProgressReport &progress)
{
    constexpr std::int64_t kRecordsOfABlock = 200;
    const std::vector<RecordNo> all = blocks();
    Amendment amendment(m_workspace, std::ssize(all) * kRecordsOfABlock);
    for (std::size_t i = 0; i < all.size(); ++i) {
        stepOf(progress, 0, 2)(static_cast<std::int64_t>(i), std::ssize(all));
        scanBlock(all[i], amendment);
    }
    amendment.forEachKey(
        [this](const AmendedKey &key) {
            const std::vector<CaseRow> dropped = droppedCases(key);
            m_effect.countKey(key);
            for (const CaseRow &row : dropped) {
                m_effect.countCase(row);
                m_droppedCases.insert(row.id);
            }
            amendKey(key, dropped);
        },
        stepOf(progress, 1, 2));
    countChargebackCases();
    if (m_file)
        scanComparedCases();
    return m_effect.result();
}

std::vector<RecordNo> WithdrawalScan::blocks() const
{
    RecordLog &recordLog = m_workspace.recordLog();
    return m_source.importId != 0 ? recordLog.imported(m_source.importId)
                                  : recordLog.receivedFrom(m_source.feed, m_source.from, m_source.to);
}

Origin WithdrawalScan::originNow(Origin origin) const
{
    origin.configVersion = m_configVersion;
    if (const FeedConfig *feed = origin.importId == 0 ? m_rules.config().feed(origin.feed) : nullptr) {
        Layout layout = Layout::fromText(origin.layout);
        layout.mapping = feed->mapping;
        origin.layout = layout.toText();
        origin.side = feed->side;
        origin.channel = feed->channel;
    }
    return origin;
}

void WithdrawalScan::scanBlock(RecordNo firstRecord, Amendment &amendment)
{
    const std::shared_ptr<const OpenBlock> block = m_workspace.recordLog().blockOf(firstRecord);
    const Origin origin = originNow(block->origin);
    const RecordReader::Visit scan = [&](const StoredRecord &record) {
        if (m_file) {
            remove(record, amendment);
        } else if (const Reading reading = m_reader.read(record.raw, origin); readsOtherwise(record, origin, reading)) {
            remove(record, amendment);
            add(record, origin, reading, amendment);
        }
    };
    for (RecordNo number = firstRecord; block->holds(number); ++number) {
        if (!m_recordReader.isWithdrawn(number))
            m_recordReader.visit(*block, number, scan);
    }
    finishBlock(origin);
}

void WithdrawalScan::remove(const StoredRecord &record, Amendment &amendment)
{
    const bool quarantined = record.event ? m_turnedAway.contains(record.number) : record.event.error().isQuarantined();
    m_effect.countRecord(record.event);
    takeBack(record, quarantined);
    if (quarantined)
        return;
    if (record.event)
        amendment.remove(record);
    else
        m_others.add(record.event.error(), -1);
}

void WithdrawalScan::add(const StoredRecord &record, const Origin &origin, const Reading &reading, Amendment &amendment)
{
    if (m_source.kind == WithdrawalKind::Reread)
        m_since = std::min(m_since, origin.receivedAt);
    if (reading)
        amendment.add(*reading, m_nextRecord, origin.importId != 0);
    else if (!reading.error().isQuarantined())
        m_others.add(reading.error());
    fileAgain(record, origin, reading, m_nextRecord++, m_reader.lastChange());
}

/// The row's own day counts, and so does that of the key which it belongs to.
bool WithdrawalScan::isOfClosedDay(const Reading &reading)
{
    if (!reading && reading.error().flaw != Flaw::Chargeback)
        return false;
    const std::string channel = reading ? std::string(reading->key.channel) : reading.error().channel;
    const auto isClosed = [&](Day day) { return m_workspace.comparisons().closing({channel, day}).has_value(); };
    if (isClosed(m_rules.calendar(m_rules.channel(channel)).dayOf(reading ? reading->time : reading.error().time)))
        return true;
    const std::optional<Standing> standing = reading ? m_finder->findStanding(Key::copyOf(reading->key)) : std::nullopt;
    return standing && isClosed(standing->row.day);
}

bool WithdrawalScan::readsOtherwise(const StoredRecord &record, const Origin &origin, const Reading &reading)
{
    if (isSameReading(record.event, reading))
        return false;
    // A dismissed record stays dismissed, and a retried one is already in the log a second time, so only open ones are
    // reread.
    if (const std::optional<QuarantineRow> row = m_workspace.quarantine().find(record.number))
        return row->state == QuarantineState::Open && !m_firstEditionReader;
    // A correction mends what the first edition misread. It does not apply a mapping that has changed since.
    return !m_firstEditionReader || (isSameReading(record.event, m_firstEditionReader->read(record.raw, origin)) &&
                                     !isOfClosedDay(record.event) && !isOfClosedDay(reading));
}

std::vector<CaseRow> WithdrawalScan::droppedCases(const AmendedKey &key) const
{
    if (!key.before || !mayHaveCase(key.key))
        return {};
    const auto isDropped = [&](const CaseRow &row) {
        if (row.state == CaseState::Cleared || row.kind == CaseKind::Ticket || row.kind == CaseKind::Chargeback ||
            (row.state == CaseState::Resolved && row.reason == Reason::Reversed))
            return false;
        if (!key.after || (row.kind == CaseKind::Deleted && !key.after->judgement.views[Side::Business]))
            return true;
        // A case that was there before the records came goes on, with the facts that are left.
        return row.kind == CaseKind::Difference && key.changes() && key.before->row.stage != Stage::Settled &&
               (row.openedAt >= m_since || (settles(key.after->row.outcome.verdict) && row.state == CaseState::Open));
    };
    std::vector<CaseRow> rows = m_workspace.cases().about(key.key.view());
    std::erase_if(rows, std::not_fn(isDropped));
    return rows;
}

bool WithdrawalScan::cannotBeCompared(const Coverage &lost) const
{
    std::vector<Coverage> left = m_workspace.imports().coverage(lost.day);
    std::erase_if(left, [this](const Coverage &own) { return own.importId == m_file->id; });
    const auto standsIn = [&lost](const Watermark &own) {
        return own.channel == lost.day.channel && own.side == Side::Business && !own.feeds.empty();
    };
    return wholeDays(left, lost.side).empty() &&
           (lost.side == Side::Channel || std::ranges::none_of(m_workspace.watermarks().all(), standsIn));
}

/// Finds the cases that a comparison opened because of the file, which include those for rows that it lacks.
void WithdrawalScan::scanComparedCases()
{
    for (const Coverage &lost : m_file->coverage) {
        m_effect.countDay(lost.day);
        if (!cannotBeCompared(lost))
            continue;
        const Scope day{lost.day.channel, lost.day.day, lost.day.day};
        for (const CaseRow &row : m_workspace.cases().all({.scope = day})) {
            if (row.basis == Answer::Compared || (row.kind == CaseKind::FeeOffRate && lost.side == Side::Channel))
                dropComparedCase(row);
        }
        // What the day before had carried over became a case only when it was tried against this day's bill.
        const std::vector<Comparison> before =
            m_workspace.comparisons().versions({lost.day.channel, lost.day.day - std::chrono::days(1)});
        for (const Key &key : before.empty()
                                  ? std::vector<Key>()
                                  : m_workspace.comparisons().keysWith(before.back().id, Cause::CarriedOver)) {
            for (const CaseRow &row : m_workspace.cases().about(key.view())) {
                if (row.basis == Answer::Compared)
                    dropComparedCase(row);
            }
        }
    }
}

void WithdrawalScan::dropComparedCase(const CaseRow &row)
{
    if (row.state == CaseState::Cleared || row.openedAt < m_since || !m_droppedCases.insert(row.id).second)
        return;
    m_effect.countCase(row);
    undoComparedCase(row);
}

void WithdrawalScan::countChargebackCases()
{
    std::set<Key> payments;
    for (const auto &[chargeback, copies] : m_others.chargebacks)
        payments.insert(chargeback.key);
    for (const Key &key : payments) {
        Chargebacks left = m_workspace.chargebacks().ofPayment(key);
        for (auto own = m_others.chargebacks.lower_bound({key, Instant::min(), {}, {}, {}});
             own != m_others.chargebacks.end() && own->first.key == key; ++own)
            left[own->first] += own->second;
        std::erase_if(left, [](const auto &own) { return own.second <= 0; });
        const std::optional<CaseRow> row = m_workspace.cases().find(key.view(), {CaseKind::Chargeback});
        if (row && row->state != CaseState::Cleared && lossesOf(left).empty())
            m_effect.countCase(*row);
    }
}

} // namespace fenhao
