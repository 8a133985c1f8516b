#pragma once

#include "core/api/values/statement.h"

#include <QCoreApplication>

#include <array>
#include <map>

namespace fenhao {

/// Checks that rows which each state the balance after them form one unbroken chain, in whatever order they come.
///
/// Each row leads from one balance to another. In a chain every balance is reached as often as it is left, except the
/// opening and the closing one, so only the balances that are not yet paired off have to be kept.
class BalanceChain
{
    Q_DECLARE_TR_FUNCTIONS(BalanceChain)

public:
    void add(const Movement &movement, Minor balanceAfter);

    std::int64_t rows() const { return m_rows; }
    bool isEmpty() const { return m_rows == 0; }
    bool isUnbroken() const { return m_unpaired.size() <= 2 && !m_isTooBroken && unpairedEnds() <= 2; }
    bool isNewestFirst() const;
    /// Returns the balance after the latest row, even if the chain is broken.
    Minor closing() const;
    /// Says where the chain first breaks, and by how much.
    QString describeBreak() const;
    /// Gives the statement its balances, if it has rows. Throws Failure if the chain is broken.
    void prove(Statement &statement) const;

private:
    struct Link
    {
        Day day{};
        Duration timeOfDay{};
        Minor before = 0;
        Minor after = 0;
    };

    /// The rows that do not follow from their neighbour, if the file is read in one direction.
    struct Breaks
    {
        std::int64_t count = 0;
        std::int64_t firstLine = 0;
        Money firstGap{};
    };

    void pair(Minor balance, int times);
    std::int64_t unpairedEnds() const;

    std::int64_t m_rows = 0;
    Link m_first;
    Link m_last;
    Breaks m_forwards;
    Breaks m_backwards;
    /// Counts how much more often each balance is reached than left.
    std::map<Minor, std::int64_t> m_unpaired;
    bool m_isTooBroken = false;
};

} // namespace fenhao
