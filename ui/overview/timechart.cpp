#include "ui/overview/timechart.h"

#include "core/base/datetime.h"
#include "core/wording/figures.h"
#include "ui/widgets/parts.h"

#include <QPen>
#include <QVector>

// Without this, Windows gives a signal of the library another address here, and connect() does not find it.
#define QCUSTOMPLOT_USE_LIBRARY
#include <qcustomplot.h>

namespace fenhao {
namespace {

double secondsOf(Instant instant)
{
    return static_cast<double>(toMillis(instant)) / 1000;
}

Duration fromSeconds(double seconds)
{
    return Duration(std::llround(seconds * 1000));
}

QSharedPointer<QCPAxisTicker> tickerFor(TimeChart::Scale scale)
{
    if (scale == TimeChart::Scale::Seconds) {
        auto ticker = QSharedPointer<QCPAxisTickerText>::create();
        for (const double seconds : {0.1, 1.0, 10.0, 60.0, 600.0, 3600.0, 86'400.0})
            ticker->addTick(seconds, Figures::duration(fromSeconds(seconds)));
        return ticker;
    }
    auto ticker = QSharedPointer<QCPAxisTickerFixed>::create();
    ticker->setTickStep(scale == TimeChart::Scale::Count ? 1 : 0.05);
    ticker->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    ticker->setTickCount(3);
    return ticker;
}

QCPRange rangeFor(TimeChart::Scale scale, double least, double most)
{
    switch (scale) {
    case TimeChart::Scale::Percent: {
        const double depth = std::max(1.8, (100 - least) * 2.2);
        return {std::max(0.0, 100 - depth), 100 + depth * 0.06};
    }
    case TimeChart::Scale::Seconds: return {std::min(0.8, least * 0.7), std::max(12.0, most * 2.2)};
    case TimeChart::Scale::Count: break;
    }
    return {0, std::max(4.0, most * 1.25)};
}

} // namespace

TimeChart::TimeChart(const QString &title, std::vector<Series> series, QWidget *parent)
    : QFrame(parent)
    , m_series(std::move(series))
    , m_plot(parts::named(new QCustomPlot, "plot", title))
    , m_cursor(new QCPItemStraightLine(m_plot))
    , m_readingTime(parts::named(parts::label({}, Tone::Muted), "readingTime"))
    , m_follow(parts::named(parts::linkButton(tr("Back to now")), "follow"))
{
    setProperty("card", true);
    QPushButton *open = parts::named(parts::linkButton(tr("Rows")), "open");
    QBoxLayout *head = parts::row(nullptr, {}, 4);
    head->addWidget(parts::heading(title));
    head->addStretch();
    head->addWidget(m_readingTime);
    head->addWidget(m_follow);
    head->addWidget(open);
    QBoxLayout *legend = parts::row(nullptr, {}, 4);
    QBoxLayout *column = parts::column(this, {12, 8, 8, 4}, 2);
    column->addLayout(head);
    column->addLayout(legend);
    column->addWidget(m_plot, 1);
    m_follow->hide();

    m_plot->setBackground(theme::colour(Tone::Surface));
    m_plot->setMinimumSize(theme::scaled(200), theme::scaled(100));
    m_plot->setLocale(QLocale(QLocale::English));
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_plot->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    m_plot->axisRect()->setRangeDrag(Qt::Horizontal);
    m_plot->axisRect()->setRangeZoom(Qt::Horizontal);
    m_plot->axisRect()->setMinimumMargins({2, 8, 14, 2});
    m_plot->installEventFilter(this);
    m_cursor->setPen(QPen(theme::colour(Tone::Faint)));
    m_cursor->setLayer(QStringLiteral("overlay"));
    m_cursor->setVisible(false);
    styleAxes();
    for (const Series &one : m_series)
        addSeries(one, legend);
    legend->addStretch();

    connect(open, &QPushButton::clicked, this, &TimeChart::opened);
    connect(m_follow, &QPushButton::clicked, this, &TimeChart::follow);
    connect(m_plot, &QCustomPlot::mouseDoubleClick, this, &TimeChart::follow);
    connect(m_plot, &QCustomPlot::mouseWheel, this, &TimeChart::stopFollowing);
    connect(m_plot->xAxis, qOverload<const QCPRange &>(&QCPAxis::rangeChanged), this, &TimeChart::fitValues);
    connect(m_plot, &QCustomPlot::mouseMove, this, [this](const QMouseEvent *event) {
        if (event->buttons() != Qt::NoButton)
            stopFollowing();
        m_pointer = event->position().x();
        readOut();
        m_cursor->layer()->replot();
    });
}

void TimeChart::styleAxes()
{
    for (QCPAxis *axis : {m_plot->xAxis, m_plot->yAxis, m_plot->yAxis2}) {
        axis->setBasePen(axis == m_plot->xAxis ? QPen(theme::colour(Tone::Outline)) : QPen(Qt::NoPen));
        axis->setTickPen(Qt::NoPen);
        axis->setSubTicks(false);
        axis->setTickLabelFont(theme::font(85));
        axis->setTickLabelColor(theme::colour(Tone::Muted));
        axis->setPadding(2);
        axis->grid()->setVisible(axis == m_plot->yAxis);
        axis->grid()->setPen(QPen(theme::colour(Tone::Border)));
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
    auto clock = QSharedPointer<QCPAxisTickerDateTime>::create();
    clock->setDateTimeSpec(Qt::UTC);
    clock->setTickCount(3);
    m_plot->xAxis->setTicker(clock);
}

void TimeChart::addSeries(const Series &series, QBoxLayout *legend)
{
    QCPAxis *axis = series.onRightAxis ? m_plot->yAxis2 : m_plot->yAxis;
    axis->setVisible(true);
    axis->setTicker(tickerFor(series.scale));
    axis->setScaleType(series.scale == Scale::Seconds ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    // Where there are two axes, colour says which line each belongs to.
    if (m_series.back().onRightAxis)
        axis->setTickLabelColor(theme::colour(series.tone));
    const QColor colour = theme::colour(series.tone);
    m_plot->addGraph(m_plot->xAxis, axis)->setPen(QPen(colour, 1.3, series.dashed ? Qt::DashLine : Qt::SolidLine));

    legend->addWidget(parts::label(series.dashed ? QStringLiteral("--") : QStringLiteral("—"), series.tone));
    legend->addWidget(parts::label(series.name, Tone::Muted));
    legend->addWidget(m_readings.emplace_back(parts::named(parts::label(), "reading")));
    legend->addSpacing(8);
}

void TimeChart::setPoints(std::vector<Point> points, const Zone &zone)
{
    m_points = std::move(points);
    // The axis is the zone's wall clock, written as UTC.
    for (Point &point : m_points)
        point.at = Instant(zone.toLocal(point.at).time_since_epoch());
    for (std::size_t index = 0; index < m_series.size(); ++index) {
        QVector<QCPGraphData> line;
        for (const Point &point : m_points)
            line.append({secondsOf(point.at), point.values.at(index)});
        m_plot->graph(static_cast<int>(index))->data()->set(line);
    }
    if (m_following && !m_points.empty())
        m_plot->xAxis->setRange(secondsOf(m_points.front().at), secondsOf(m_points.back().at));
    fitValues();
    readOut();
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void TimeChart::follow()
{
    m_following = true;
    m_follow->hide();
    m_plot->xAxis->rescale();
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void TimeChart::stopFollowing()
{
    m_following = false;
    m_follow->show();
}

void TimeChart::fitValues()
{
    const QCPRange shown = m_plot->xAxis->range();
    QString clockFormat = QStringLiteral("HH:mm");
    if (shown.size() < 240 || shown.size() > 100'000)
        clockFormat = shown.size() < 240 ? QStringLiteral("HH:mm:ss") : QStringLiteral("MM-dd HH:mm");
    m_plot->xAxis->ticker().staticCast<QCPAxisTickerDateTime>()->setDateTimeFormat(clockFormat);

    std::map<QCPAxis *, QCPRange> extents;
    for (std::size_t index = 0; index < m_series.size(); ++index) {
        const QCPGraph *graph = m_plot->graph(static_cast<int>(index));
        const Scale scale = m_series[index].scale;
        const double fallback = scale == Scale::Percent ? 100 : 1;
        QCPRange &extent = extents.try_emplace(graph->valueAxis(), fallback, fallback).first->second;
        bool found = false;
        if (const QCPRange own = graph->getValueRange(found, QCP::sdPositive, shown); found)
            extent.expand(own);
        // A line on the right axis keeps to the lower half, clear of the one on the left.
        graph->valueAxis()->setRange(
            rangeFor(scale, extent.lower, extent.upper * (m_series[index].onRightAxis ? 1.6 : 1)));
    }
}

void TimeChart::readOut()
{
    if (m_points.empty())
        return;
    auto point = std::prev(m_points.end());
    if (m_pointer) {
        const double wanted = m_plot->xAxis->pixelToCoord(*m_pointer);
        point = std::min_element(m_points.begin(), m_points.end(), [wanted](const Point &a, const Point &b) {
            return std::abs(secondsOf(a.at) - wanted) < std::abs(secondsOf(b.at) - wanted);
        });
    }
    for (std::size_t index = 0; index < m_series.size(); ++index)
        m_readings[index]->setText(format(point->values[index], m_series[index].scale));
    m_readingTime->setText(m_pointer ? toDateTime(point->at).toString(u"HH:mm:ss") : QString());
    m_cursor->setVisible(m_pointer.has_value());
    m_cursor->point1->setCoords(secondsOf(point->at), 1);
    m_cursor->point2->setCoords(secondsOf(point->at), 2);
}

QString TimeChart::format(double value, Scale scale)
{
    if (std::isnan(value))
        return Figures::none();
    switch (scale) {
    case Scale::Percent: return Figures::share(std::llround(value * 1e6), 100'000'000);
    case Scale::Seconds: return Figures::duration(fromSeconds(value));
    case Scale::Count: break;
    }
    return Figures::count(std::llround(value));
}

bool TimeChart::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Leave) {
        m_pointer.reset();
        readOut();
        m_plot->replot(QCustomPlot::rpQueuedReplot);
    }
    return QFrame::eventFilter(watched, event);
}

} // namespace fenhao
