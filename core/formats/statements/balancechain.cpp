#include "core/formats/statements/balancechain.h"

#include "core/base/result.h"
#include "core/base/text.h"
#include "core/formats/statements/statementset.h"

namespace fenhao {

void BalanceChain::add(const Movement &movement, Minor balanceAfter)
{
    const Link link{movement.day, movement.timeOfDay, balanceAfter - movement.amount.minor, balanceAfter};
    const auto check = [&movement](Breaks &breaks, Minor gap) {
        if (gap != 0 && breaks.count++ == 0)
            breaks = {1, movement.line, {gap, movement.amount.currency}};
    };
    if (m_rows++ == 0) {
        m_first = link;
    } else {
        check(m_forwards, link.before - m_last.after);
        check(m_backwards, m_last.before - link.after);
    }
    m_last = link;
    pair(link.before, -1);
    pair(link.after, +1);
}

void BalanceChain::pair(Minor balance, int times)
{
    // Rows are out of order only within a second or a day, so this many loose ends mean that the chain is broken.
    constexpr std::size_t kMostUnpaired = 1'000'000;
    m_isTooBroken = m_isTooBroken || m_unpaired.size() > kMostUnpaired;
    if (m_isTooBroken)
        return;
    const auto own = m_unpaired.try_emplace(balance).first;
    own->second += times;
    if (own->second == 0)
        m_unpaired.erase(own);
}

std::int64_t BalanceChain::unpairedEnds() const
{
    std::int64_t ends = 0;
    for (const auto &[balance, times] : m_unpaired)
        ends += std::abs(times);
    return ends;
}

bool BalanceChain::isNewestFirst() const
{
    const auto order = std::tie(m_first.day, m_first.timeOfDay) <=> std::tie(m_last.day, m_last.timeOfDay);
    return std::is_eq(order) ? m_backwards.count < m_forwards.count : std::is_gt(order);
}

Minor BalanceChain::closing() const
{
    if (isUnbroken() && !m_unpaired.empty())
        return (m_unpaired.begin()->second > 0 ? *m_unpaired.begin() : *m_unpaired.rbegin()).first;
    return (isNewestFirst() ? m_first : m_last).after;
}

QString BalanceChain::describeBreak() const
{
    const Breaks &breaks = isNewestFirst() ? m_backwards : m_forwards;
    return tr("line %1: the statement does not add up: the balance does not run on from the row above, so a row is "
              "missing or was changed. The gap is %2 %3")
        .arg(QString::number(breaks.firstLine), toQString(breaks.firstGap.toString()),
             toQString(breaks.firstGap.currency.code()));
}

void BalanceChain::prove(Statement &statement) const
{
    if (!isUnbroken())
        throw Failure(describeBreak());
    if (isEmpty())
        return;
    statement.closing = closing();
    statement.opening = closing() - statement.sum;
}

} // namespace fenhao
