#pragma once

#include "core/wording/fundstory.h"

#include <QAbstractButton>

namespace fenhao {

/// One step of the waterfall: its caption, its bar and its figure.
class WaterfallBar : public QAbstractButton
{
    Q_OBJECT

public:
    /// The bars of one waterfall share a scale, from `least` to `most`.
    WaterfallBar(FundStory::Step step, Minor least, Minor most, QWidget *parent = nullptr);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    bool isTotal() const;
    Tone tone() const;
    QString figure() const;
    void paintBar(QPainter &painter, const QRect &track) const;

    FundStory::Step m_step;
    Minor m_least;
    Minor m_most;
};

/// The way from a balance's opening to the bank.
class Waterfall : public QWidget
{
    Q_OBJECT

public:
    explicit Waterfall(QWidget *parent = nullptr);

    void setBalance(const FundBalance &balance);

signals:
    void chosen(fenhao::FundLine line);
};

} // namespace fenhao
