#include "core/files/statementfile.h"

#include "core/base/audience.h"
#include "core/base/text.h"
#include "core/files/inputfile.h"
#include "core/files/lookalikes.h"
#include "core/files/oldworkbook.h"
#include "core/files/recordsplitter.h"
#include "core/files/statementtop.h"
#include "core/files/unpacker.h"
#include "core/files/workbook.h"
#include "core/formats/statements/bai2.h"
#include "core/formats/statements/camt053.h"
#include "core/formats/statements/mt940.h"

#include <QFileInfo>
#include <QStringDecoder>

namespace fenhao {

namespace {

constexpr std::size_t kStatementPieceBytes = std::size_t{256} * 1024;

/// Goes through a file's members or sheets, and reads those that are statements.
class StatementFile
{
    Q_DECLARE_TR_FUNCTIONS(StatementFile)

public:
    StatementFile(const Upload &file, const ReadOptions &options, const Config &config)
        : m_file(file)
        , m_options(options)
        , m_config(config)
        , m_location(file.path())
    {}

    const QString &location() const { return m_location; }
    const std::string &encoding() const { return m_top.encoding; }

    /// Moves to the next part that is a statement, and returns its format.
    std::optional<StatementFormat> next()
    {
        constexpr int kMostParts = 1000;
        while (const std::optional<QString> member = nextMember()) {
            m_location = member->isEmpty() ? m_file.path() : QStringLiteral("%1 (%2)").arg(m_file.path(), *member);
            if (++m_parts > kMostParts)
                throw Failure(tr("it has more than %1 parts").arg(kMostParts));
            if (m_unpacker && isJunkMember(*member))
                continue;
            m_text.clear();
            while (m_text.size() < kStatementPieceBytes && m_source->appendTo(m_text, kStatementPieceBytes)) {
            }
            m_top = StatementTop::of(std::string_view(m_text).substr(0, kStatementPieceBytes), m_options, m_config,
                                     !m_unpacker);
            m_top.table.name = QFileInfo(*member).fileName() + u' ' + QFileInfo(m_file.path()).fileName();
            m_top.table.serialEpoch = m_workbook ? std::optional(m_workbook->epoch()) : std::nullopt;
            if (m_top.format)
                return m_top.format;
            m_whatElse = Lookalikes::describe(m_text, false).value_or(m_whatElse);
        }
        m_location = m_file.path();
        return std::nullopt;
    }

    void readPart(StatementSet &set, const ProgressReport &progress)
    {
        m_decoder.reset();
        if (m_top.format != StatementFormat::Camt053) {
            if (QStringConverter::encodingForName(m_top.encoding.c_str()) != QStringConverter::Utf8)
                m_decoder.emplace(m_top.encoding.c_str());
            decodeFrom(0);
            m_text = std::string(withoutByteOrderMark(m_text));
        }
        if (const std::unique_ptr<StatementRows> rows = m_top.openRows(set))
            readRows(*rows, progress);
        else
            readWhole(set);
    }

    [[noreturn]] void refuseAsNone() const
    {
        throw Failure(m_whatElse.isEmpty()
                          ? tr("it is neither a channel’s fund bill nor a bank’s statement. A new bank’s "
                               "table needs its columns named first") +
                                optionHint("bank_tables")
                          : m_whatElse);
    }

private:
    std::optional<QString> nextMember()
    {
        if (m_source == nullptr) {
            if (Workbook::isOne(m_file.onHost()))
                m_source = &m_workbook.emplace(m_file.onHost());
            else if (OldWorkbook::isOne(m_file.onHost()))
                m_source = &m_oldWorkbook.emplace(m_file.onHost());
            else
                m_source = &m_unpacker.emplace(m_file.onHost());
        }
        return m_workbook ? m_workbook->next() : m_oldWorkbook ? m_oldWorkbook->next() : m_unpacker->next();
    }

    void decodeFrom(std::size_t start)
    {
        if (m_decoder)
            m_text.replace(
                start, std::string::npos,
                QString(m_decoder->decode(QByteArrayView(m_text).sliced(static_cast<qsizetype>(start)))).toStdString());
    }

    bool readMore()
    {
        const std::size_t start = m_text.size();
        const bool hasMore = m_source->appendTo(m_text, kStatementPieceBytes);
        decodeFrom(start);
        return hasMore;
    }

    void readRows(StatementRows &rows, const ProgressReport &progress)
    {
        // WeChat Pay and Alipay quote nothing, so a quote in a memo must not join two rows.
        const bool isQuoted =
            m_top.format != StatementFormat::WechatFunds && m_top.format != StatementFormat::AlipayFunds;
        RecordSplitter splitter(RecordSplitter::lineEndOf(m_text),
                                isQuoted ? std::optional(m_top.table.separator) : std::nullopt,
                                m_top.table.header.size());
        std::vector<RawRecord> records;
        for (bool hasMore = true; hasMore; records.clear()) {
            hasMore = readMore();
            const std::size_t left = splitter.split(m_text, !hasMore, records).size();
            for (const RawRecord &record : records) {
                if (record.line > m_top.table.headerLine)
                    rows.take(record);
            }
            m_text.erase(0, m_text.size() - left);
            if (progress)
                progress(m_unpacker ? m_unpacker->fileBytesRead() : 0, m_unpacker ? m_unpacker->fileBytes() : 0);
        }
        rows.finish();
    }

