#pragma once

#include "core/api/values/caserow.h"
#include "core/api/values/comparison.h"
#include "core/api/values/quarantinerow.h"
#include "core/api/values/reportrequest.h"
#include "core/api/values/table.h"

#include <QStringList>

namespace fenhao {

/// The lists of keys have the same rows, and differ in their columns.
enum class KeyListKind : std::uint8_t { Pending, Rechecks, Results };
constexpr auto namesOf(KeyListKind)
{
    return names("pending", "rechecks", "results");
}

struct KeyList
{
    KeyListKind kind = KeyListKind::Results;
    KeyFilter filter{};
};

/// The rows of a short list that the window holds whole, with a value for each of its columns.
struct HeldRows
{
    std::vector<Values> rows;
};

/// Says which rows a list has, so that the host can go through them by itself.
using ListQuery = std::variant<HeldRows, KeyList, CaseFilter, QuarantineFilter, AuditFilter, LineFilter>;

/// A list as a person has it on the screen.
struct ShownList
{
    struct Column
    {
        /// Its place among all of the list's columns.
        std::size_t index = 0;
        TableColumn head{};
    };

    ListQuery query{};
    Sort sort{};
    /// The columns that show, in their order on the screen.
    std::vector<Column> columns{};
    /// The scope chooses the zone that times are given in.
    Scope scope{};

    /// The export prints the title, the range and the filters, which are given in words.
    QString title{};
    ReportRange range{};
    QStringList filters{};
};

} // namespace fenhao
