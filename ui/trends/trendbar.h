#pragma once

#include <QAbstractButton>
#include <QPaintEvent>
#include <QSize>
#include <QWidget>

namespace fenhao {

/// One week's cases of one cause, as a bar under its count. Clicking it opens those cases.
class TrendBar : public QAbstractButton
{
    Q_OBJECT

public:
    /// A bar of `most` cases has the full height.
    TrendBar(std::int64_t cases, std::int64_t most, QWidget *parent = nullptr);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    std::int64_t m_cases;
    std::int64_t m_most;
};

} // namespace fenhao
