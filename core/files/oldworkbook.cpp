#include "core/files/oldworkbook.h"

#include "core/base/result.h"

#include <QFile>
#include <QFileInfo>

#include <freexl.h>

namespace fenhao {

bool OldWorkbook::isOne(const QString &path)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && file.read(4) == "\xD0\xCF\x11\xE0";
}

OldWorkbook::OldWorkbook(const QString &path)
    : m_book(nullptr, freexl_close)
{
    // The library holds the whole workbook in memory.
    constexpr qint64 kMostMiB = 64;
    if (QFileInfo(path).size() > kMostMiB << 20U)
        throw Failure(tr("an old Excel file has at most %1 MiB; save it as XLSX or CSV").arg(kMostMiB));
    const void *book = nullptr;
    const int code = freexl_open(QFile::encodeName(path).constData(), &book);
    m_book.reset(book);
    check(code);
    unsigned int protection = 0;
    check(freexl_get_info(book, FREEXL_BIFF_PASSWORD, &protection));
    check(protection == FREEXL_BIFF_OBFUSCATED ? FREEXL_INVALID_HANDLE : FREEXL_OK);
}

void OldWorkbook::check(int code)
{
    if (code != FREEXL_OK)
        throw Failure(tr("this old Excel file is damaged or has a password; save it as XLSX or CSV"));
}

std::optional<QString> OldWorkbook::next()
{
    const char *name = nullptr;
    if (freexl_get_worksheet_name(m_book.get(), m_nextSheet, &name) != FREEXL_OK)
        return std::nullopt;
    check(freexl_select_active_worksheet(m_book.get(), m_nextSheet++));
    check(freexl_worksheet_dimensions(m_book.get(), &m_rows, &m_columns));
    m_row = 0;
    return QString::fromUtf8(name);
}

bool OldWorkbook::appendTo(std::string &bytes, std::size_t wanted)
{
    const std::size_t start = bytes.size();
    for (; m_row < m_rows && bytes.size() < start + wanted; ++m_row) {
        for (unsigned short column = 0; column < m_columns; ++column)
            bytes.append(column == 0 ? "" : ",").append(textOfCell(column));
        bytes += '\n';
    }
    return bytes.size() > start;
}

std::string OldWorkbook::textOfCell(unsigned short column) const
{
    FreeXL_CellValue cell;
    check(freexl_get_cell_value(m_book.get(), m_row, column, &cell));
    switch (cell.type) {
    case FREEXL_CELL_NULL: return {};
    case FREEXL_CELL_INT: return std::to_string(cell.value.int_value);
    // The file itself holds a binary fraction. Its first fifteen digits are the number that Excel shows.
    case FREEXL_CELL_DOUBLE: return QString::number(cell.value.double_value, 'G', 15).toStdString();
    default:
        return '"' + QString::fromUtf8(cell.value.text_value).replace(u'"', QLatin1String("\"\"")).toStdString() + '"';
    }
}

} // namespace fenhao
