#include "core/reports/writers.h"
#include "core/store/workspace.h"

namespace fenhao {
namespace {

enum class Move : std::uint8_t { New, Cleared, Resolved, WrittenOff };
constexpr auto namesOf(Move)
{
    return names("new", "cleared", "resolved", "written_off");
}

struct Balance
{
    std::int64_t cases = 0;
    Minor atRisk = 0;
};

using Moves = EnumArray<Move, Balance>;

/// It is worked out from the audit log alone, so a past day's figures never change.
class RollForwardReport
{
    Q_DECLARE_TR_FUNCTIONS(RollForwardReport)

public:
    explicit RollForwardReport(const Reporting &report)
        : m_report(report)
    {}

    void write()
    {
        using enum AuditAction;
        Workspace &workspace = m_report.workspace();
        workspace.audit().forEach({.actions = {CaseOpened, CaseReopened, CaseCleared, CaseResolved}},
                                  [this](const AuditEntry &entry) { follow(entry); });
        workspace.cases().forEach({.states = {CaseState::Open}}, [this](const CaseRow &row) {
            remeasure(row.id, row.key.channel, row.atRisk, m_report.now());
        });

        writeTable(tr("Money at risk"),
                   tr("Opening + new − cleared − resolved − written off = closing, by the day on which each happened. "
                      "New includes cases that reopened, "
                      "and changes in an open case’s amount. Customers’ tickets are left out."),
                   [](const Balance &balance, Currency currency) {
                       return Value(Money{balance.atRisk, currency});
                   });
        writeTable(tr("Cases"), {}, [](const Balance &balance, Currency /*currency*/) { return Value(balance.cases); });
    }

private:
    Moves &movesOf(const std::string &channel, Currency currency, Instant at)
    {
        return m_moves[{channel, currency}][m_report.dayOf(channel, at)];
    }

    void follow(const AuditEntry &entry)
    {
        const std::optional<Money> atRisk = moneyIn(entry, "at_risk");
        const std::string channel = entry.channel();
        if (!atRisk || entry.text("kind") == toQString(nameOf(CaseKind::Ticket)) || !m_report.range().has(channel))
            return;
        const std::int64_t id = entry.subjectId();
        const bool opens = entry.action == AuditAction::CaseOpened || entry.action == AuditAction::CaseReopened;
        remeasure(id, channel, *atRisk, entry.act.at);
        if (opens ? !m_open.emplace(id, *atRisk).second : m_open.erase(id) == 0)
            return;
        Move move = opens ? Move::New : Move::Cleared;
        if (entry.action == AuditAction::CaseResolved)
            move = entry.text("reason") == toQString(nameOf(Reason::WrittenOff)) ? Move::WrittenOff : Move::Resolved;
        Balance &balance = movesOf(channel, atRisk->currency, entry.act.at)[move];
        ++balance.cases;
        balance.atRisk += atRisk->minor;
    }

    void remeasure(std::int64_t id, const std::string &channel, const Money &atRisk, Instant at)
    {
        const auto open = m_open.find(id);
        if (open == m_open.end() || open->second == atRisk)
            return;
        for (const auto &[money, sign] : {std::pair(std::exchange(open->second, atRisk), -1), {atRisk, +1}}) {
            Balance &balance = movesOf(channel, money.currency, at)[Move::New];
            balance.cases += sign;
            balance.atRisk += sign * money.minor;
        }
    }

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
    /// By id, with the amount that each was last known to have.
    std::map<std::int64_t, Money> m_open;
    std::map<std::pair<std::string, Currency>, std::map<Day, Moves>> m_moves;
};

} // namespace

void writeRollForward(const Reporting &report)
{
    RollForwardReport(report).write();
}

} // namespace fenhao
