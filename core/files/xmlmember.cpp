#include "core/files/xmlmember.h"

#include "core/api/values/rejection.h"
#include "core/base/result.h"
#include "core/files/workbook.h"

#include <QRegularExpression>

namespace fenhao {
namespace {

constexpr std::size_t kXmlPieceBytes = 65'536;

[[noreturn]] void refuseHugeCell()
{
    throw Failure(Workbook::tr("the workbook has a cell of more than 1 MiB"));
}

/// A workbook writes a character that XML cannot hold as `_x000D_`, and an underscore before an x as `_x005F_`.
QString withoutEscapes(const QString &text)
{
    static const QRegularExpression escape(QStringLiteral("_x([0-9A-Fa-f]{4})_"));
    if (!text.contains(u"_x"))
        return text;
    QString plain;
    qsizetype end = 0;
    for (const QRegularExpressionMatch &match : escape.globalMatch(text)) {
        const QChar own(match.capturedView(1).toUShort(nullptr, 16));
        plain.append(QStringView(text).sliced(end, match.capturedStart() - end)).append(own < u' ' ? u' ' : own);
        end = match.capturedEnd();
    }
    return plain.append(QStringView(text).sliced(end));
}

} // namespace

XmlMember::XmlMember(const QString &path, const QString &name)
    : m_zip(path)
    , m_present(m_zip.seek(name))
{}

QString XmlMember::attribute(QStringView name) const
{
    for (const QXmlStreamAttribute &own : m_xml.attributes()) {
        if (own.name() == name)
            return own.value().toString();
    }
    return {};
}

bool XmlMember::nextElement(QStringView within)
{
    while (advance() && !(m_xml.isEndElement() && name() == within)) {
        if (m_xml.isStartElement())
            return true;
    }
    return false;
}

std::string XmlMember::text(QStringView element)
{
    QString gathered;
    bool wanted = false;
    bool phonetic = false;
    m_hadFormula = false;
    while (advance() && !(m_xml.isEndElement() && name() == element)) {
        if (!m_xml.isCharacters()) {
            phonetic = name() == u"rPh" ? m_xml.isStartElement() : phonetic;
            wanted = m_xml.isStartElement() && !phonetic && (name() == u"v" || name() == u"t");
            m_hadFormula = m_hadFormula || name() == u"f";
        } else if (wanted && std::cmp_greater(gathered.append(m_xml.text()).size(), kMaxRecordBytes)) {
            refuseHugeCell();
        }
    }
    return withoutEscapes(gathered).toStdString();
}

bool XmlMember::advance()
{
    // The parser keeps all of an unfinished token and every open element, so both are limited here.
    for (std::size_t unfinished = 0; m_present && m_xml.readNext() == QXmlStreamReader::Invalid;) {
        std::string bytes;
        if (m_xml.error() != QXmlStreamReader::PrematureEndOfDocumentError || !m_zip.appendTo(bytes, kXmlPieceBytes))
            throw Failure(Workbook::tr("the workbook is damaged: %1").arg(m_xml.errorString()));
        if (std::exchange(unfinished, unfinished + bytes.size()) > kMaxRecordBytes)
            refuseHugeCell();
        m_xml.addData(QByteArray::fromStdString(bytes));
    }
    m_depth += (m_xml.isStartElement() ? 1 : 0) - (m_xml.isEndElement() ? 1 : 0);
    if (m_depth > kMaxNesting)
        throw Failure(Workbook::tr("the workbook is damaged: it is nested more than 64 deep"));
    m_present = m_present && !m_xml.isEndDocument();
    return m_present;
}

} // namespace fenhao
