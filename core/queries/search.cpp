#include "core/queries/search.h"

#include "core/base/clock.h"
#include "core/cases/finder.h"
#include "core/config/personalzone.h"
#include "core/store/workspace.h"

#include <QRegularExpression>

#include <utility>

namespace fenhao {
namespace {

constexpr std::size_t kMostHits = 500;

/// Returns the digits and their days, unless they may as well be a whole number and nothing says where to look.
std::optional<NumberEnding> endingIn(const Search &search, const Zone &zone, Instant now)
{
    constexpr std::chrono::days kOneDay(1);
    std::optional<NumberEnding> ending = parseNumberEnding(search.text, zone, now);
    if (!ending || ending->period)
        return ending;
    if (!ending->isMarked && !search.days.firstDay)
        return std::nullopt;
    const Day last = search.days.lastDay.value_or(zone.dayOf(now));
    ending->period = Period{zone.toInstant(search.days.firstDay.value_or(last - kOneDay)),
                            zone.toInstant(last + kOneDay) - Duration(1)};
    return ending;
}

class Searcher
{
    Q_DECLARE_TR_FUNCTIONS(Searcher)

public:
    explicit Searcher(Workspace &workspace)
        : m_workspace(workspace)
        , m_finder(workspace)
    {}

    Hits find(const QString &typed)
    {
        constexpr std::size_t kMostWithdrawn = 50;
        const std::string id = typed.toStdString();
        Hits hits;
        std::set<Key> keys;
        m_finder.collect(id, keys, kMostHits + 1);
        hits.quarantined = m_workspace.quarantine().forPayment(id);
        if (const auto row =
                typed.startsWith(u'#') ? m_workspace.cases().find(typed.mid(1).toLongLong()) : std::nullopt) {
            if (row->isAboutKey() && m_finder.findStanding(row->key))
                keys.insert(row->key);
            else
                hits.findings = {*row};
        }
        addKeys(hits, keys);

        std::set<Key> withdrawn;
        m_finder.collectWithdrawn(id, withdrawn, kMostWithdrawn);
        std::ranges::copy_if(withdrawn, std::back_inserter(hits.withdrawn),
                             [this](const Key &key) { return !m_finder.findStanding(key); });
        for (const CaseKind kind : {CaseKind::Chargeback, CaseKind::Ticket}) {
            if (!hits.keys.empty() || !hits.withdrawn.empty() || !hits.findings.empty())
                break;
            if (const std::optional<CaseRow> row = m_workspace.cases().findOfPayment(id, kind))
                hits.findings = {*row};
        }
        if (hits.empty())
            hits.findings = m_workspace.cases().withReference(id);
        return hits;
    }

    Hits findRoughly(const Search &search, Instant now)
    {
        Hits hits;
        hits.timeZone = personalZone(m_finder.config());
        const Zone zone(hits.timeZone);
        hits.ending = endingIn(search, zone, now);
        hits.around = hits.ending ? std::nullopt : parseAmountAndTime(search.text, zone, now);
        if (hits.ending)
            findEnding(hits);
        else if (hits.around)
            findAmount(hits);
        return hits;
    }

private:
    void findAmount(Hits &hits)
    {
        constexpr Duration kRoughly = std::chrono::minutes(30);
        Period &period = hits.around->period;
        if (period.to - period.from > std::chrono::hours(1))
            throw Failure(tr("Add a rough time to the amount, such as “128.00 yesterday 14:30”."));
        const Instant named = period.from;
        period = {named - kRoughly, std::max(named + kRoughly, period.to)};
        std::set<Key> keys;
        m_finder.collect(hits.around->amount, period.from, period.to, keys, kMostHits + 1);
        addKeys(hits, keys);
        std::ranges::stable_sort(hits.keys, {},
                                 [named](const KeyRow &row) { return std::chrono::abs(row.time - named); });
    }

    void findEnding(Hits &hits)
    {
        constexpr std::chrono::days kLongestRange(31);
        const Period period = hits.ending->period.value();
        // The spare hour is for a change of the clocks.
        if (period.to - period.from > kLongestRange + std::chrono::hours(1))
            throw Failure(tr("The last digits of a number can be looked for in at most %1 days at a time.")
                              .arg(kLongestRange.count()));
        std::set<Key> keys;
        m_finder.collectEnding(hits.ending->digits, period.from, period.to, keys, kMostHits + 1);
        addKeys(hits, keys);
        std::ranges::stable_sort(hits.keys, std::greater(), &KeyRow::time);
    }

    void addKeys(Hits &hits, const std::set<Key> &keys)
    {
        hits.truncated = keys.size() > kMostHits;
        for (const Key &key : keys)
            hits.keys.push_back(m_finder.standing(key).row);
    }

    Workspace &m_workspace;
    Finder m_finder;
};

} // namespace

Hits findById(Workspace &workspace, const QString &id)
{
    const QString bare = withoutPunctuation(withoutStrays(id));
    QStringList spellings{id,
                          QString(id).remove(u'`').trimmed(),
                          withoutStrays(id),
                          bare,
                          bare.toUpper(),
                          bareNumber(id),
                          bareNumber(id).toUpper()};
    spellings.removeDuplicates();
    Searcher searcher(workspace);
    Hits hits;
    for (const QString &spelling : std::as_const(spellings)) {
        // A ticket may have been opened under a spelling that the payment does not have.
        if (hits.keys.empty() && hits.withdrawn.empty() && hits.quarantined.empty()) {
            if (Hits own = searcher.find(spelling); !own.empty())
                hits = std::move(own);
        }
    }
    return hits;
}

Hits findRoughly(Workspace &workspace, const Search &search, Instant now)
{
    return Searcher(workspace).findRoughly(search, now);
}

bool isRough(const Search &search)
{
    const Zone anyZone("UTC");
    return endingIn(search, anyZone, wallClock()) || parseAmountAndTime(search.text, anyZone, wallClock());
}

Hits findListed(Workspace &workspace, const QStringList &numbers)
{
    constexpr qsizetype kMostListed = 2000;
    constexpr std::size_t kMostKeys = 10'000;
    if (numbers.size() > kMostListed)
        throw Failure(Searcher::tr("At most %L1 numbers can be looked for at once.").arg(kMostListed));
    Hits all;
    all.listed = numbers.size();
    std::set<Key> seen;
    for (const QString &number : numbers) {
        Hits own = findById(workspace, number);
        if (own.empty())
            all.unknown << number;
        all.truncated = all.truncated || own.truncated || all.keys.size() >= kMostKeys;
        std::ranges::copy_if(own.keys, std::back_inserter(all.keys), [&](const KeyRow &row) {
            return all.keys.size() < kMostKeys && seen.insert(row.key).second;
        });
        std::ranges::move(own.quarantined, std::back_inserter(all.quarantined));
        std::ranges::move(own.withdrawn, std::back_inserter(all.withdrawn));
        std::ranges::move(own.findings, std::back_inserter(all.findings));
    }
    return all;
}

} // namespace fenhao
