#pragma once

#include "core/files/unpacker.h"

#include <QXmlStreamReader>

namespace fenhao {

/// One XML member of a workbook, element by element, in bounded memory. A member that is not there is empty.
/// Throws Failure.
class XmlMember
{
public:
    XmlMember(const QString &path, const QString &name);

    bool isPresent() const { return m_present; }
    QStringView name() const { return m_xml.name(); }
    QString attribute(QStringView name) const;

    /// Moves to the next element's start, but not past the end of `within`.
    bool nextElement(QStringView within = {});
    /// The values and runs of text in the current element, without formulas and phonetic guides.
    std::string text(QStringView element);
    /// Returns whether the element that text() last read has a formula.
    bool hadFormula() const { return m_hadFormula; }

private:
    bool advance();

    Unpacker m_zip;
    bool m_present;
    QXmlStreamReader m_xml;
    int m_depth = 0;
    bool m_hadFormula = false;
};

} // namespace fenhao
