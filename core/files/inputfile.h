#pragma once

#include "core/api/values/clientfile.h"
#include "core/files/partreader.h"
#include "core/formats/eventreader.h"

#include <QCoreApplication>

#include <deque>
#include <functional>
#include <mutex>
#include <set>

namespace fenhao {

class AccountUse;
class Unpacker;
class Workbook;

/// What is known of a file once it is proved whole.
struct FileFacts
{
    /// The name of the format, such as `wechat`, or of the mapping.
    std::string format;
    /// The file has a trailer, and its rows add up to it.
    bool proved = false;
    EnumSet<Kind> kinds;
    /// `side` and `channel` apply to rows that do not name their own.
    std::optional<Side> side;
    std::string channel;
    /// The days that the file says it covers.
    std::vector<Day> days;
    /// The merchant numbers that the file's title or rows name.
    std::set<std::string> accounts;
    /// Warnings that do not stop the import. Each names the file.
    QStringList notes;
};

/// A bill or an export as it was downloaded: plain, gzipped, a zip of several parts, or a workbook.
/// Throws Failure, naming the file and the place. Several threads can read it at once.
class InputFile
{
    Q_DECLARE_TR_FUNCTIONS(InputFile)

public:
    using Visit = std::function<void(const Origin &, const RawRecord &, const tl::expected<Event, Rejection> &)>;

    /// Reads as far as the first header. Throws NotUnderstood if there is none.
    InputFile(const Upload &file, ReadOptions options, Config config);
    ~InputFile();
    Q_DISABLE_COPY_MOVE(InputFile)

    const Recognition &firstPart() const { return m_parts.front().recognition; }

    /// Passes the next rows to `visit`, and returns false when there are none. Each thread needs its own `reader` and
    /// `piece`.
    bool readSome(EventReader &reader, FileRecords &piece, const Visit &visit);
    /// Checks that the file is whole, once every row has been read. The rows must not be used unless this returns
    /// without throwing.
    FileFacts prove() const;

    /// Returns the bytes read so far and the file's size.
    std::pair<std::int64_t, std::int64_t> progress() const;

private:
    struct Part
    {
        Recognition recognition;
        Origin origin;
        /// The origin of the refunds that rows have in a column.
        Origin refundsOrigin{};
        ControlSums summed{};
        std::vector<ControlFigure> stated{};
        /// The rows that only list a further item of the order above them.
        std::int64_t furtherItems = 0;
    };

    struct Skipped
    {
        NotUnderstood why;
        QString suffix;
        /// The member has lines that may be records, so leaving it out is an error.
        bool hasRows = false;
    };

    bool openNextPart();
    void openPart(ByteSource &source, const QString &member);
    Part *nextPiece(FileRecords &piece);
    void noteFlaw(const Part &part, std::int64_t line, const Rejection &why);
    void proveTrailers() const;
    void proveNothingIsLeftOut(FileFacts &facts) const;
    static void compare(const std::vector<ControlFigure> &stated, const ControlSums &summed, const QString &location);

    /// Messages and records name `m_path`, and the bytes are read from `m_source`.
    QString m_path;
    QString m_source;
    ReadOptions m_options;
    Config m_config;
    Recogniser m_recogniser;

    mutable std::mutex m_mutex;
    std::unique_ptr<Unpacker> m_unpacker;
    std::unique_ptr<Workbook> m_workbook;
    std::optional<PartReader> m_reader;
    QString m_location;
    std::deque<Part> m_parts;
    std::vector<Skipped> m_skipped;
    QStringList m_suffixesRead;
    std::vector<ControlFigure> m_summary;
    std::unique_ptr<AccountUse> m_accounts;
    bool m_anyRead = false;
    QString m_firstFlaw;
};

} // namespace fenhao
