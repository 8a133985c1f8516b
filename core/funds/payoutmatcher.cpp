#include "core/funds/payoutmatcher.h"

#include "core/base/text.h"
#include "core/funds/windowmatching.h"

#include <boost/multiprecision/cpp_int.hpp>

#include <list>
#include <ranges>

namespace fenhao {

namespace {

/// Returns a times b over c, rounded to the nearest. The product of a sum and a rate can exceed 128 bits.
Minor scaledBy(Minor a, Minor b, Minor c)
{
    const boost::multiprecision::int256_t twice = boost::multiprecision::int256_t(a) * b * 2 / c;
    return static_cast<Minor>((twice + twice.sign()) / 2);
}

constexpr Minor kRateUnit = 100'000'000;

std::string shortRate(Minor rate)
{
    std::string text = formatDecimal(rate, PayoutMatcher::kRateDecimals);
    text.erase(std::max(text.find_last_not_of('0') + 1, text.find('.') + 3));
    return text;
}

/// Returns what should have arrived, in the currency that did, and the rate, which is zero within one currency.
std::pair<Minor, Minor> expectationOf(Money sent, Money arrived, Minor largestLine, const std::string &agreedRate)
{
    if (sent.currency == arrived.currency)
        return {sent.minor, 0};
    // With no rate agreed, the amounts themselves give one.
    const Money converted{arrived.minor > 0 ? arrived.minor : largestLine, arrived.currency};
    const Minor implied = sent.minor == 0 ? 0 : scaledBy(converted.scaled(), kRateUnit, sent.scaled());
    const Minor rate = parseDecimal(agreedRate, PayoutMatcher::kRateDecimals).value_or(implied);
    if (agreedRate.empty() && arrived.minor > 0)
        return {arrived.minor, rate};
    return {scaledBy(sent.scaled(), rate, kRateUnit * Money{1, arrived.currency}.scaled()), rate};
}

bool isOpenPayout(const Payout &payout)
{
    return !payout.tiedBy && payout.state != PayoutState::Cancelled;
}

} // namespace

PayoutMatcher::PayoutMatcher(std::vector<Payout> payouts, const std::vector<PayoutRoute> &routes,
                             const std::vector<BankAccount> &accounts, const std::map<std::int64_t, HandTie> &handTies)
    : m_payouts(std::move(payouts))
    , m_routes(routes)
{
    std::ranges::sort(m_payouts, {}, [](const Payout &own) { return std::tie(own.day, own.channel, own.reference); });
    for (const BankAccount &account : accounts) {
        for (const BankLine &line : account.lines())
            m_free.emplace(line.id, &line);
    }
    for (const auto &[id, own] : handTies)
        tieByHand(id, own);
    tieByReference();
    tieByAmount();
    tieReturns();
    for (Payout &payout : m_payouts) {
        if (isOpenPayout(payout) && routeOf(payout).isOverdue(payout)) {
            payout.state = PayoutState::Missing;
            payout.remainder = -payout.amount;
        }
    }
}

const PayoutRoute &PayoutMatcher::routeOf(const Payout &payout) const
{
    return *std::ranges::find(m_routes, payout.channel, &PayoutRoute::channel);
}

/// A tie waits while any of its files is withdrawn.
void PayoutMatcher::tieByHand(std::int64_t id, const HandTie &tie)
{
    std::vector<Payout *> payouts;
    for (Payout &payout : m_payouts) {
        if (!payout.tiedBy && payout.channel == tie.channel && std::ranges::count(tie.payouts, payout.reference) > 0)
            payouts.push_back(&payout);
    }
    std::vector<const BankLine *> lines;
    for (const std::string &line : tie.lines) {
        if (const auto own = m_free.find(line); own != m_free.end())
            lines.push_back(own->second);
    }
    if (payouts.empty() || payouts.size() != tie.payouts.size() || lines.empty() || lines.size() != tie.lines.size())
        return;
    this->tie(payouts, lines, TiedBy::Hand, tie.rate);
    for (Payout *payout : payouts)
        payout->tieId = id;
}

std::set<Payout *> PayoutMatcher::namedIn(const BankLine &line, const std::multimap<QString, Payout *> &byName,
                                          const std::set<qsizetype> &lengths) const
{
    std::set<Payout *> named;
    const QString written = toQString(line.movement.text + ' ' + line.movement.reference).toUpper().simplified();
    // A bank can wrap its text inside a reference. A digit next to one makes it another number.
    for (const QString &text : {written, QString(written).remove(u' ')}) {
        const auto joins = [&text](qsizetype at) {
            return at > 0 && at < text.size() && text[at - 1].isDigit() && text[at].isDigit();
        };
        for (const qsizetype length : lengths) {
            for (qsizetype at = 0; at + length <= text.size(); ++at) {
                const auto [first, end] = byName.equal_range(QString::fromRawData(text.constData() + at, length));
                for (auto own = first; own != end && !joins(at) && !joins(at + length); ++own)
                    named.insert(own->second);
            }
        }
    }
    std::erase_if(named, [&](const Payout *payout) { return !routeOf(*payout).leadsTo(line); });
    return named;
}

void PayoutMatcher::tieByReference()
{
    constexpr qsizetype kShortestReference = 5;
    std::multimap<QString, Payout *> byName;
    std::set<qsizetype> lengths;
    for (Payout &payout : m_payouts) {
        for (const std::string &reference : {payout.reference, payout.trace}) {
            if (const QString name = toQString(reference).toUpper().remove(u' ');
                !payout.tiedBy && name.size() >= kShortestReference) {
                byName.emplace(name, &payout);
                lengths.insert(name.size());
            }
        }
    }
    // Lines that name the same payouts belong together, as a payout does with its return.
    struct Group
    {
        std::set<Payout *> payouts;
        std::vector<const BankLine *> lines;
    };
    std::list<Group> groups;
    std::map<Payout *, std::list<Group>::iterator> groupOf;
    for (const BankLine *line : m_free | std::views::values) {
        Group joined{namedIn(*line, byName, lengths), {line}};
        for (Payout *payout : std::set(joined.payouts)) {
            const auto known = groupOf.find(payout);
            if (known == groupOf.end() || known->second->lines.empty())
                continue;
            joined.payouts.insert(known->second->payouts.begin(), known->second->payouts.end());
            std::ranges::copy(std::exchange(known->second->lines, {}), std::back_inserter(joined.lines));
        }
        if (joined.payouts.empty())
            continue;
        const auto own = groups.insert(groups.end(), std::move(joined));
        for (Payout *payout : own->payouts)
            groupOf[payout] = own;
    }
    for (const Group &group : groups) {
        const auto isOfOneCurrency = [](const auto &items, const auto &currencyOf) {
            return std::ranges::adjacent_find(items, std::not_equal_to(), currencyOf) == items.end();
        };
        if (!group.lines.empty() &&
            isOfOneCurrency(group.payouts, [](const Payout *own) { return own->amount.currency; }) &&
            isOfOneCurrency(group.lines, [](const BankLine *own) { return own->movement.amount.currency; }))
            tie({group.payouts.begin(), group.payouts.end()}, group.lines, TiedBy::Reference);
    }
}

void PayoutMatcher::tieByAmount()
{
    // Channels with one payer and one account compete for the same lines, so they are paired together.
    using Rivals = std::tuple<Currency, Minor, std::vector<const BankLine *>>;
    std::multimap<std::pair<Currency, Minor>, const BankLine *> byAmount;
    for (const BankLine *line : m_free | std::views::values)
        byAmount.emplace(std::pair(line->movement.amount.currency, line->movement.amount.minor), line);
    std::map<Rivals, std::vector<Payout *>> groups;
    for (Payout &payout : m_payouts) {
        if (!isOpenPayout(payout))
            continue;
        std::vector<const BankLine *> lines;
        const auto [first, end] = byAmount.equal_range({payout.amount.currency, payout.amount.minor});
        std::ranges::copy_if(std::ranges::subrange(first, end) | std::views::values, std::back_inserter(lines),
                             [&](const BankLine *line) { return routeOf(payout).isFromPayer(*line); });
        std::ranges::stable_sort(lines, {}, [](const BankLine *line) { return line->movement.day; });
        groups[{payout.amount.currency, payout.amount.minor, std::move(lines)}].push_back(&payout);
    }
    for (const auto &[rivals, payouts] : groups) {
        const std::vector<const BankLine *> &lines = std::get<2>(rivals);
        std::vector<PayoutWindow> windows(payouts.size());
        std::ranges::transform(payouts, windows.begin(), [this](const Payout *own) {
            return PayoutWindow{own->day, own->day + routeOf(*own).payoutDays()};
        });
        std::vector<Day> days(lines.size());
        std::ranges::transform(lines, days.begin(), [](const BankLine *line) { return line->movement.day; });
        for (const auto &[payout, line] : certainPairs(windows, days)) {
            if (m_free.contains(lines[line]->id))
                tie({payouts[payout]}, {lines[line]}, TiedBy::Amount);
        }
    }
}

/// A return need not name its payout. It is then known by the payer and the amount, if only one payout has that.
void PayoutMatcher::tieReturns()
{
    constexpr std::chrono::days kLatestReturn(31);
    for (const auto &entry : std::map(m_free)) {
        const BankLine *line = entry.second;
        const Movement &debit = line->movement;
        if (debit.amount.minor >= 0 || !debit.isReversal)
            continue;
        const auto isReturned = [&](const Payout &own) {
            if (own.state != PayoutState::Arrived || own.lines.size() != 1 || !own.together.empty())
                return false;
            const Movement &credit = own.lines.front().movement;
            return own.lines.front().account == line->account && credit.amount == -debit.amount &&
                   credit.day <= debit.day && debit.day <= credit.day + kLatestReturn &&
                   routeOf(own).isFromPayer(*line);
        };
        if (std::ranges::count_if(m_payouts, isReturned) != 1)
            continue;
        Payout &payout = *std::ranges::find_if(m_payouts, isReturned);
        const BankLine credit = payout.lines.front();
        tie({&payout}, {&credit, line}, *payout.tiedBy);
    }
}

void PayoutMatcher::tie(const std::vector<Payout *> &payouts, std::vector<const BankLine *> lines, TiedBy how,
                        const std::string &rate)
{
    std::ranges::sort(lines, {}, [](const BankLine *own) { return std::tie(own->movement.day, own->id); });
    Money arrived{0, lines.front()->movement.amount.currency};
    Minor largest = 0;
    std::vector<BankLine> copies;
    copies.reserve(lines.size());
    for (const BankLine *line : lines) {
        arrived.minor += line->movement.amount.minor;
        largest = std::max(largest, line->movement.amount.minor);
        m_free.erase(copies.emplace_back(*line).id);
    }
    Money sent{0, payouts.front()->amount.currency};
    for (const Payout *payout : payouts)
        sent.minor += payout->state == PayoutState::Cancelled ? 0 : payout->amount.minor;
    const auto [expected, usedRate] = expectationOf(sent, arrived, largest, rate);
    const bool isTakenBack = std::ranges::any_of(
        lines, [largest](const BankLine *own) { return own->movement.amount.minor <= -largest / 2; });
    for (Payout *payout : payouts) {
        payout->tiedBy = how;
        payout->lines = copies;
        payout->rate = usedRate == 0 ? std::string() : shortRate(usedRate);
        payout->remainder = {payout == payouts.back() ? arrived.minor - expected : 0, arrived.currency};
        for (const Payout *other : payouts) {
            if (other != payout)
                payout->together.push_back(other->reference);
        }
        if (payout->remainder.minor != 0)
            payout->state =
                isTakenBack && payout->remainder.minor <= -largest / 2 ? PayoutState::Returned : PayoutState::Differs;
        else if (payout->state != PayoutState::Cancelled)
            payout->state = PayoutState::Arrived;
    }
}

bool PayoutMatcher::isInTime(const Payout &payout, const BankLine &line) const
{
    return line.movement.day >= payout.day && line.movement.day <= payout.day + routeOf(payout).payoutDays();
}

std::vector<std::pair<const PayoutRoute *, const BankLine *>> PayoutMatcher::unexpectedDeposits() const
{
    std::vector<std::pair<const PayoutRoute *, const BankLine *>> deposits;
    for (const BankLine *line : m_free | std::views::values) {
        const auto isPayer = [line](const PayoutRoute &route) { return route.isFromPayer(*line); };
        const auto route = line->movement.amount.minor > 0 ? std::ranges::find_if(m_routes, isPayer) : m_routes.end();
        if (route == m_routes.end())
            continue;
        const auto lacksFile = [&](const PayoutRoute &own) { return isPayer(own) && !own.wouldListPayoutOf(*line); };
        // The line is one of these payouts', and a later line may yet show whose.
        const auto mayOwnIt = [&](const Payout &own) {
            return own.state == PayoutState::InTransit && own.amount == line->movement.amount && isInTime(own, *line) &&
                   isPayer(routeOf(own));
        };
        if (std::ranges::none_of(m_routes, lacksFile) && std::ranges::none_of(m_payouts, mayOwnIt))
            deposits.emplace_back(&*route, line);
    }
    return deposits;
}

/// A bank sums payouts that follow one another, as it does over a weekend.
std::vector<std::string> PayoutMatcher::payoutsSummingTo(const BankLine &line, const Payout &payout) const
{
    std::vector<const Payout *> open;
    for (const Payout &own : m_payouts) {
        if (isOpenPayout(own) && own.channel == payout.channel && own.amount.currency == payout.amount.currency &&
            own.day <= line.movement.day)
            open.push_back(&own);
    }
    for (std::size_t first = 0; first < open.size() && open[first]->day <= payout.day; ++first) {
        std::vector<std::string> references;
        Minor sum = 0;
        for (std::size_t next = first; next < open.size() && sum < line.movement.amount.minor; ++next) {
            references.push_back(open[next]->reference);
            sum += open[next]->amount.minor;
        }
        if (sum == line.movement.amount.minor && references.size() > 1 &&
            std::ranges::count(references, payout.reference) > 0)
            return references;
    }
    return {};
}

std::vector<TieSuggestion> PayoutMatcher::suggestionsFor(const Payout &payout) const
{
    constexpr std::chrono::days kEarliest(3);
    constexpr std::chrono::days kLatest(45);
    const PayoutRoute &route = routeOf(payout);
    std::vector<std::pair<int, TieSuggestion>> found;
    for (const BankLine *line : m_free | std::views::values) {
        const Movement &credit = line->movement;
        if (credit.amount.minor <= 0 || !route.leadsTo(*line) || credit.day < payout.day - kEarliest ||
            credit.day > payout.day + route.payoutDays() + kLatest)
            continue;
        const bool isSameCurrency = credit.amount.currency == payout.amount.currency;
        const std::vector<std::string> several =
            isSameCurrency ? payoutsSummingTo(*line, payout) : std::vector<std::string>();
        const Minor off = magnitude(credit.amount.minor - payout.amount.minor);
        TieSuggestion suggestion{*line, several.empty() ? std::vector{payout.reference} : several};
        int weight = 0;
        for (const auto &[clue, holds, own] :
             {std::tuple(TieClue::Payer, route.isFromPayer(*line), 4),
              {TieClue::Amount, isSameCurrency && off == 0, 6},
              {TieClue::SumOfPayouts, !several.empty(), 5},
              {TieClue::NearAmount, isSameCurrency && off != 0 && 50 * off <= payout.amount.minor, 3},
              {TieClue::OtherCurrency, !isSameCurrency, 0},
              {TieClue::InTime, isInTime(payout, *line), 1}}) {
            if (holds) {
                suggestion.clues.insert(clue);
                weight += own;
            }
        }
        found.emplace_back(weight, std::move(suggestion));
    }
    constexpr std::size_t kMostSuggestions = 200;
    std::ranges::stable_sort(found, std::greater(), &decltype(found)::value_type::first);
    std::vector<TieSuggestion> suggestions;
    std::ranges::copy(found | std::views::values | std::views::take(kMostSuggestions), std::back_inserter(suggestions));
    return suggestions;
}

} // namespace fenhao
