#pragma once

#include "core/formats/tables/cells.h"

#include <QCoreApplication>

#include <optional>

namespace fenhao {

/// Files that people bring by mistake. They are told by their first bytes, in UTF-8 or in GBK.
class Lookalikes
{
    Q_DECLARE_TR_FUNCTIONS(Lookalikes)

public:
    /// Describes the file if it is a known lookalike. With `mappedJson`, JSON is not taken for a saved error reply,
    /// since any JSON may be a record.
    static std::optional<QString> describe(std::string_view head, bool mappedJson);
    /// Says what a table is that no mapping fits, if it is nearly a channel's bill.
    static std::optional<QString> describe(const Header &header);

private:
    static std::optional<QString> describeReply(std::string_view head, bool mappedJson);
};

QByteArray inGbk(QStringView text);

} // namespace fenhao
