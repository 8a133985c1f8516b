#include "ui/widgets/tile.h"

#include <QPainter>

namespace fenhao {

using theme::scaled;

Tile::Tile(const QString &caption, QWidget *parent)
    : QAbstractButton(parent)
{
    setText(caption);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void Tile::setFigure(const QString &figure, const QString &note, Tone tone)
{
    m_figure = figure;
    m_note = note;
    m_tone = tone;
    setAccessibleDescription(figure + u' ' + note);
    update();
}

QSize Tile::sizeHint() const
{
    return {scaled(160), scaled(82)};
}

QSize Tile::minimumSizeHint() const
{
    return {scaled(100), sizeHint().height()};
}

void Tile::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme::colour(underMouse() || hasFocus() || isChecked() ? Tone::Accent : Tone::Border));
    painter.setBrush(theme::colour(Tone::Surface));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);

    const int room = width() - scaled(24);
    const auto drawLine = [&](const QString &line, const QFont &face, Tone tone, int baseline) {
        painter.setFont(face);
        painter.setPen(theme::colour(tone));
        painter.drawText(scaled(12), scaled(baseline), painter.fontMetrics().elidedText(line, Qt::ElideRight, room));
    };
    // A figure shrinks to fit, since one that is cut short would be a wrong one.
    int percent = 170;
    while (percent > 60 && QFontMetrics(theme::font(percent, QFont::Medium)).horizontalAdvance(m_figure) >= room)
        percent -= 10;
    drawLine(text(), theme::font(100), Tone::Muted, 22);
    drawLine(m_figure, theme::font(percent, QFont::Medium), m_tone, 50);
    drawLine(m_note, theme::font(90), Tone::Muted, 70);
}

} // namespace fenhao
