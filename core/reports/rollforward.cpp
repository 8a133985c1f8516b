#include "core/reports/casehistory.h"
#include "core/reports/writers.h"
#include "core/store/workspace.h"

namespace fenhao {
namespace {

using Move = CaseHistory::Move;

struct Balance
{
    std::int64_t cases = 0;
    Minor atRisk = 0;
};

using Moves = EnumArray<Move, Balance>;

/// The roll-forward is worked out from the audit log alone, so a past day's figures never change.
class RollForwardReport
{
    Q_DECLARE_TR_FUNCTIONS(RollForwardReport)

public:
    explicit RollForwardReport(const Reporting &report)
        : m_report(report)
    {}

    void write()
    {
        CaseHistory history(m_report.workspace(), [this](const std::string &channel, Instant at, Move move,
                                                         std::int64_t cases, const Money &atRisk) {
            if (!m_report.range().has(channel))
                return;
            Balance &balance = m_moves[{channel, atRisk.currency}][m_report.dayOf(channel, at)][move];
            balance = {balance.cases + cases, balance.atRisk + atRisk.minor};
        });
        m_report.workspace().audit().forEach({.actions = CaseHistory::kActions},
                                             [&history](const AuditEntry &entry) { history.follow(entry); });
        history.catchUp(m_report.now());
        writeTable(tr("Money at risk"),
                   tr("Opening + new − cleared − resolved − written off = closing, by the day on which each happened. "
                      "New includes cases that reopened, "
                      "and changes in an open case’s amount. A write-off is taken back on the day that its case "
                      "reopens. Money that has two cases counts once, and customers’ tickets are left out."),
                   [](const Balance &balance, Currency currency) {
                       return Value(Money{balance.atRisk, currency});
                   });
        writeTable(tr("Cases"), {}, [](const Balance &balance, Currency /*currency*/) { return Value(balance.cases); });
    }

private:
    void writeTable(const QString &title, const QString &note, Value (*valueOf)(const Balance &, Currency))
    {
        using enum TableColumn::Kind;
        m_report.out().begin({title,
                              note,
                              {{tr("Day")},
                               columnOf(Field::Channel),
                               columnOf(Field::Currency),
                               {tr("Opening"), Figure},
                               {tr("New"), Sum},
                               {tr("Cleared"), Sum},
                               {tr("Resolved"), Sum},
                               {tr("Written off"), Sum},
                               {tr("Closing"), Figure}}});
        for (auto &[account, days] : m_moves) {
            const auto &[channel, currency] = account;
            // A past range must not gain rows for a channel or currency whose first case came after it.
            if (days.begin()->first > m_report.range().lastDay.value_or(days.begin()->first))
                continue;
            // The range's ends always have a row, so that its opening and closing show though nothing moved.
            const Day today = std::max(m_report.dayOf(channel, m_report.now()), days.rbegin()->first);
            days[std::min(today, m_report.range().lastDay.value_or(today))];
            days[std::min(today, m_report.range().firstDay.value_or(today))];
            Balance balance;
            for (const auto &[day, moves] : days) {
                Values row{cell::of(day), channel, cell::of(currency), valueOf(balance, currency)};
                for (const Move move : allOf<Move>()) {
                    const int sign = move == Move::New ? +1 : -1;
                    balance = {balance.cases + sign * moves[move].cases, balance.atRisk + sign * moves[move].atRisk};
                    row.push_back(valueOf(moves[move], currency));
                }
                row.push_back(valueOf(balance, currency));
                if (m_report.range().has(day))
                    m_report.out().add(row);
            }
        }
    }

    const Reporting &m_report;
    std::map<std::pair<std::string, Currency>, std::map<Day, Moves>> m_moves;
};

} // namespace

void writeRollForward(const Reporting &report)
{
    RollForwardReport(report).write();
}

} // namespace fenhao
