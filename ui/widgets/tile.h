#pragma once

#include "ui/theme/theme.h"

#include <QAbstractButton>

namespace fenhao {

/// A headline figure with a line of explanation. Clicking it opens the rows behind the figure.
class Tile : public QAbstractButton
{
    Q_OBJECT

public:
    explicit Tile(const QString &caption, QWidget *parent = nullptr);

    void setFigure(const QString &figure, const QString &note, Tone tone = Tone::Text);
    QString figure() const { return m_figure; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_figure;
    QString m_note;
    Tone m_tone = Tone::Text;
};

} // namespace fenhao
