#include "core/closing/filecomparison.h"

#include "core/base/cores.h"
#include "core/cases/feedrift.h"
#include "core/closing/feecheck.h"
#include "core/config/rulehistory.h"
#include "core/files/inputfile.h"
#include "core/matching/staging.h"
#include "core/sorting/keysorter.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <atomic>
#include <mutex>
#include <ranges>

namespace fenhao {
namespace {

constexpr std::int64_t kMostQuarantinedKept = 1000;
constexpr std::size_t kResultsSortedAtATime = 50'000;
// No engine runs during a comparison of files, so the sorter may take most of the 1 GiB memory budget.
constexpr std::size_t kSorterBytes = std::size_t{720} * 1024 * 1024;
constexpr std::int64_t kUsualRowBytes = 150;

std::int64_t expectedRows(const FileComparison::Request &request)
{
    std::int64_t rows = 0;
    for (const auto &[path, options] : request.files) {
        const QFileInfo file(path);
        const bool packed = file.suffix() == u"gz" || file.suffix() == u"zip" || file.suffix() == u"xlsx";
        // A pipe has no size.
        rows += file.isFile() ? file.size() * (packed ? 10 : 1) / kUsualRowBytes : 1'000'000;
    }
    return rows;
}

class Comparer
{
    Q_DECLARE_TR_FUNCTIONS(Comparer)

public:
    Comparer(const FileComparison::Request &request, const FileComparison::Listener &listener)
        : m_request(request)
        , m_listener(listener)
        , m_channel(request.config.channel(request.channel))
        , m_sorter(expectedRows(request), kSorterBytes)
    {
        for (const auto &[path, options] : request.files)
            m_files.emplace_back(path, options, request.config);
    }

    FileComparison run()
    {
        shareOut(workerCount(), [this](std::size_t, std::size_t) { read(); });
        prove();
        shareOut(workerCount(), [this](std::size_t, std::size_t) { judgeKeys(); });
        handOver(m_results);
        findFees();
        findChargebacks();
        std::ranges::sort(m_result.quarantined, {},
                          [](const QuarantineRow &row) { return std::tie(row.location, row.line); });
        return std::move(m_result);
    }

private:
    struct Tallies
    {
        Totals books;
        std::map<Currency, PairSums> pairs;
        std::map<Currency, FeeCheck> fees;
        std::int64_t repeats = 0;
        std::vector<KeyRow> results;
    };

    void read()
    {
        EventReader reader(m_request.config);
        KeySorter::Writer writer(m_sorter);
        FileRecords piece;
        std::int64_t records = 0;
        const InputFile::Visit keep = [&](const Origin &origin, const RawRecord &record, const auto &event) {
            ++records;
            if (event && event->key.channel == m_request.channel)
                writer.add(*event, {});
            else
                setAside(origin, record, event);
        };
        // Take the files in turn, so that two threads seldom wait for the same one.
        for (bool more = true; more;) {
            more = false;
            for (InputFile &file : m_files)
                more = file.readSome(reader, piece, keep) || more;
            reportReading();
        }
        writer.finish();
        const std::scoped_lock lock(m_mutex);
        m_result.counts.records += records;
    }

    void reportReading()
    {
        std::pair<std::int64_t, std::int64_t> bytes;
        for (const InputFile &file : m_files) {
            const auto [done, total] = file.progress();
            bytes = {bytes.first + done, bytes.second + total};
        }
        const std::scoped_lock lock(m_mutex);
        stepOf(m_listener.progress, 0, 2)(bytes.first, bytes.second);
    }

    void setAside(const Origin &origin, const RawRecord &record, const tl::expected<Event, Rejection> &event)
    {
        const std::scoped_lock lock(m_mutex);
        if (event) {
            ++m_otherChannels;
            m_otherChannel = event->key.channel;
        } else if (!event.error().isQuarantined()) {
            m_result.others.add(event.error());
        } else if (++m_result.counts.quarantined <= kMostQuarantinedKept) {
            m_result.quarantined.push_back({0, {}, origin.location, record.line, {}, event.error(), {}});
        }
    }

    void prove()
    {
        EnumSet<Kind> billed;
        for (const InputFile &file : m_files) {
            const FileFacts facts = file.prove();
            m_result.notes += facts.notes;
            billed = billed | (facts.side == Side::Business ? EnumSet<Kind>() : facts.kinds);
        }
        if (!billed.contains(Kind::Refund))
            m_result.notes << tr("The bill is of payments only, so every refund of ours shows as missing there.");
        else if (!billed.contains(Kind::Payment))
            m_result.notes << tr("The bill is of refunds only, so every payment of ours shows as missing there.");
        if (m_otherChannels > 0) {
            m_result.notes << tr("Rows that were left out because they name another channel, such as “%1”: %2")
                                  .arg(toQString(m_otherChannel), QString::number(m_otherChannels));
        }
    }

