#include "core/matching/staging.h"
#include "core/queries/dayrecords.h"
#include "core/reports/reports.h"
#include "core/reports/writers.h"
#include "core/store/replay.h"
#include "core/store/workspace.h"
#include "core/wording/figures.h"
#include "core/wording/reportterms.h"
#include "core/wording/terms.h"

namespace fenhao {
namespace {

class MatchedReport
{
    Q_DECLARE_TR_FUNCTIONS(MatchedReport)

public:
    explicit MatchedReport(const Reporting &report)
        : m_report(report)
        , m_workspace(report.workspace())
    {}

    void write()
    {
        using enum TableColumn::Kind;
        std::set<Day> days;
        std::int64_t keys = 0;
        for (const auto &[key, tally] : m_workspace.totalsTable().read(m_report.range().scope()).tallies) {
            if (agrees(key.verdict) && m_report.range().has(key.account.channel)) {
                days.insert(key.account.day);
                keys += tally.keys;
            }
        }
        m_report.out().cover().verdict =
            tr("Payments and refunds on which the sides agree: %1.").arg(Figures::count(keys));
        m_report.out().begin({ReportTerms::titleOf(ReportKind::Matched),
                              tr("Day by day, in no order within a day. A refund is below zero. A match that is not in "
                                 "the bill is provisional, or has a finding."),
                              {{tr("Day")},
                               columnOf(Field::Time),
                               columnOf(Field::Channel),
                               columnOf(Field::PaymentNo),
                               columnOf(Field::RefundNo),
                               columnOf(Field::OrderNo),
                               {Terms::of(Field::ChannelTxnId), Id},
                               {tr("In the bill")},
                               columnOf(Field::Currency),
                               {Terms::of(Field::Amount), Sum},
                               {Terms::of(Field::Fee), Sum}}},
                             keys);
        // Matches have no rows of their own, so they are worked out again from one day's records at a time.
        for (const Day day : days) {
            const std::set<RecordNo> blocks = blocksOfDay(m_workspace, day, m_report.progress());
            Replay::run(m_workspace, std::vector(blocks.begin(), blocks.end()),
                        [&](auto events, auto tags) { add(day, events, tags); });
        }
    }

private:
    void add(Day day, std::span<const Event> events, std::span<const KeySorter::Tag> tags)
    {
        const KeyView key = events.front().key;
        if (!m_report.range().has(std::string(key.channel)))
            return;
        const ChannelConfig &channel = m_report.rules().channel(key.channel);
        const Judgement judgement =
            judgeAsStored(events, channel, m_workspace.keys().find(key, Replay::indexedRecords(tags)));
        if (!agrees(judgement.outcome.verdict) || m_report.rules().calendar(channel).dayOf(judgement.time) != day)
            return;
        bool isBilled = false;
        for (std::size_t i = 0; i < events.size(); ++i)
            isBilled = isBilled || (events[i].side == Side::Channel && (tags[i].flags & Replay::kImported) != 0);
        const SideView &theirs = *judgement.views[Side::Channel];
        m_report.out().add({cell::of(day), m_report.time(judgement.time), std::string(key.channel),
                            std::string(key.paymentNo), std::string(key.refundNo), std::string(judgement.orderNo()),
                            std::string(theirs.channelTxnId), isBilled ? m_yes : m_no, cell::of(theirs.amount.currency),
                            key.isRefund() ? -theirs.amount : theirs.amount, cell::of(theirs.fee)});
    }

    const Reporting &m_report;
    Workspace &m_workspace;
    const Value m_yes = cell::of(MatchedReport::tr("Yes"));
    const Value m_no = cell::of(MatchedReport::tr("No"));
};

} // namespace

void writeMatched(const Reporting &report)
{
    MatchedReport(report).write();
}

} // namespace fenhao
