#pragma once

#include "ui/theme/theme.h"

#include <QAbstractButton>

namespace fenhao {

/// A caption with its figure at the right. Clicking it opens the rows behind the figure.
class BridgeLine : public QAbstractButton
{
    Q_OBJECT

public:
    explicit BridgeLine(const QString &caption, QWidget *parent = nullptr);

    void setFigure(const QString &figure, Tone tone = Tone::Text);
    QString figure() const { return m_figure; }

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_figure;
    Tone m_tone = Tone::Text;
};

} // namespace fenhao
