#pragma once

#include "tests/support/bills.h"

#include <QStringList>

#include <map>

namespace fenhao::test {

/// One day of an invented shop: an export with meaningless headers and decoy columns, and its bills.
struct InventedDay
{
    std::string exportText;
    /// Maps each channel's name to its bill.
    std::map<std::string, std::string> bills;
    /// The payment numbers that were made to differ, each with its delta, in order.
    QStringList differences;
};

/// The seed chooses the size, the unit, the zone, the words, the order of rows and columns, and how items and refunds
/// are written.
InventedDay inventDay(quint32 seed);

} // namespace fenhao::test
