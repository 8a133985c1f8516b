#pragma once

#include "core/store/records/recordblock.h"

#include <functional>
#include <set>

namespace fenhao {

class Database;

/// The rows of a workspace's tables that bear on one day, as JSON Lines: what a bundle has beside its records.
namespace dayexcerpt {

std::vector<std::string> tables();

/// Passes each of the table's rows for `day` to `line`, as JSON that ends in a newline. `blocks` are the first records
/// of the record log blocks that go into the bundle.
void write(Database &database, const std::string &table, Day day, const std::set<RecordNo> &blocks,
           const std::function<void(std::string_view)> &line);

/// Adds a line's row to one of tables(). Throws Failure.
void read(Database &database, const std::string &table, std::string_view line);

} // namespace dayexcerpt
} // namespace fenhao
