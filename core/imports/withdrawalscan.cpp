#include "core/imports/withdrawalscan.h"

#include "core/store/workspace.h"

namespace fenhao {
namespace {

// Changing a case takes about as long as this many records do.
constexpr std::int64_t kRecordsPerCase = 20;

std::vector<RecordNo> blocksOf(RecordLog &recordLog, const WithdrawalSource &source, RecordRanges::Range among)
{
    if (source.importId == 0)
        return recordLog.receivedFrom(source.feed, source.from, source.to, among);
    std::vector<RecordNo> blocks = recordLog.imported(source.importId);
    std::erase_if(blocks, [among](RecordNo first) { return first < among.first || first > among.last; });
    return blocks;
}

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

WithdrawalScan::WithdrawalScan(Workspace &workspace, WithdrawalSource source,
                               std::optional<WithdrawalProgress> progress)
    : m_workspace(workspace)
    , m_source(std::move(source))
    , m_configVersion(progress ? progress->config : workspace.configs().latestVersion())
    , m_rules(workspace.configs().read(m_configVersion))
    , m_recordReader(workspace)
    , m_reader(m_rules.config())
    , m_turnedAway(workspace.quarantine().turnedAway())

    , m_nextRecord(workspace.recordLog().end() + 1)
    , m_progress(progress ? std::move(*progress) : locate(workspace, m_source))
    , m_droppedCases(m_progress.flaggedCases)
    , m_effect(workspace)
{
    // Since the records were located, a feed may have gone on, or a file's rows may have been retried from quarantine.
    if (m_source.importId == 0 && !m_source.to && m_progress.nextRecord == m_progress.firstRecord)
        m_progress.lastRecord = m_nextRecord - 1;
    if (m_source.kind == WithdrawalKind::File) {
        m_file = workspace.imports().read(m_source.importId);
        m_progress.since = m_file->act.at;
        m_progress.lastRecord = std::max(m_progress.lastRecord, locate(workspace, m_source).lastRecord);
    } else if (m_source.kind == WithdrawalKind::Correction) {
        m_finder.emplace(workspace);
        Config first = m_rules.config();
        first.edition = Edition::First;
        m_firstEditionReader.emplace(std::move(first));
    }
}

WithdrawalProgress WithdrawalScan::locate(Workspace &workspace, const WithdrawalSource &source)
{
    RecordLog &recordLog = workspace.recordLog();
    const RecordNo end = recordLog.end();
    const std::vector<RecordNo> blocks = blocksOf(recordLog, source, {1, end});
    WithdrawalProgress progress;
    progress.config = workspace.configs().latestVersion();
    progress.firstRecord = progress.nextRecord = blocks.empty() ? end + 1 : blocks.front();
    const RecordNo after = blocks.empty() ? 0 : recordLog.startAfter(blocks.back());
    progress.lastRecord = after == 0 ? end : after - 1;
    return progress;
}

Effect WithdrawalScan::run(const ProgressReport &report, std::int64_t size)
{
    m_allowance = size;
    if (m_workspace.cases().lastId() <= kRecordsPerCase * size)
        m_withCases = m_workspace.cases().paymentHashes();
    if (m_progress.nextRecord <= m_progress.lastRecord)
        scanRecords(report);
    m_isDone =
        m_progress.nextRecord > m_progress.lastRecord && (!m_file || scanComparedCases(size / kRecordsPerCase + 1));

    const Effect effect = m_effect.result();
    m_progress.records += effect.records;
    for (const Money &money : effect.gross)
        m_progress.gross.add(money);
    m_progress.casesClosed += effect.casesClosed.cases;
    m_progress.days.insert(effect.days.begin(), effect.days.end());
    return effect;
}

bool WithdrawalScan::mayHaveCase(std::string_view paymentNo) const
{
    return m_withCases ? std::ranges::binary_search(*m_withCases, hashOfId(paymentNo))
                       : m_workspace.cases().hasAnyOf(paymentNo);
}

void WithdrawalScan::scanRecords(const ProgressReport &report)
{
    // Other sources' blocks lie in between, and passing over one costs little.
    constexpr std::int64_t kReach = 8;
    RecordLog &recordLog = m_workspace.recordLog();
    const RecordNo reach =
        m_file ? m_progress.lastRecord : std::min(m_progress.lastRecord, m_progress.nextRecord + kReach * m_allowance);
    const std::vector<RecordNo> blocks =
        blocksOf(recordLog, m_source, {recordLog.startOf(m_progress.nextRecord), reach});
    Amendment amendment(m_workspace, std::min(m_allowance, std::ssize(blocks) * kUsualRecordsOfABlock));
    for (std::size_t i = 0; i < blocks.size() && m_allowance > 0; ++i) {
        stepOf(report, 0, 2)(static_cast<std::int64_t>(i), std::ssize(blocks));
        scanBlock(blocks[i], amendment);
    }
    if (m_allowance > 0)
        m_progress.nextRecord = std::max(m_progress.nextRecord, reach + 1);

    amendment.forEachKey(
        [this](const AmendedKey &key) {
            std::vector<CaseRow> dropped = droppedCases(key);
            const bool losesDifference = std::ranges::count(dropped, CaseKind::Difference, &CaseRow::kind) > 0;
            m_effect.countKey(key);
            std::erase_if(dropped, [this](const CaseRow &row) { return !countDropped(row); });
            amendKey(key, dropped, losesDifference);
        },
        stepOf(report, 1, 2));
    countChargebackCases();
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
    RecordNo &number = m_progress.nextRecord;
    for (number = std::max(number, firstRecord); block->holds(number) && m_allowance > 0; ++number, --m_allowance) {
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
    if (!record.event) {
        m_others.add(record.event.error(), -1);
        return;
    }
    amendment.remove(record);
    m_allowance -= mayHaveCase(record.event->key.paymentNo) ? kRecordsPerCase : 0;
}

void WithdrawalScan::add(const StoredRecord &record, const Origin &origin, const Reading &reading, Amendment &amendment)
{
    if (m_source.kind == WithdrawalKind::Reread)
        m_progress.since = std::min(m_progress.since, origin.receivedAt);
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
    if (!key.before || !mayHaveCase(key.key.paymentNo))
        return {};
    const auto isDropped = [&](const CaseRow &row) {
        if (row.state == CaseState::Cleared || row.kind == CaseKind::Ticket || row.kind == CaseKind::Chargeback ||
            kFundKinds.contains(row.kind) || (row.state == CaseState::Resolved && row.reason == Reason::Reversed))
            return false;
        if (!key.after || (row.kind == CaseKind::Deleted && !key.after->judgement.views[Side::Business]))
            return true;
        // A case that was there before the records came goes on, with the facts that are left.
        return row.kind == CaseKind::Difference && key.changes() && key.before->row.stage != Stage::Settled &&
               (row.openedAt >= m_progress.since ||
                (settles(key.after->row.outcome.verdict) && row.state == CaseState::Open));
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

/// Finds the cases that a comparison opened because of the file, which include those for rows that it lacks. Returns
/// whether it has come to their end.
bool WithdrawalScan::scanComparedCases(std::int64_t most)
{
    std::map<DayKey, SideSet> lostSides;
    std::set<Key> carried;
    for (const Coverage &lost : m_file->coverage) {
        m_effect.countDay(lost.day);
        if (!cannotBeCompared(lost))
            continue;
        lostSides[lost.day].insert(lost.side);
        // What the day before had carried over became a case only when it was tried against this day's bill.
        const std::vector<Comparison> before =
            m_workspace.comparisons().versions({lost.day.channel, lost.day.day - std::chrono::days(1)});
        if (!before.empty())
            std::ranges::copy(m_workspace.comparisons().keysWith(before.back().id, Cause::CarriedOver),
                              std::inserter(carried, carried.end()));
    }
    const auto isCaused = [&](const CaseRow &row) {
        const auto lost = lostSides.find({row.key.channel, row.day});
        if (row.basis == Answer::Compared)
            return lost != lostSides.end() || carried.contains(row.key);
        return row.kind == CaseKind::FeeOffRate && lost != lostSides.end() && lost->second.contains(Side::Channel);
    };
    if (lostSides.empty())
        return true;
    const std::vector<CaseRow> rows = m_workspace.cases().openedSince(m_progress.since, m_progress.lastCase, most);
    for (const CaseRow &row : rows) {
        m_progress.lastCase = row.id;
        if (row.state != CaseState::Cleared && isCaused(row) && countDropped(row))
            undoComparedCase(row);
    }
    return std::ssize(rows) < most;
}

bool WithdrawalScan::countDropped(const CaseRow &row)
{
    if (!m_droppedCases.insert(row.id).second)
        return false;
    if (m_effect.countCase(row) == EffectCounter::Fate::Flagged)
        m_progress.flaggedCases.insert(row.id);
    return true;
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
            countDropped(*row);
    }
}

} // namespace fenhao
