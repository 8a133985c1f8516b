#pragma once

#include "core/api/values/origin.h"

namespace fenhao {

class Database;
class SqlStatement;

/// Binds and reads an Origin as the ten columns that the `journal` and `inbox` tables have in common.
void bindOrigin(Database &database, SqlStatement &statement, const Origin &origin);
Origin takeOrigin(Database &database, SqlStatement &row);

} // namespace fenhao
