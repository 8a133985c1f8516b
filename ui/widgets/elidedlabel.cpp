#include "ui/widgets/elidedlabel.h"

#include "ui/widgets/parts.h"

#include <QPainter>
#include <Qt>

namespace fenhao {

ElidedLabel::ElidedLabel(Tone tone, QWidget *parent)
    : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    parts::setTone(this, tone);
}

bool ElidedLabel::isCutShort() const
{
    return !wordWrap() && fontMetrics().horizontalAdvance(text()) > contentsRect().width();
}

QSize ElidedLabel::minimumSizeHint() const
{
    return {0, QLabel::minimumSizeHint().height()};
}

bool ElidedLabel::event(QEvent *event)
{
    if (event->type() == QEvent::ToolTip)
        setToolTip(isCutShort() ? parts::toolTipFor(text()) : QString());
    return QLabel::event(event);
}

void ElidedLabel::paintEvent(QPaintEvent *event)
{
    if (!isCutShort()) {
        QLabel::paintEvent(event);
        return;
    }
    QPainter(this).drawText(contentsRect(), Qt::AlignVCenter,
                            fontMetrics().elidedText(text().simplified(), Qt::ElideRight, contentsRect().width()));
}

} // namespace fenhao
