#include "ui/overview/overviewpage.h"

#include "core/api/facets/days.h"
#include "core/api/facets/status.h"
#include "core/wording/figures.h"
#include "ui/closing/daycells.h"
#include "ui/lists/shortlist.h"
#include "ui/overview/bridgecard.h"
#include "ui/overview/channeltable.h"
#include "ui/overview/timechart.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/tile.h"

#include <QComboBox>
#include <QLayout>
#include <QScrollArea>

namespace fenhao {
namespace {

using namespace std::chrono_literals;
using Scale = TimeChart::Scale;

constexpr std::array<Duration, 4> kLengths{15min, 1h, 24h, 168h};
constexpr double kGap = std::numeric_limits<double>::quiet_NaN();

double secondsOf(std::optional<Duration> duration)
{
    return duration ? std::chrono::duration<double>(*duration).count() : kGap;
}

double ratio(std::int64_t part, std::int64_t whole)
{
    return whole > 0 ? static_cast<double>(part) / static_cast<double>(whole) : kGap;
}

} // namespace

OverviewPage::OverviewPage(SessionModel &session)
    : WorkPage(session)
    , m_tileRow(parts::row(nullptr, {}, 10))
    , m_matchRate(addTile("matchRate", tr("Match rate"), Place::Results, Focus::Usual))
    , m_prompt(addTile("prompt", tr("Within 5 minutes"), Place::Results, Focus::Late))
    , m_waiting(addTile("waiting", tr("Waiting"), Place::Pending, Focus::Waiting))
    , m_rechecking(addTile("rechecking", tr("Rechecking"), Place::Rechecks, Focus::Usual))
    , m_daysToClose(addTile("daysToClose", tr("Days to close"), Place::Days, Focus::Usual))
    , m_openCases(addTile("openCases", tr("Open cases"), Place::Cases, Focus::Usual))
    , m_long(addTile("long", tr("Long"), Place::Results, Focus::Long))
    , m_short(addTile("short", tr("Short"), Place::Results, Focus::Short))
    , m_length(parts::named(new QComboBox, "chartLength", tr("Time in the charts")))
    , m_matchChart(new TimeChart(tr("Match rate and throughput"), {{tr("Matched"), Tone::Accent, Scale::Percent},
                                                                   {tr("Records/s"), Tone::Muted, Scale::Count, true}}))
    , m_depthChart(new TimeChart(tr("Pool and recheck depth"), {{tr("Waiting"), Tone::Accent, Scale::Count},
                                                                {tr("Rechecking"), Tone::Warning, Scale::Count}}))
    , m_delayChart(new TimeChart(tr("Arrival delay of channel records"),
                                 {{tr("Median"), Tone::Muted, Scale::Seconds},
                                  {tr("P95"), Tone::Accent, Scale::Seconds},
                                  {tr("Shortest TTL"), Tone::Warning, Scale::Seconds, false, true}}))
    , m_bridge(new BridgeCard(session))
    , m_channels(new ChannelTable(session))
    , m_days(new ShortList("recentDays", tr("Days"), DayCells::columns()))
{
    setObjectName(toQString(nameOf(Place::Overview)));
    m_matchRate->setToolTip(parts::toolTipFor(tr(
        "Payments and refunds that agree, out of those that agree or are overdue. Waiting ones count neither way.")));
    m_length->addItems({tr("Charts: 15 minutes"), tr("Charts: 1 hour"), tr("Charts: 24 hours"), tr("Charts: 7 days")});
    setTool(new QWidget);
    parts::row(tool())->addWidget(m_length);
    m_days->setEmptyText(tr("There are no days yet. Drop an export of your orders and its bills on the window."));
    connect(m_days, &ShortList::activated, this, [this] { emit this->session().navigate(Place::Days); });

    auto *content = new QWidget;
    QBoxLayout *column = parts::column(content, {16, 14, 16, 14}, 10);
    column->addLayout(m_tileRow);
    column->addLayout(makeCharts(), 1);
    column->addWidget(m_channels);
    auto *scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setWidget(content);
    parts::column(this)->addWidget(scroll);

    connect(m_bridge, &BridgeCard::currencyChanged, this, &OverviewPage::refresh);
    connect(m_length, &QComboBox::activated, this, [this] {
        for (TimeChart *chart : {m_matchChart, m_depthChart, m_delayChart})
            chart->follow();
        refresh();
    });
}

Tile *OverviewPage::addTile(const char *name, const QString &caption, Place place, Focus focus)
{
    Tile *tile = parts::named(new Tile(caption), name);
    m_tileRow->addWidget(tile, 1);
    connect(tile, &Tile::clicked, this, [this, place, focus] { emit session().navigate(place, focus); });
    return tile;
}

QLayout *OverviewPage::makeCharts()
{
    const auto lead = [this](TimeChart *chart, const char *name, Place place, Focus focus) {
        connect(parts::named(chart, name), &TimeChart::opened, this,
                [this, place, focus] { emit session().navigate(place, focus); });
    };
    lead(m_matchChart, "matchChart", Place::Results, Focus::Usual);
    lead(m_depthChart, "depthChart", Place::Pending, Focus::Usual);
    lead(m_delayChart, "delayChart", Place::Pending, Focus::Waiting);

    auto *charts = new QWidget;
    auto *grid = parts::layout<QGridLayout>(charts, {}, 10);
    grid->addWidget(m_matchChart, 0, 0);
    grid->addWidget(m_depthChart, 0, 1);
    grid->addWidget(m_delayChart, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    QHBoxLayout *row = parts::row(nullptr, {}, 10);
    row->addWidget(charts, 2);
    row->addWidget(m_days, 2);
    row->addWidget(m_bridge, 1);
    return row;
}

void OverviewPage::refresh()
{
    m_bridge->refresh();
    showTiles();
    // With files alone, nothing arrives live, so days take the place of delays and of the pool.
    const bool isLive = session().status().config.hasStreams();
    for (QWidget *widget : std::initializer_list<QWidget *>{m_prompt, m_waiting, m_rechecking, m_length,
                                                            m_matchChart->parentWidget(), m_channels})
        widget->setVisible(isLive);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_daysToClose, m_openCases, m_days})
        widget->setVisible(!isLive);
    if (std::exchange(m_asking, true))
        return;
    if (!isLive) {
        listDays();
        return;
    }
    const Duration length = kLengths.at(static_cast<std::size_t>(m_length->currentIndex()));
    whenReady(session().workbench().ask(call::GetTrends{session().scope().channel, length}), this,
              [this](const Result<Trends> &trends) {
                  m_asking = false;
                  if (trends)
                      showTrends(*trends);
                  else
                      emit session().message(trends.error().text, true);
              });
}

