#pragma once

#include "core/files/bytesource.h"
#include "core/files/recognition.h"
#include "core/files/recordsplitter.h"
#include "core/formats/bills/controlsums.h"

#include <QCoreApplication>
#include <QStringDecoder>

#include <deque>

namespace fenhao {

/// A piece of a file: some of its records, with the text that they borrow from.
struct FileRecords
{
    std::string text;
    std::vector<RawRecord> records;
    /// Holds the text of the records that separateRows() makes from a change-data message with several rows.
    std::deque<std::string> separated;
    /// The row before the piece's first record, if there is one.
    std::string above;
};

/// Reads a plain file, or one member of a zip or workbook: its text, its header, its rows and its trailer.
/// Throws Failure, with a message that does not yet name the file.
class PartReader
{
    Q_DECLARE_TR_FUNCTIONS(PartReader)

public:
    /// Reads and decodes the first megabyte. A workbook's text is always UTF-8.
    PartReader(ByteSource &source, const Recogniser &recogniser, bool mappedJson, bool isSheet);

    /// Returns the start of the text, cut to whole lines.
    std::string_view head() const;
    void begin(const Recognition &recognition);

    /// Reads the next piece, which may have no records. Returns false at the end.
    bool read(FileRecords &piece);
    /// Returns the trailer's figures, or none if it is incomplete. Call it after read() has returned false.
    std::vector<ControlFigure> trailer() const;

private:
    void decodeFrom(std::string &text, std::size_t start);
    void checkText(std::string_view text, std::int64_t firstLine) const;
    /// Returns whether the record is a row of data. A line of the trailer is not, and is saved for trailer().
    bool isRow(const RawRecord &record);

    ByteSource &m_source;
    std::string m_encoding;
    bool m_isBill = false;
    std::optional<QStringDecoder> m_decoder;
    /// Text that is not yet cut into records.
    std::string m_rest;
    bool m_sourceEnded = false;

    Layout m_layout;
    std::int64_t m_headerLine = 0;
    std::string m_headerText;
    RecordSplitter m_splitter;
    std::vector<std::string> m_trailer;
    std::string m_lastRow;
};

} // namespace fenhao
