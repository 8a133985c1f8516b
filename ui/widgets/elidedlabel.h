#pragma once

#include "core/wording/tone.h"

#include <QEvent>
#include <QLabel>
#include <QPaintEvent>
#include <QSize>
#include <QWidget>

namespace fenhao {

/// A plain label that ends in an ellipsis where it has no room, and then shows its whole text as a tooltip. With word
/// wrap on, it is an ordinary label.
class ElidedLabel : public QLabel
{
    Q_OBJECT

public:
    explicit ElidedLabel(Tone tone = Tone::Text, QWidget *parent = nullptr);

    bool isCutShort() const;
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
};

} // namespace fenhao
