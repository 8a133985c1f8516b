#pragma once

#include "core/files/bytesource.h"

#include <QCoreApplication>

#include <memory>
#include <optional>

namespace fenhao {

/// The sheets of a binary `.xls` file as comma-separated text. Banks' portals still export these.
class OldWorkbook final : public ByteSource
{
    Q_DECLARE_TR_FUNCTIONS(OldWorkbook)

public:
    static bool isOne(const QString &path);

    explicit OldWorkbook(const QString &path);

    /// Moves to the next sheet and gives its name.
    std::optional<QString> next();
    bool appendTo(std::string &bytes, std::size_t wanted) override;

private:
    std::string textOfCell(unsigned short column) const;
    static void check(int code);

    std::unique_ptr<const void, int (*)(const void *)> m_book;
    unsigned short m_nextSheet = 0;
    unsigned int m_row = 0;
    unsigned int m_rows = 0;
    unsigned short m_columns = 0;
};

} // namespace fenhao
