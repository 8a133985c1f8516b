#pragma once

#include "app/cli/command.h"
#include "core/api/values/suggestion.h"

namespace fenhao {

/// Prints a configuration with a mapping for an export.
class SuggestCommand
{
    Q_DECLARE_TR_FUNCTIONS(SuggestCommand)

public:
    static ExitStatus run(const Arguments &given);

private:
    static void explain(const QString &path, const TableSuggestion &table);
};

} // namespace fenhao