    void judgeKeys()
    {
        Tallies own;
        const Calendar calendar(m_channel);
        const KeySorter::Visit visit = [&](std::span<const Event> events, std::span<const KeySorter::Tag> tags) {
            own.repeats += std::ranges::count(tags, true, &KeySorter::Tag::repeat);
            judgeKey(events, calendar, own);
        };
        const auto partitions = static_cast<std::int64_t>(m_sorter.partitions());
        for (std::int64_t partition = m_nextPartition++; partition < partitions; partition = m_nextPartition++) {
            m_sorter.visit(static_cast<std::size_t>(partition), visit);
            handOver(gather(own.results));
            // The other threads go on judging while one hands over.
            if (const std::unique_lock lock(m_listening, std::try_to_lock); lock)
                stepOf(m_listener.progress, 1, 2)(partition, partitions);
        }
        addUp(own);
    }

    /// Moves `results` to the shared list. Returns that whole list once it has kResultsSortedAtATime rows, and
    /// otherwise nothing.
    std::vector<KeyRow> gather(std::vector<KeyRow> &results)
    {
        const std::scoped_lock lock(m_mutex);
        std::ranges::move(results, std::back_inserter(m_results));
        results.clear();
        return m_results.size() < kResultsSortedAtATime ? std::vector<KeyRow>() : std::exchange(m_results, {});
    }

    void judgeKey(std::span<const Event> events, const Calendar &calendar, Tallies &own) const
    {
        const KeyView key = events.front().key;
        if (const std::optional<PlainMatch> match = plainMatchOf(events, m_channel)) {
            own.pairs[match->currency].count(key, *match);
            if (m_channel.bill.feeRate)
                own.fees[match->currency].add(viewOf(events, Side::Channel).value(), key.kind(), m_channel);
            return;
        }

        const Judgement judgement = judge(events, m_channel);
        const Outcome &outcome = judgement.outcome;
        for (const SideView &charge : successesOf(events, judgement, Side::Channel))
            own.fees[charge.amount.currency].add(charge, key.kind(), m_channel);
        KeyRow row = rowOf(key, judgement, calendar);
        row.day = {};
        row.stage = settles(outcome.verdict) ? Stage::Settled : Stage::Suspected;
        own.books.countMoney(events, row.day, judgement, +1);
        own.books.countKey(row, +1);
        if (outcome.verdict != Verdict::Matched)
            own.results.push_back(std::move(row));
    }

    void addUp(const Tallies &own)
    {
        const std::scoped_lock lock(m_mutex);
        Totals &books = m_result.books;
        books += own.books;
        for (const auto &[currency, pairs] : own.pairs)
            books.countPairs({m_request.channel, {}, currency}, pairs);
        for (const auto &[currency, check] : own.fees)
            m_fees[currency] += check;
        m_result.counts.duplicates += own.repeats;
    }

    void findFees()
    {
        for (const auto &[key, tally] : m_result.books.tallies) {
            const Money sum{tally.feeOver + tally.feeUnder, key.account.currency};
            if (key.verdict == Verdict::Explained && isFeeDrifting(tally.keys, sum, m_channel.compare.feeTolerance))
                m_result.findings.push_back({CaseKind::FeeDrift, 1, sum.abs()});
        }
        for (const auto &[currency, check] : m_fees) {
            if (const Minor sum = check.overcharged(currency, m_channel); sum != 0)
                m_result.findings.push_back({CaseKind::FeeOffRate, 1, {sum, currency}});
        }
    }

    void findChargebacks()
    {
        std::map<Currency, CaseSum> sums;
        for (const auto &[key, loss] : lossesOf(m_result.others.chargebacks)) {
            CaseSum &sum = sums[loss.currency];
            sum = {CaseKind::Chargeback, sum.cases + 1, {sum.atRisk.minor - loss.minor, loss.currency}};
        }
        std::ranges::copy(sums | std::views::values, std::back_inserter(m_result.findings));
    }

    void handOver(const std::vector<KeyRow> &results)
    {
        if (results.empty())
            return;
        std::vector<std::reference_wrapper<const KeyRow>> sorted(results.begin(), results.end());
        std::ranges::sort(sorted, {}, &KeyRow::key);
        const Calendar calendar(m_channel);
        const std::scoped_lock lock(m_listening);
        for (const KeyRow &row : sorted)
            m_listener.result(row, isOneSided(row.outcome.verdict) && calendar.isNearCutOff(row.time));
    }

    const FileComparison::Request &m_request;
    const FileComparison::Listener &m_listener;
    const ChannelConfig &m_channel;
    std::deque<InputFile> m_files;
    KeySorter m_sorter;
    std::atomic<std::int64_t> m_nextPartition = 0;

    std::mutex m_listening;
    std::mutex m_mutex;
    FileComparison m_result;
    std::vector<KeyRow> m_results;
    std::map<Currency, FeeCheck> m_fees;
    std::int64_t m_otherChannels = 0;
    std::string m_otherChannel;
};

} // namespace

FileComparison FileComparison::run(const Request &request, const Listener &listener)
{
    return Comparer(request, listener).run();
}

} // namespace fenhao
