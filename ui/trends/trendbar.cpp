#include "ui/trends/trendbar.h"

#include "core/wording/figures.h"
#include "ui/theme/theme.h"

#include <QPainter>
#include <QRect>
#include <Qt>

namespace fenhao {

TrendBar::TrendBar(std::int64_t cases, std::int64_t most, QWidget *parent)
    : QAbstractButton(parent)
    , m_cases(cases)
    , m_most(most)
{
    setText(Figures::count(cases));
    setEnabled(cases > 0);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
}

QSize TrendBar::sizeHint() const
{
    return {theme::scaled(48), theme::scaled(58)};
}

void TrendBar::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    if (isEnabled() && (underMouse() || hasFocus()))
        painter.fillRect(rect(), theme::colour(Tone::AccentSoft));
    painter.fillRect(0, height() - 1, width(), 1, theme::colour(Tone::Border));
    if (m_cases == 0)
        return;
    painter.setFont(theme::font(88));
    const int line = painter.fontMetrics().height();
    const int bar = std::max(2, static_cast<int>((height() - line - 4) * m_cases / m_most));
    painter.fillRect(width() / 4, height() - 1 - bar, width() / 2, bar, theme::colour(Tone::Fill));
    painter.setPen(theme::colour(Tone::Text));
    painter.drawText(QRect(0, height() - 1 - bar - line, width(), line), Qt::AlignCenter, text());
}

} // namespace fenhao
