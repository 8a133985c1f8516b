#include "core/files/partreader.h"

#include "core/base/audience.h"
#include "core/files/lookalikes.h"
#include "core/files/tablesurvey.h"
#include "core/formats/bills/alipayrows.h"
#include "core/formats/bills/unionpayrows.h"
#include "core/formats/bills/wechatrows.h"
#include "core/formats/tables/cellvalues.h"

#include <QByteArrayView>
#include <QStringConverter>

#include <simdjson.h>

namespace fenhao {
namespace {

constexpr std::size_t kHeadBytes = std::size_t{1024} * 1024;
// A piece is small enough to stay in the processor's cache while it is parsed.
constexpr std::size_t kPieceBytes = std::size_t{256} * 1024;
constexpr std::size_t kMostTrailerLines = 20;

} // namespace

PartReader::PartReader(ByteSource &source, const Recogniser &recogniser, bool mappedJson, bool isSheet)
    : m_source(source)
{
    while (m_rest.size() < kHeadBytes && !m_sourceEnded)
        m_sourceEnded = !source.appendTo(m_rest, kHeadBytes);
    if (const std::optional<QString> what = Lookalikes::describe(m_rest, mappedJson))
        throw NotUnderstood(*what);

    m_isBill = !Recogniser::encodingOfBill(m_rest).empty();
    m_encoding = isSheet ? "UTF-8" : recogniser.encodingOf(m_rest);
    if (!m_encoding.empty() && QStringConverter::encodingForName(m_encoding.c_str()) != QStringConverter::Utf8) {
        if (!m_decoder.emplace(m_encoding.c_str()).isValid())
            throw Failure(tr("“%1” is not an encoding such as UTF-8 or GB18030").arg(toQString(m_encoding)));
        decodeFrom(m_rest, 0);
    }
    m_rest = std::string(withoutByteOrderMark(m_rest));
    m_splitter = RecordSplitter(RecordSplitter::lineEndOf(m_rest));
    // A JSON record that is not text is quarantined by itself, as in a feed.
    if (!trimmed(m_rest).starts_with('{'))
        checkText(std::string_view(m_rest).substr(0, m_rest.rfind(m_splitter.lineEnd())), 1);
}

std::string_view PartReader::head() const
{
    return std::string_view(m_rest).substr(0, m_sourceEnded ? std::string::npos : m_rest.rfind(m_splitter.lineEnd()));
}

void PartReader::begin(const Recognition &recognition)
{
    m_layout = recognition.layout;
    m_headerLine = recognition.headerLine;
    m_headerText = recognition.headerText;
    if (m_layout.format == Format::Table)
        m_splitter = RecordSplitter(m_splitter.lineEnd(), m_layout.separator, m_layout.header.size());
}

void PartReader::decodeFrom(std::string &text, std::size_t start)
{
    if (m_decoder)
        text.replace(
            start, std::string::npos,
            QString(m_decoder->decode(QByteArrayView(text).sliced(static_cast<qsizetype>(start)))).toStdString());
}

void PartReader::checkText(std::string_view text, std::int64_t firstLine) const
{
    // A bill's encoding is not in doubt, and channels cut product names in the middle of a character.
    if (m_isBill)
        return;
    std::size_t flaw = text.find('\0');
    if (m_decoder && m_decoder->hasError())
        flaw = std::min(flaw, text.find("\uFFFD"));
    if (m_encoding.empty() || (flaw == std::string_view::npos && simdjson::validate_utf8(text)))
        return;
    if (flaw == std::string_view::npos)
        flaw = toQString(text).toStdString().find("\uFFFD");
    throw Failure(tr("line %1 is not %2 text. If the file has another encoding, such as GB18030 or UTF-16, choose that")
                      .arg(QString::number(firstLine + std::ranges::count(text.substr(0, flaw), m_splitter.lineEnd())),
                           toQString(m_encoding)) +
                  optionHint("--encoding, or encoding in the mapping"));
}

bool PartReader::read(FileRecords &piece)
{
    piece.records.clear();
    if (m_sourceEnded && m_rest.empty())
        return false;
    piece.text = m_rest;
    if (!m_sourceEnded) {
        m_sourceEnded = !m_source.appendTo(piece.text, kPieceBytes);
        decodeFrom(piece.text, m_rest.size());
    }
    const std::string_view text = piece.text;
    const std::int64_t firstLine = m_splitter.line();
    m_rest = m_splitter.split(text, m_sourceEnded, piece.records);

    const std::size_t lastLine = text.rfind(m_splitter.lineEnd()) + 1;
    if (m_layout.format == Format::Table)
        checkText(text.substr(0, m_sourceEnded ? text.size() : lastLine), firstLine);
    if (m_layout.format == Format::UnionPay && m_sourceEnded && !trimmed(text.substr(lastLine)).empty() &&
        text.size() - lastLine < UnionPayRows::kWholeRow)
        throw Failure(tr("the download is cut off: it ends inside line %1").arg(m_splitter.line()));
    std::erase_if(piece.records, [this](const RawRecord &record) { return !isRow(record); });
    piece.above = m_lastRow;
    if (!piece.records.empty())
        m_lastRow = piece.records.back().bytes;
    return true;
}

bool PartReader::isRow(const RawRecord &record)
{
    const std::string_view row = record.bytes;
    const bool isTable = m_layout.format != Format::JsonLines;
    const auto isFiller = [&](char c) {
        return isSpace(c) || c == '\x1A' || (isTable && (c == m_layout.separator || c == '"'));
    };
    if (record.line <= m_headerLine || (!record.cut && std::ranges::all_of(row, isFiller)))
        return false;
    // A line below the header that has merged cells and no data is the header's second row.
    if (record.line == m_headerLine + 1 && m_layout.spelling.serialEpoch &&
        row.find(kDitto) != std::string_view::npos && !lineOfFirstRow(row))
        return false;

    // Each row of PayPal's settlement report starts with its kind, and only those of the body are records.
    if (m_layout.format == Format::Paypal && m_layout.header.front() == "CH")
        return row.starts_with("SB") || row.starts_with("\"SB\"");
    const bool inTrailer = m_layout.format == Format::Wechat
                               ? !m_trailer.empty() || WechatRows::startsTrailer(row)
                               : m_layout.format == Format::Alipay && (row.starts_with('#') || row.starts_with("\"#"));
    if (!inTrailer)
        return m_layout.format != Format::Table ||
               (withoutByteOrderMark(row) != m_headerText && !isTotalRow(row, m_layout.separator));
    if (m_trailer.size() >= (m_layout.format == Format::Wechat ? 2 : kMostTrailerLines))
        throw Failure(tr("line %1 comes after the bill’s summary; if two bills were joined, import each by itself")
                          .arg(record.line));
    m_trailer.emplace_back(row);
    return false;
}

std::vector<ControlFigure> PartReader::trailer() const
{
    return m_layout.format == Format::Wechat ? WechatRows::readTrailer(m_trailer, m_layout.separator)
                                             : AlipayRows::readTrailer(m_trailer);
}

} // namespace fenhao
