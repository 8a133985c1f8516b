#include "core/base/sha256.h"
#include "core/queries/dossier.h"
#include "core/reports/reports.h"
#include "core/reports/writers.h"
#include "core/store/workspace.h"
#include "core/wording/figures.h"
#include "core/wording/reportterms.h"
#include "core/wording/story.h"
#include "core/wording/terms.h"

namespace fenhao {
namespace {

/// Draws the sample. Each key gets a number from its hash, and the keys with the lowest numbers are taken. The sample
/// thus depends only on the seed and the keys, and anyone can draw it again. In a weighted sample, the number is
/// divided by the amount.
class Draw
{
public:
    explicit Draw(const Reporting &report)
        : m_report(report)
        , m_plan(report.request().sample)
        , m_seed(m_plan.seed.toStdString() + '\n')
        , m_finder(report.workspace())
    {}

    std::vector<Key> run()
    {
        const ReportRange &range = m_report.range();
        const auto instant = [](std::optional<Day> day, int daysLater, Instant otherwise) {
            return day ? Instant(day->time_since_epoch() + std::chrono::days(daysLater)) : otherwise;
        };
        const std::vector<RecordNo> blocks = m_report.workspace().recordLog().between(
            instant(range.firstDay, -2, Instant::min()), instant(range.lastDay, 3, Instant::max()));
        for (const RecordNo &first : blocks) {
            stepOf(m_report.progress(), 0, 1)(&first - blocks.data(), std::ssize(blocks));
            m_finder.reader().visitBlock(first, [this](const StoredRecord &record) {
                if (record.event && record.event->status == Status::Success)
                    consider(*record.event);
            });
        }
        std::vector<Key> keys;
        keys.reserve(m_drawn.size());
        for (const auto &[number, key] : m_drawn)
            keys.push_back(key);
        return keys;
    }

private:
    using Ticket = std::pair<Minor, Key>;

    Minor numberOf(const Key &key, const Money &amount) const
    {
        const std::string hash = Sha256::of(m_seed + key.channel + '\n' + key.paymentNo + '\n' + key.refundNo);
        const Minor number = Minor{std::stoll(hash.substr(0, 15), nullptr, 16)} << 64U;
        return m_plan.byAmount ? number / std::max<Minor>(1, amount.abs().scaled()) : number;
    }

    bool wouldEnter(const Ticket &ticket) const
    {
        return std::ssize(m_drawn) < m_plan.size || ticket < *m_drawn.rbegin();
    }

    void consider(const Event &event)
    {
        const Key key = Key::copyOf(event.key);
        // A key's amount is that of one of its events, so a key is looked up only if this event's amount would get it
        // drawn.
        if (!m_report.range().has(key.channel) || !wouldEnter({numberOf(key, {event.amount, event.currency}), key}) ||
            m_finder.records(IndexName::Keys, hashOfKey(event.key)).empty())
            return;
        const KeyRow row = m_finder.standing(key).row;
        if (row.outcome.verdict == Verdict::NoMoney || !m_report.range().has(row.day))
            return;
        m_drawn.emplace(numberOf(key, row.outcome.amount), key);
        if (std::ssize(m_drawn) > m_plan.size)
            m_drawn.erase(std::prev(m_drawn.end()));
    }

    const Reporting &m_report;
    const SamplePlan &m_plan;
    std::string m_seed;
    Finder m_finder;
    std::set<Ticket> m_drawn;
};

class SampleReport
{
    Q_DECLARE_TR_FUNCTIONS(SampleReport)

public:
    static void write(const Reporting &report)
    {
        using enum TableColumn::Kind;
        std::vector<Dossier> dossiers;
        for (const Key &key : Draw(report).run())
            dossiers.push_back(readDossier(report.workspace(), key));
        addMethod(report, dossiers.size());

        report.out().begin({ReportTerms::titleOf(ReportKind::Sample),
                            {},
                            {{tr("Item"), Figure},
                             columnOf(Field::Time),
                             columnOf(Field::Channel),
                             columnOf(Field::PaymentNo),
                             columnOf(Field::RefundNo),
                             columnOf(Field::OrderNo),
                             {tr("Verdict")},
                             {tr("Stage")},
                             {tr("In the bill")},
                             {tr("Case")},
                             columnOf(Field::Currency),
                             {tr("Amount"), Sum}}});
        std::int64_t item = 0;
        for (const Dossier &dossier : dossiers) {
            const KeyRow &row = dossier.key.value();
            report.out().add({++item, report.time(row.time), row.key.channel, row.key.paymentNo, row.key.refundNo,
                              row.orderNo, cell::of(Terms::difference(row.outcome)), cell::of(Terms::of(row.stage)),
                              cell::of(dossier.isInBill() ? tr("Yes") : tr("No")),
                              dossier.caseRow ? cell::ofCase(dossier.caseRow->id) : Value(),
                              cell::of(row.outcome.amount.currency), row.outcome.amount});
        }

        report.out().begin({tr("Trace"),
                            tr("Each item’s records as they came, its rechecks, its verdict, and what was decided."),
                            {{tr("Item"), Figure},
                             {tr("Payment or refund"), Id},
                             columnOf(Field::Time),
                             {tr("Step"), Prose},
                             {tr("Record"), Figure},
                             {tr("Source"), Prose},
                             {tr("Raw record"), Prose}}});
        item = 0;
        for (const Dossier &dossier : dossiers)
            trace(report, dossier, ++item);
    }

private:
    static void addMethod(const Reporting &report, std::size_t drawn)
    {
        const SamplePlan &plan = report.request().sample;
        std::int64_t population = 0;
        for (const auto &[key, tally] : report.workspace().totalsTable().read(report.range().scope()).tallies)
            population += key.verdict != Verdict::NoMoney && report.range().has(key.account.channel) ? tally.keys : 0;
        report.out().cover().verdict =
            (plan.byAmount ? tr("%1 of %2 payments and refunds, weighted by amount, with the seed “%3”.")
                           : tr("%1 of %2 payments and refunds, at random, with the seed “%3”."))
                .arg(QString::number(drawn), Figures::count(population), plan.seed);
    }

    static void trace(const Reporting &report, const Dossier &dossier, std::int64_t item)
    {
        const std::string &number = dossier.key.value().key.number();
        for (const Story::Moment &moment : Story(dossier, report.now()).timeline()) {
            const auto record = std::ranges::find(dossier.evidence, moment.record, &Evidence::record);
            if (record == dossier.evidence.end())
                report.out().add({item, number, report.time(moment.at), cell::of(moment.text), {}, {}, {}});
            else
                report.out().add({item, number, report.time(moment.at), cell::of(moment.text), record->record,
                                  cell::of(Terms::place(record->origin, record->line)),
                                  cell::of(toQString(record->raw))});
        }
        report.out().add({item,
                          number,
                          report.time(report.now()),
                          cell::of(tr("Verdict: %1. Stage: %2.")
                                       .arg(Terms::difference(dossier.key->outcome), Terms::of(dossier.key->stage))),
                          {},
                          {},
                          {}});
    }
};

} // namespace

void writeSample(const Reporting &report)
{
    SampleReport::write(report);
}

} // namespace fenhao
