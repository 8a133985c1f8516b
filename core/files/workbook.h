#pragma once

#include "core/files/numberformat.h"
#include "core/files/unpacker.h"

#include <QCoreApplication>

#include <map>
#include <vector>

namespace fenhao {

class XmlMember;

/// An XLSX file's sheets as comma-separated text, a line for each row, with each cell as a spreadsheet shows it.
/// It is read as a stream, and a number stays text all the way.
class Workbook final : public ByteSource
{
    Q_DECLARE_TR_FUNCTIONS(Workbook)

public:
    static bool isOne(const QString &path);

    explicit Workbook(QString path);
    ~Workbook() override;
    Q_DISABLE_COPY_MOVE(Workbook)

    /// Moves to the next sheet and gives its name.
    std::optional<QString> next();
    /// Returns whether the current sheet is hidden.
    bool isHidden() const { return m_sheets.at(m_nextSheet - 1).hidden; }
    bool appendTo(std::string &bytes, std::size_t wanted) override;
    /// Returns the day from which the workbook's dates count.
    Day epoch() const { return m_epoch; }

private:
    struct Sheet
    {
        QString name;
        QString member;
        bool hidden = false;
    };

    /// A cell that is merged with those below it.
    struct Merge
    {
        int row = 0;
        int lastRow = 0;
        int column = 0;
    };

    struct Carried
    {
        int lastRow = 0;
        std::string value{};
    };

    void readIndex();
    void readSharedStrings(const QString &member);
    void readStyles(const QString &member);
    void readMerges(const QString &member);
    void appendRow(std::string &bytes);
    void readCells();
    void fillMergedCells();
    std::string readCell();

    QString m_path;
    Day m_epoch;
    std::vector<Sheet> m_sheets;
    std::size_t m_nextSheet = 0;
    std::string m_strings;
    std::vector<std::size_t> m_stringEnds{0};
    /// Maps each style's index to the id of its number format in `m_formats`.
    std::vector<int> m_styles;
    std::map<int, NumberFormat> m_formats;
    std::int64_t m_bytesLeft = 0;

    std::unique_ptr<XmlMember> m_sheet;
    /// The merges that start in a row still to be read, sorted so that the next one is at the back.
    std::vector<Merge> m_merges;
    /// The values of the merged cells that reach into the current row, by column.
    std::map<int, Carried> m_carried;
    std::vector<std::string> m_cells;
    int m_rows = 0;
    std::size_t m_width = 0;
};

} // namespace fenhao
