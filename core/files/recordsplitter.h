#pragma once

#include "core/api/values/origin.h"

#include <vector>

namespace fenhao {

/// Cuts a file's text into records, a piece at a time, and numbers them by the line on which they start.
class RecordSplitter
{
public:
    /// With `quotedBy`, a line end inside a quoted value of a table with that separator does not end the record. Lines
    /// that each have the table's `columns` stay separate records, even if two stray quotes enclose them.
    explicit RecordSplitter(char lineEnd = '\n', std::optional<char> quotedBy = {}, std::size_t columns = 0)
        : m_lineEnd(lineEnd)
        , m_quotedBy(quotedBy)
        , m_columns(columns)
    {}

    /// Returns the character that ends lines: a newline, or a carriage return for a file from an old Mac.
    static char lineEndOf(std::string_view head);

    /// Adds the whole records in `text`, and returns the rest, which the next text must begin with.
    std::string_view split(std::string_view text, bool isLast, std::vector<RawRecord> &records);
    /// The line on which the next text starts.
    std::int64_t line() const { return m_line; }
    char lineEnd() const { return m_lineEnd; }

private:
    std::size_t endOfQuotedRecord(std::string_view text, char separator, bool isLast) const;
    bool isSeveralRows(std::string_view record) const;

    char m_lineEnd;
    std::optional<char> m_quotedBy;
    std::size_t m_columns;
    std::int64_t m_line = 1;
    /// The splitter is inside a line that was too long, whose start has already been returned as a record.
    bool m_skipping = false;
};

} // namespace fenhao
