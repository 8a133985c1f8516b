#pragma once

#include "core/api/values/origin.h"

namespace fenhao {

class Database;
class Statement;

/// An Origin as the ten columns that the journal and the inbox have in common.
void bindOrigin(Database &database, Statement &statement, const Origin &origin);
Origin takeOrigin(Database &database, Statement &row);

} // namespace fenhao