    void readWhole(StatementSet &set)
    {
        constexpr std::size_t kMostMiB = 128;
        while (readMore()) {
            if (m_text.size() > kMostMiB << 20U)
                throw Failure(tr("a bank’s file has at most %1 MiB; download a shorter period").arg(kMostMiB));
        }
        if (m_top.format == StatementFormat::Camt053)
            readCamt053(m_text, set);
        else if (m_top.format == StatementFormat::Mt940)
            readMt940(m_text, set);
        else
            readBai2(m_text, set);
    }

    const Upload &m_file;
    const ReadOptions &m_options;
    const Config &m_config;
    QString m_location;
    /// This says what a part that is no statement is instead, if that is known.
    QString m_whatElse;
    std::optional<Unpacker> m_unpacker;
    std::optional<Workbook> m_workbook;
    std::optional<OldWorkbook> m_oldWorkbook;
    ByteSource *m_source = nullptr;
    int m_parts = 0;
    StatementTop m_top;
    std::optional<QStringDecoder> m_decoder;
    std::string m_text;
};

/// Whether the file has the columns of trades, whatever else it may lack.
bool hasColumnsOfTrades(const Upload &file, StatementFormat format, const ReadOptions &options, const Config &config)
{
    try {
        const InputFile input(file, options, config);
    } catch (const NotUnderstood &failure) {
        return failure.lack() != Lack::Mapping;
    } catch (const Failure &) {
        return isAlsoTradeBill(format) && !fromName<StatementFormat>(options.format);
    }
    return true;
}

/// Whether a channel's report has only fees, payouts and the like, and nothing to say which day's bill it would be.
bool isOnlyFunds(const Upload &file, const ReadOptions &options, const Config &config)
{
    using enum MovementKind;
    const auto stopAtTrade = [](const Statement &, const Movement &row) {
        if (EnumSet{Payment, Refund, Chargeback, Other}.contains(row.kind))
            throw Failure(QString());
    };
    return !options.day && daysNamedIn(QFileInfo(file.path()).fileName()).empty() &&
           attempt([&] { return readStatements(file, options, config, stopAtTrade); }).has_value();
}

Currency currencyOfBank(const ReadOptions &options, const Config &config)
{
    const auto isPaid = [&options](const auto &channel) {
        return channel.second.funds && channel.second.funds->bankAccount == options.account;
    };
    const auto paid = std::ranges::find_if(config.channels, isPaid);
    return (paid != config.channels.end() ? paid->second : config.channel(options.channel)).currency;
}

void dateQuietStatements(std::deque<Statement> &statements, const Upload &file, const ReadOptions &options)
{
    for (Statement &statement : statements) {
        if (statement.hasDays())
            continue;
        for (const Day day : options.day ? std::vector{*options.day} : daysNamedIn(QFileInfo(file.path()).fileName()))
            statement.cover(day);
        if (!statement.hasDays())
            throw Failure(StatementFile::tr("it has no rows and no date in its name; say which day it is for") +
                          optionHint("--day"));
    }
}

} // namespace

FileUse useOf(const Upload &file, const ReadOptions &options, const Config &config)
{
    StatementFile parts(file, options, config);
    const std::optional<StatementFormat> format = attempt([&parts] { return parts.next(); }).value_or(std::nullopt);
    if (!format || options.side == Side::Business)
        return FileUse::Trades;
    ReadOptions decoded = options;
    if (decoded.encoding.empty() && parts.encoding() != StatementTop().encoding)
        decoded.encoding = parts.encoding();
    if ((format != StatementFormat::Table && !isAlsoTradeBill(*format)) ||
        !hasColumnsOfTrades(file, *format, decoded, config))
        return FileUse::Statements;
    if (format == StatementFormat::Table)
        return FileUse::Trades;
    return isOnlyFunds(file, options, config) ? FileUse::Statements : FileUse::Both;
}

StatementFacts readStatements(const Upload &file, const ReadOptions &options, const Config &config,
                              const StatementSet::Visit &visit, const ProgressReport &progress)
{
    constexpr std::chrono::days kLongestStatement(3660);
    StatementFile parts(file, options, config);
    try {
        const std::optional<StatementFormat> format = parts.next();
        if (!format)
            parts.refuseAsNone();
        StatementSet set(*format, options, currencyOfBank(options, config), visit);
        for (std::optional<StatementFormat> own = format; own; own = parts.next()) {
            if (own != format)
                throw Failure(StatementFile::tr("it is of another kind than the first part; import each by itself"));
            parts.readPart(set, progress);
        }
        dateQuietStatements(set.statements(), file, options);
        if (std::ranges::any_of(set.statements(),
                                [&](const Statement &own) { return own.lastDay - own.firstDay > kLongestStatement; }))
            throw Failure(StatementFile::tr("its dates are more than ten years apart, so one of them is wrong"));
        StatementFacts facts{*format, {set.statements().begin(), set.statements().end()}};
        for (const QString &note : set.notes())
            facts.notes << file.path() + QLatin1String(": ") + note;
        return facts;
    } catch (const Failure &failure) {
        throw Failure(parts.location() + QLatin1String(": ") + QString::fromUtf8(failure.what()), failure.code());
    }
}

} // namespace fenhao
