#include "core/imports/clearinggauge.h"

#include "core/cases/finder.h"
#include "core/model/eventcodec.h"
#include "core/store/workspace.h"

#include <queue>

namespace fenhao {

namespace {

constexpr int kMostWatched = 10'000;

} // namespace

ClearingGauge::ClearingGauge(Workspace &workspace)
    : m_withUnlisted(workspace.unlisted().isEmpty() ? QString() : workspace.path())
{
    const PageRequest largest{.sort = {SortKey::AtRisk, true}, .after = kMostWatched};
    for (const KeyRow &row : workspace.keys().page({.stages = {Stage::Waiting, Stage::Rechecking}}, largest).rows)
        m_unsettled.insert(row.key.paymentNo);

    if (!workspace.policy().approval)
        return;
    m_compared = workspace.comparisons().comparedDays(ComparisonTable::Versions::All);
    Finder finder(workspace);
    const auto watch = [&](const CaseRow &row) {
        if (row.kind == CaseKind::Ticket || kFundKinds.contains(row.kind) || !row.isAboutKey() ||
            !m_compared.contains({row.key.channel, row.day}))
            return;
        std::set<std::string> payments{row.key.paymentNo};
        // A refund of either payment ends the finding that an order was paid twice.
        if (row.kind == CaseKind::PaidTwice) {
            for (const Family &family :
                 attempt([&] { return finder.order(row.orderNo); }).value_or(std::vector<Family>()))
                payments.insert(family.payment->row.key.paymentNo);
        }
        for (const std::string &payment : payments)
            m_cases.emplace(payment, row);
    };
    workspace.cases().forEach({.states = {CaseState::Open}}, watch);
    workspace.cases().forEach({.awaitingRecord = true}, watch);
}

/// A flood's keys have to be read to find the largest, so that waits until a file turns out to have versions.
void ClearingGauge::watchUnlisted()
{
    using Candidate = std::pair<Minor, std::string>;
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> largest;
    Workspace workspace(std::exchange(m_withUnlisted, {}));
    workspace.read([&] {
        workspace.keys().forEachUnlisted([&largest](const KeyRow &row) {
            largest.emplace(row.outcome.atRisk.scaled(), row.key.paymentNo);
            if (largest.size() > kMostWatched)
                largest.pop();
        });
    });
    for (; !largest.empty(); largest.pop())
        m_unsettled.insert(largest.top().second);
}

void ClearingGauge::notice(const tl::expected<Event, Rejection> &row)
{
    if (!row) {
        if (row.error().flaw == Flaw::Chargeback && row.error().amount.minor > 0)
            ++m_reversals[Chargeback::of(row.error())];
        return;
    }
    if (row->version && !m_withUnlisted.isEmpty())
        watchUnlisted();
    const bool overrules = row->status == Status::Revoked || (row->version && m_unsettled.contains(row->key.paymentNo));
    if (overrules)
        m_overruling.insert(Key::copyOf(row->key));
    if (overrules || m_cases.contains(row->key.paymentNo))
        eventcodec::appendFacts(m_rows[Key::copyOf(row->key)], *row);
}

void ClearingGauge::follow(const ClearingGauge &earlier)
{
    for (const auto &[key, packed] : earlier.m_rows) {
        if (m_rows.contains(key))
            m_earlierRows[key] += packed;
    }
}

Amounts ClearingGauge::overruled(Workspace &workspace) const
{
    Finder finder(workspace);
    Amounts sum;
    for (const Key &key : m_overruling) {
        const std::optional<KeyRow> row = workspace.keys().find(key.view());
        if (!row || (row->stage != Stage::Waiting && row->stage != Stage::Rechecking))
            continue;
        if (const Minor fall = changeOf(finder, key, m_rows.at(key)).fallFrom(row->outcome.atRisk); fall > 0)
            sum.add({fall, row->outcome.atRisk.currency});
    }
    return sum;
}

Amounts ClearingGauge::cleared(Workspace &workspace, const ImportRow &file) const
{
    bool isFurther = !file.proved || std::ranges::any_of(file.coverage, [this](const Coverage &own) {
        return m_compared.contains(own.day);
    });
    std::map<std::int64_t, Money> byCase;
    const auto count = [&byCase](const CaseRow &row, Minor cleared) {
        Money &sum = byCase[row.id];
        sum = {std::min(row.atRisk.minor, sum.minor + cleared), row.atRisk.currency};
    };

    Finder finder(workspace);
    for (const auto &[key, packed] : m_rows) {
        if (!m_cases.contains(key.paymentNo))
            continue;
        const Change change = changeOf(finder, key, packed);
        isFurther = isFurther || change.isOnComparedDay;
        for (auto [watched, end] = m_cases.equal_range(key.paymentNo); watched != end; ++watched)
            count(watched->second, clearedOf(watched->second, key, change));
    }
    for (const auto &[reversal, copies] : m_reversals) {
        for (auto [watched, end] = m_cases.equal_range(reversal.key.paymentNo); watched != end; ++watched) {
            if (watched->second.kind == CaseKind::Chargeback &&
                !workspace.chargebacks().ofPayment(reversal.key).contains(reversal))
                count(watched->second, reversal.amount);
        }
    }

    Amounts sum;
    for (const auto &[id, money] : byCase) {
        if (isFurther && money.minor > 0)
            sum.add(money);
    }
    return sum;
}

ClearingGauge::Change ClearingGauge::changeOf(Finder &finder, const Key &key, const std::string &packed) const
{
    const auto earlierRows = m_earlierRows.find(key);
    std::string known = earlierRows == m_earlierRows.end() ? std::string() : earlierRows->second;
    std::string filed = known;
    const std::vector<Event> added = eventcodec::takeAllFacts(packed, key.view());
    finder.reader().visitKey(key.view(), finder.recordsFor(added.at(0)), [&](const StoredRecord &record) {
        eventcodec::appendFacts(known, *record.event);
        if (record.origin.importId != 0)
            eventcodec::appendFacts(filed, *record.event);
    });

    Change change;
    const ChannelConfig &rules = finder.config().channel(key.channel);
    const std::vector<Event> before = eventcodec::takeAllFacts(known, key.view());
    const std::vector<Event> inFiles = eventcodec::takeAllFacts(filed, key.view());
    std::vector<Event> all = before;
    for (const Event &event : added) {
        all.push_back(event);
        if (std::ranges::find(inFiles, event) == inFiles.end())
            change.newRows.insert(event.side);
        change.isOnComparedDay = change.isOnComparedDay ||
                                 m_compared.contains({key.channel, finder.calendar(key.channel).dayOf(event.time)});
    }
    const Judgement after = judge(all, rules);
    if (!settles(after.outcome.verdict))
        change.riskAfter = after.outcome.atRisk;
    const std::optional<Judgement> earlier = before.empty() ? std::nullopt : std::optional(judge(before, rules));
    if (earlier && !settles(earlier->outcome.verdict))
        change.riskBefore = earlier->outcome.atRisk;
    change.alters = !earlier || earlier->money != after.money || earlier->orderNo() != after.orderNo();
    return change;
}

Minor ClearingGauge::Change::fallFrom(const Money &before) const
{
    const bool staysInCurrency = riskAfter && riskAfter->currency == before.currency;
    return std::max<Minor>(0, before.minor - (staysInCurrency ? riskAfter->minor : 0));
}

Minor ClearingGauge::clearedOf(const CaseRow &row, const Key &key, const Change &change)
{
    if (row.kind == CaseKind::Difference && row.key == key)
        return change.riskBefore ? change.fallFrom(*change.riskBefore) : 0;
    // Whether a finding ends is known only once the rows are filed and compared, so one that may end is counted in
    // full.
    if (kBillFindings.contains(row.kind)) {
        const bool bearsOnIt =
            change.newRows.contains(Side::Channel) || (row.kind == CaseKind::BatchDiffers && !change.newRows.empty());
        return row.key == key && (bearsOnIt || change.alters) ? row.atRisk.minor : 0;
    }
    return (row.kind == CaseKind::PaidTwice || row.kind == CaseKind::OverRefunded) && change.alters ? row.atRisk.minor
                                                                                                    : 0;
}

} // namespace fenhao