void OverviewPage::listDays()
{
    constexpr int kMostDays = 60;
    whenReady(session().workbench().ask(call::ListDays{
                  session().scope(), DayList::Known, {.sort = {SortKey::Time, true}, .after = kMostDays}}),
              this, [this](const Result<Page<DayRow>> &days) {
                  m_asking = false;
                  if (days)
                      m_days->setRows(days->map(DayCells::of).rows);
                  else
                      emit session().message(days.error().text, true);
              });
}

void OverviewPage::showTiles()
{
    const Summary &summary = session().status().summary;
    const std::optional<Bridge> bridge = m_bridge->bridge();
    if (!bridge) {
        for (Tile *tile : {m_matchRate, m_prompt, m_waiting, m_rechecking, m_daysToClose, m_openCases, m_long, m_short})
            tile->setFigure(Figures::none(), tr("no data yet"), Tone::Muted);
        return;
    }
    const KeyCounts keys = summary.keys();
    const std::int64_t decided = keys.agreed + keys.differing;
    const Tally &open = bridge->stages[Stage::Suspected];
    m_matchRate->setFigure(Figures::share(keys.agreed, decided),
                           tr("%1 of %2").arg(Figures::count(keys.agreed), Figures::count(decided)));
    m_prompt->setFigure(Figures::share(keys.agreed - summary.late, decided),
                        tr("%1 matched later").arg(Figures::count(summary.late)));
    m_waiting->setFigure(Figures::count(keys.waiting), tr("not differences yet"));
    m_rechecking->setFigure(Figures::count(keys.rechecking), tr("overdue, being asked about"));
    m_daysToClose->setFigure(Figures::count(summary.daysToClose), tr("counted for each channel"));
    m_openCases->setFigure(Figures::count(session().status().openCases()), tr("need a person"));
    m_long->setFigure(Figures::signedMoney(bridge->money(open.longSum)), tr("the channel shows more"),
                      open.longSum != 0 ? Tone::Warning : Tone::Text);
    m_short->setFigure(Figures::signedMoney(bridge->money(open.shortSum)), tr("the channel shows less"),
                       open.shortSum != 0 ? Tone::Bad : Tone::Text);
}

void OverviewPage::showTrends(const Trends &trends)
{
    std::optional<Duration> ttl;
    for (const std::string &name : session().status().channels()) {
        if (session().scope().channel.empty() || session().scope().channel == name)
            ttl = std::min(ttl.value_or(Duration::max()), session().channel(name).ttl);
    }
    std::vector<TimeChart::Point> matches;
    std::vector<TimeChart::Point> depths;
    std::vector<TimeChart::Point> delays;
    for (const TrendPoint &point : trends.points) {
        matches.push_back({point.at,
                           {100 * ratio(point.agreed, point.agreed + point.overdue),
                            1000 * ratio(point.records, trends.span.count())}});
        depths.push_back({point.at, {static_cast<double>(point.waiting), static_cast<double>(point.rechecking)}});
        delays.push_back({point.at, {secondsOf(point.medianDelay), secondsOf(point.p95Delay), secondsOf(ttl)}});
    }
    m_matchChart->setPoints(std::move(matches), session().zone());
    m_depthChart->setPoints(std::move(depths), session().zone());
    m_delayChart->setPoints(std::move(delays), session().zone());
    m_channels->refresh(trends);
}

} // namespace fenhao
