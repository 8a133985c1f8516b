#include "ui/widgets/flowlayout.h"

#include <QPoint>

#include <algorithm>
#include <utility>

namespace fenhao {

FlowLayout::~FlowLayout()
{
    qDeleteAll(m_items);
}

QSize FlowLayout::minimumSize() const
{
    QSize size(0, 0);
    for (const QLayoutItem *item : m_items)
        size = size.expandedTo(item->sizeHint());
    return size.grownBy(contentsMargins());
}

void FlowLayout::setGeometry(const QRect &rect)
{
    QLayout::setGeometry(rect);
    arrange(rect, true);
}

int FlowLayout::arrange(const QRect &rect, bool moves) const
{
    const QRect inside = rect.marginsRemoved(contentsMargins());
    QPoint next = inside.topLeft();
    int rowHeight = 0;
    for (QLayoutItem *item : m_items) {
        if (item->isEmpty())
            continue;
        const QSize size = item->sizeHint();
        if (next.x() > inside.left() && next.x() + size.width() > inside.right() + 1)
            next = {inside.left(), next.y() + std::exchange(rowHeight, 0) + spacing()};
        if (moves)
            item->setGeometry({next, size});
        next.rx() += size.width() + spacing();
        rowHeight = std::max(rowHeight, size.height());
    }
    return next.y() + rowHeight + contentsMargins().bottom() - rect.top();
}

} // namespace fenhao
