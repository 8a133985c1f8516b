#include "core/funds/bankaccount.h"

#include "core/base/timetext.h"
#include "core/store/workspace.h"

namespace fenhao {

namespace {

std::string bareNumberOf(std::string_view account)
{
    std::string bare = asciiLower(account);
    std::erase_if(bare, [](char c) { return isSpace(c) || c == '-' || c == '/' || c == '.'; });
    return bare;
}

} // namespace

bool BankAccount::areSame(std::string_view one, std::string_view other)
{
    constexpr std::size_t kShortestNumber = 6;
    constexpr std::size_t kCodeLetters = 3;
    std::string shorter = bareNumberOf(one);
    std::string longer = bareNumberOf(other);
    if (shorter.size() > longer.size())
        std::swap(shorter, longer);
    if (longer.size() > kCodeLetters && longer != shorter &&
        Currency::fromCode(longer.substr(longer.size() - kCodeLetters)))
        longer.resize(longer.size() - kCodeLetters);
    return longer == shorter || (shorter.size() >= kShortestNumber && longer.ends_with(shorter));
}

std::vector<BankAccount> BankAccount::of(Workspace &workspace, const std::vector<Statement> &inForce)
{
    std::vector<const Statement *> statements;
    for (const Statement &statement : inForce) {
        if (isFromBank(statement.format))
            statements.push_back(&statement);
    }
    // An account goes by its shortest spelling, whichever file came first.
    std::ranges::stable_sort(statements, {}, [](const Statement *own) {
        return std::pair(own->account.size(), std::string_view(own->account));
    });
    std::vector<BankAccount> accounts;
    std::vector<std::vector<Download>> downloads;
    for (const Statement *statement : statements) {
        const auto isOwn = [statement](const BankAccount &own) {
            return own.m_currency == statement->currency && areSame(own.m_number, statement->account);
        };
        const auto place = static_cast<std::size_t>(std::ranges::find_if(accounts, isOwn) - accounts.begin());
        if (place == accounts.size()) {
            accounts.emplace_back(statement->account, statement->currency);
            downloads.emplace_back();
        }
        std::vector<Movement> &lines = downloads[place].emplace_back(Download{statement, {}}).lines;
        workspace.statements().forEachRow(*statement, {},
                                          [&lines](const Movement &line, std::int64_t) { lines.push_back(line); });
    }
    for (std::size_t place = 0; place < accounts.size(); ++place)
        accounts[place].merge(std::move(downloads[place]));
    return accounts;
}

void BankAccount::merge(std::vector<Download> downloads)
{
    std::ranges::stable_sort(
        downloads, {}, [](const Download &own) { return std::pair(own.statement->firstDay, own.statement->lastDay); });
    for (auto next = downloads.begin(); next != downloads.end(); ++next) {
        // Several statements can begin on one day, and only their balances say in which order.
        const auto end = std::find_if(next, downloads.end(), [next](const Download &own) {
            return own.statement->firstDay != next->statement->firstDay;
        });
        const auto goesOn = [&](const Download &own) {
            const auto leadsToIt = [&own](const Download &other) {
                return &other != &own && other.statement->closing == own.statement->opening;
            };
            return m_closing ? own.statement->opening == m_closing : std::none_of(next, end, leadsToIt);
        };
        if (const auto first = std::find_if(next, end, goesOn); first != end)
            std::rotate(next, first, std::next(first));
        add(*next);
    }
    std::ranges::stable_sort(m_lines, {}, [](const BankLine &own) { return own.movement.day; });
    m_places.clear();
}

/// A statement that starts on the day and from the balance that the last one ended with has only new lines. The
/// exception is a further download of a day whose lines so far cancel out, which has those lines again.
bool BankAccount::follows(const Download &download) const
{
    const Statement &statement = *download.statement;
    if (!m_closing || statement.opening != m_closing || statement.firstDay < m_days.last())
        return false;
    std::multiset<Minor> known;
    Minor sum = 0;
    for (auto own = m_places.lower_bound({statement.firstDay, std::numeric_limits<std::int64_t>::min()});
         own != m_places.end(); ++own) {
        for (std::size_t copy = 0; copy < own->second.size(); ++copy)
            sum += *known.insert(own->first.second);
    }
    std::multiset<Minor> again;
    for (const Movement &line : download.lines)
        again.insert(line.amount.minor);
    return known.empty() || sum != 0 || !std::ranges::includes(again, known);
}

void BankAccount::add(const Download &download)
{
    const Statement &statement = *download.statement;
    const bool isAllNew = follows(download);
    std::map<std::pair<Day, Minor>, std::size_t> seen;
    Minor added = 0;
    for (const Movement &line : download.lines) {
        const std::pair key(line.day, line.amount.minor);
        std::vector<std::size_t> &places = m_places[key];
        if (const std::size_t copy = seen[key]++; !isAllNew && copy < places.size()) {
            // Formats cut a line's text short in different ways, so the fullest is kept.
            BankLine &known = m_lines[places[copy]];
            if (line.party.size() + line.text.size() > known.movement.party.size() + known.movement.text.size())
                known = {known.id, m_number, line, statement.importId};
            continue;
        }
        places.push_back(m_lines.size());
        m_lines.push_back({m_number + ' ' + formatDay(line.day) + ' ' + std::string(m_currency.code()) + ' ' +
                               line.amount.toString() + ' ' + std::to_string(places.size()),
                           m_number, line, statement.importId});
        added += line.amount.minor;
    }
    const std::optional<Day> lastDay = m_days.last();
    const bool goesFurther = statement.lastDay > lastDay || (statement.lastDay == lastDay && added != 0);
    const std::optional<Minor> closing = goesFurther ? statement.closing : m_closing;
    if (m_closing && closing && *m_closing + added != *closing)
        m_gaps.push_back(
            {statement.firstDay, m_number, {*m_closing, m_currency}, {*closing - added - *m_closing, m_currency}});
    else if (m_closing && closing)
        m_days.add(*lastDay, statement.firstDay); // The balances show that nothing moved in between.
    m_closing = closing || !m_closing ? closing : *m_closing + added;
    m_days.add(statement.firstDay, statement.lastDay);
}

BankBalance BankAccount::balanceOn(Day day) const
{
    BankBalance balance{m_number, m_currency, m_closing, std::min(day, m_days.last().value_or(day))};
    if (!balance.closing)
        return balance;
    for (const BankLine &line : m_lines)
        *balance.closing -= line.movement.day > day ? line.movement.amount.minor : 0;
    for (const BalanceGap &gap : m_gaps)
        *balance.closing -= gap.day > day ? gap.delta.minor : 0;
    return balance;
}

} // namespace fenhao
