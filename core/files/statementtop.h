#pragma once

#include "core/config/config.h"
#include "core/formats/statements/statementrows.h"

namespace fenhao {

/// What the top of a file, or of a member of one, says about a statement in it.
struct StatementTop
{
    /// The format is empty if there is no statement.
    std::optional<StatementFormat> format{};
    std::string encoding = "UTF-8";
    /// The table is filled in unless the format is one of the banks' own three.
    TableTop table{};
    const BankTable *bankTable = nullptr;

    /// `head` is the first bytes, and must be UTF-8 if they are a sheet's. The result borrows from `config`.
    static StatementTop of(std::string_view head, const ReadOptions &options, const Config &config, bool isSheet);

    /// Returns null for a format that is not a table.
    std::unique_ptr<StatementRows> openRows(StatementSet &set) const;
};

} // namespace fenhao
