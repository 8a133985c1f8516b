#include "ui/overview/bridgeline.h"

#include <QPainter>

namespace fenhao {

BridgeLine::BridgeLine(const QString &caption, QWidget *parent)
    : QAbstractButton(parent)
{
    setText(caption);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void BridgeLine::setFigure(const QString &figure, Tone tone)
{
    m_figure = figure;
    m_tone = tone;
    setAccessibleDescription(figure);
    update();
}

QSize BridgeLine::sizeHint() const
{
    return {theme::scaled(300), theme::scaled(22)};
}

void BridgeLine::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    if (underMouse() || hasFocus())
        painter.fillRect(rect(), theme::colour(Tone::AccentSoft));
    const QRect inside = rect().adjusted(12, 0, -12, 0);
    const int room = inside.width() - fontMetrics().horizontalAdvance(m_figure) - 10;
    painter.setPen(theme::colour(font().weight() > QFont::Normal ? Tone::Text : Tone::Muted));
    painter.drawText(inside, Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideRight, room));
    painter.setPen(theme::colour(m_tone));
    painter.drawText(inside, Qt::AlignVCenter | Qt::AlignRight, m_figure);
}

} // namespace fenhao
