#include "ui/detail/document.h"

#include <QFontDatabase>
#include <QRegularExpression>

namespace fenhao {
namespace {

// Laying out a whole megabyte would stall the window; copying still takes all of it.
constexpr std::size_t kMostRawBytes = 4096;

QString styled(const QString &text, Tone tone)
{
    return QStringLiteral("<span style='white-space:pre-wrap; color:%1'>%2</span>")
        .arg(theme::colour(tone).name(), text.toHtmlEscaped());
}

QString shaded(std::optional<Tone> tone)
{
    return tone ? QStringLiteral(" bgcolor='%1'").arg(theme::colour(*tone).name()) : QString();
}

} // namespace

void Document::lead(const QString &text)
{
    // A word joiner, so that no line ends between a sign and its amount.
    static const QRegularExpression sign(QStringLiteral("([+−])(?=¥)"));
    const QString joined = QString(text).replace(sign, QStringLiteral("\\1\u2060"));
    m_html += QStringLiteral("<p style='margin:0; line-height:130%; font-size:%1px'>%2</p>")
                  .arg(QString::number(theme::scaled(14)), styled(joined, Tone::Text));
}

void Document::section(const QString &title)
{
    m_html += QStringLiteral("<p style='margin-top:16px; margin-bottom:3px; font-weight:500'>%1</p>")
                  .arg(styled(title, Tone::Text));
}

void Document::note(const QString &text, Tone tone)
{
    m_html += QStringLiteral("<p style='margin-top:5px; margin-bottom:3px'>%1</p>").arg(styled(text, tone));
}

void Document::quote(const QString &text)
{
    m_html +=
        QStringLiteral("<table width='100%' cellspacing='0' cellpadding='8' bgcolor='%1'><tr><td>%2</td></tr></table>")
            .arg(theme::colour(Tone::Window).name(), styled(text, Tone::Text));
}

void Document::space()
{
    m_html += QLatin1String("<p style='margin:0; font-size:7px'>&nbsp;</p>");
}

void Document::raw(std::string_view bytes)
{
    const QString text =
        toQString(bytes.substr(0, kMostRawBytes)) + (bytes.size() > kMostRawBytes ? QStringLiteral("…") : QString());
    m_html += QStringLiteral("<table width='100%' cellspacing='0' cellpadding='7' bgcolor='%1'><tr>"
                             "<td style=\"font-family:'%2'; font-size:%3px\">%4</td></tr></table>")
                  .arg(theme::colour(Tone::Window).name(), QFontDatabase::systemFont(QFontDatabase::FixedFont).family(),
                       QString::number(theme::scaled(11)), styled(text, Tone::Text));
}

void Document::beginTable(std::vector<int> widths, bool ofFigures)
{
    m_ofFigures = ofFigures;
    m_widths = std::move(widths);
    m_html += QLatin1String("<table width='100%' cellspacing='0' cellpadding='3'>");
}

void Document::tableRow(const std::vector<Cell> &cells, bool marked)
{
    addRow(cells, shaded(marked ? std::optional(Tone::BadSoft) : std::nullopt), false);
}

void Document::linkRow(const std::vector<Cell> &cells, const Subject &target, std::optional<Tone> background)
{
    addRow(cells, shaded(background), true);
    m_targets.push_back(target);
}

void Document::endTable()
{
    m_html += QLatin1String("</table>");
}

Subject Document::target(const QString &address) const
{
    const std::size_t index = address.toULongLong();
    return index < m_targets.size() ? m_targets[index] : Subject();
}

void Document::addRow(const std::vector<Cell> &cells, const QString &attributes, bool linked)
{
    m_html += QStringLiteral("<tr%1>").arg(attributes);
    for (std::size_t column = 0; column < cells.size(); ++column) {
        QString content = styled(cells[column].text, cells[column].tone);
        if (linked && column == 0) {
            content = QStringLiteral("<a href='%1' style='text-decoration:none'>%2</a>")
                          .arg(QString::number(m_targets.size()), styled(cells[column].text, Tone::Accent));
        }
        m_html += QStringLiteral("<td width='%1' align='%2'>%3</td>")
                      .arg(QString::number(m_widths.at(column)) + u'%',
                           QLatin1String(m_ofFigures && column > 0 ? "right" : "left"), content);
    }
    m_html += QLatin1String("</tr>");
}

} // namespace fenhao
