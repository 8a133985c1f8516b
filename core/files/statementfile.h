#pragma once

#include "core/api/values/clientfile.h"
#include "core/base/progress.h"
#include "core/config/config.h"
#include "core/formats/statements/statementset.h"

namespace fenhao {

/// What a file of statements holds, once each has been proved.
struct StatementFacts
{
    StatementFormat format = StatementFormat::Table;
    std::vector<Statement> statements{};
    /// Warnings that do not stop the import. Each names the file.
    QStringList notes{};
};

/// What a file is good for. Stripe's, Adyen's and PayPal's reports are both a trade bill and a statement.
enum class FileUse : std::uint8_t { Trades, Statements, Both };

/// Anything that is not recognised as a statement is for `Trades`, whose reader can say what is wrong with it.
FileUse useOf(const Upload &file, const ReadOptions &options, const Config &config);

/// Hands each row of a bank's or a channel's statements to `visit`. Nothing that was handed over may count unless this
/// returns. Throws Failure, naming the file and the place.
StatementFacts readStatements(const Upload &file, const ReadOptions &options, const Config &config,
                              const StatementSet::Visit &visit, const ProgressReport &progress = {});

} // namespace fenhao
