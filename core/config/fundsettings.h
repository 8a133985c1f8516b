#pragma once

#include "core/base/json.h"
#include "core/config/funds.h"

namespace fenhao {

class Setting;

/// The readers throw Failure, naming the key.
FundRules readFundRules(const Setting &setting);
BankTables readBankTables(const Setting &setting);

Json fundRulesToJson(const FundRules &rules);
Json bankTablesToJson(const BankTables &tables);

} // namespace fenhao
