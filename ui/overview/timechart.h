#pragma once

#include "core/base/zone.h"
#include "ui/theme/theme.h"

#include <QFrame>

#include <functional>

class QBoxLayout;
class QCPItemStraightLine;
class QCustomPlot;
class QLabel;
class QPushButton;

namespace fenhao {

/// Figures over time. The legend reads out the values under the pointer; the wheel zooms and dragging pans, after
/// which the chart stops following until asked to.
class TimeChart : public QFrame
{
    Q_OBJECT

public:
    enum class Scale : std::uint8_t { Count, Percent, Seconds };

    struct Series
    {
        QString name;
        Tone tone = Tone::Accent;
        Scale scale = Scale::Count;
        bool onRightAxis = false;
        bool dashed = false;
    };

    /// One value for each series. Doubles are only coordinates here, and NaN leaves a gap.
    struct Point
    {
        Instant at;
        std::vector<double> values;
    };

    TimeChart(const QString &title, std::vector<Series> series, QWidget *parent = nullptr);

    void setPoints(std::vector<Point> points, const Zone &zone);
    void follow();

signals:
    /// The user wants the rows behind the chart.
    void opened();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void styleAxes();
    void addSeries(const Series &series, QBoxLayout *legend);
    void stopFollowing();
    void fitValues();
    void readOut();
    static QString format(double value, Scale scale);

    std::vector<Series> m_series;
    std::vector<Point> m_points;
    QCustomPlot *m_plot;
    QCPItemStraightLine *m_cursor;
    std::vector<QLabel *> m_readings;
    QLabel *m_readingTime;
    QPushButton *m_follow;
    /// The pointer's place across the plot, in pixels.
    std::optional<double> m_pointer;
    bool m_following = true;
};

} // namespace fenhao
