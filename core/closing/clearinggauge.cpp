#include "core/closing/clearinggauge.h"

#include "core/cases/finder.h"
#include "core/model/packing.h"
#include "core/store/workspace.h"

namespace fenhao {

ClearingGauge::ClearingGauge(Workspace &workspace)
{
    if (!workspace.policy().approval)
        return;
    m_compared = workspace.comparisons().comparedDays(ComparisonTable::Versions::All);
    Finder finder(workspace);
    const auto watch = [&](const CaseRow &row) {
        if (row.kind == CaseKind::Ticket || !row.isAboutKey() || !m_compared.contains({row.key.channel, row.day}))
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

void ClearingGauge::notice(const tl::expected<Event, Rejection> &row)
{
    if (row && m_cases.contains(row->key.paymentNo))
        packing::appendFacts(m_rows[Key::copyOf(row->key)], *row);
    else if (!row && row.error().flaw == Flaw::Chargeback && row.error().amount.minor > 0)
        ++m_reversals[Chargeback::of(row.error())];
}

Amounts ClearingGauge::cleared(Workspace &workspace, const ImportRow &file) const
{
    bool isFurther =
        std::ranges::any_of(file.coverage, [this](const Coverage &own) { return m_compared.contains(own.day); });
    std::map<std::int64_t, Money> byCase;
    const auto count = [&byCase](const CaseRow &row, Minor cleared) {
        Money &sum = byCase[row.id];
        sum = {std::min(row.atRisk.minor, sum.minor + cleared), row.atRisk.currency};
    };

    Finder finder(workspace);
    for (const auto &[key, packed] : m_rows) {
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
    std::string known;
    std::string filed;
    finder.journal().visitKey(key.view(), finder.records(IndexName::Keys, hashOfKey(key.view())),
                              [&](const JournalRecord &record) {
                                  packing::appendFacts(known, *record.event);
                                  if (record.origin.importId != 0)
                                      packing::appendFacts(filed, *record.event);
                              });

    Change change;
    const CompareRules &rules = finder.config().channel(key.channel).compare;
    const std::vector<Event> before = packing::takeAllFacts(known, key.view());
    const std::vector<Event> inFiles = packing::takeAllFacts(filed, key.view());
    std::vector<Event> all = before;
    for (const Event &event : packing::takeAllFacts(packed, key.view())) {
        all.push_back(event);
        if (std::ranges::find(inFiles, event) == inFiles.end())
            change.newRows.insert(event.side);
        change.isOnComparedDay = change.isOnComparedDay ||
                                 m_compared.contains({key.channel, finder.calendar(key.channel).dayOf(event.time)});
    }
    const Judgement after = judge(all, rules);
    if (!settles(after.outcome.verdict))
        change.atRisk = after.outcome.atRisk;
    const std::optional<Judgement> earlier = before.empty() ? std::nullopt : std::optional(judge(before, rules));
    change.alters = !earlier || earlier->money != after.money || earlier->orderNo() != after.orderNo();
    return change;
}

Minor ClearingGauge::clearedOf(const CaseRow &row, const Key &key, const Change &change)
{
    if (row.kind == CaseKind::Difference && row.key == key) {
        const bool staysInCurrency = change.atRisk && change.atRisk->currency == row.atRisk.currency;
        return std::max<Minor>(0, row.atRisk.minor - (staysInCurrency ? change.atRisk->minor : 0));
    }
    // Whether a finding ends is known only once the rows are filed and compared, so one that may end counts whole.
    if (kBillFindings.contains(row.kind)) {
        const bool bearsOnIt =
            change.newRows.contains(Side::Channel) || (row.kind == CaseKind::BatchDiffers && !change.newRows.empty());
        return row.key == key && (bearsOnIt || change.alters) ? row.atRisk.minor : 0;
    }
    return (row.kind == CaseKind::PaidTwice || row.kind == CaseKind::OverRefunded) && change.alters ? row.atRisk.minor
                                                                                                    : 0;
}

} // namespace fenhao
