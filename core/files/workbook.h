#pragma once

#include "core/files/unpacker.h"
#include "core/model/instant.h"

#include <QCoreApplication>

#include <vector>

namespace fenhao {

class XmlMember;

/// An XLSX file's sheets as comma-separated text, a line for each row. It is read as a stream, and a number stays
/// text all the way.
class Workbook final : public ByteSource
{
    Q_DECLARE_TR_FUNCTIONS(Workbook)

public:
    static bool isOne(const QString &path);

    explicit Workbook(QString path);
    ~Workbook() override;
    Q_DISABLE_COPY_MOVE(Workbook)

    /// Moves to the next visible sheet and gives its name.
    std::optional<QString> next();
    bool appendTo(std::string &bytes, std::size_t wanted) override;
    /// The day from which its dates count.
    Day epoch() const { return m_epoch; }

private:
    void readSheetList();
    void readSharedStrings();
    void appendRow(std::string &bytes);
    std::string readCell();

    QString m_path;
    Day m_epoch;
    /// Each sheet's name and member.
    std::vector<std::pair<QString, QString>> m_sheets;
    std::size_t m_nextSheet = 0;
    std::string m_strings;
    std::vector<std::size_t> m_stringEnds{0};

    std::unique_ptr<XmlMember> m_sheet;
    std::int64_t m_rows = 0;
    int m_width = 0;
};

/// A stored number as a spreadsheet shows it, to 15 digits: `2257.9899999999998` is 2257.99. One that was too long for
/// that comes out with an exponent.
std::string shownNumber(std::string_view stored);

} // namespace fenhao
