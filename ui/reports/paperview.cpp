#include "ui/reports/paperview.h"

#include "ui/theme/theme.h"

#include <QPainter>
#include <QScrollBar>

namespace fenhao {
namespace {

constexpr int kGap = 10;

} // namespace

PaperView::PaperView(QWidget *parent)
    : QAbstractScrollArea(parent)
{
    setFrameShape(QFrame::NoFrame);
    // A scroll bar that came and went would loop: it narrows the pages, which can make them short enough not to need
    // it.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(theme::scaled(40));
    horizontalScrollBar()->setSingleStep(theme::scaled(40));
}

void PaperView::setPages(std::vector<Paper> pages)
{
    m_pages = std::move(pages);
    fitScrollBars();
}

void PaperView::setZoom(int percent)
{
    m_zoom = percent;
    fitScrollBars();
}

QSize PaperView::pageSize() const
{
    const int width = std::max(1, viewport()->width() * m_zoom / 100);
    return {width, width * Paper::kSize.height() / Paper::kSize.width()};
}

void PaperView::fitScrollBars()
{
    const int height = static_cast<int>(m_pages.size()) * (pageSize().height() + kGap) - kGap;
    verticalScrollBar()->setRange(0, std::max(0, height - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
    horizontalScrollBar()->setRange(0, std::max(0, pageSize().width() - viewport()->width()));
    horizontalScrollBar()->setPageStep(viewport()->width());
    viewport()->update();
}

void PaperView::resizeEvent(QResizeEvent * /*event*/)
{
    fitScrollBars();
}

void PaperView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme::colour(Tone::Window));
    const qreal scale = static_cast<qreal>(pageSize().width()) / Paper::kSize.width();
    QRect sheet({-horizontalScrollBar()->value(), -verticalScrollBar()->value()}, pageSize());
    for (const Paper &page : m_pages) {
        if (sheet.intersects(viewport()->rect())) {
            painter.setPen(theme::colour(Tone::Border));
            painter.setBrush(Qt::white);
            painter.drawRect(sheet.adjusted(0, 0, -1, -1));
            painter.save();
            painter.setRenderHint(QPainter::Antialiasing);
            painter.translate(sheet.topLeft());
            painter.scale(scale, scale);
            page.paint(painter);
            painter.restore();
        }
        sheet.translate(0, sheet.height() + kGap);
    }
}

} // namespace fenhao
