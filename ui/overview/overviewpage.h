#pragma once

#include "ui/widgets/workpage.h"

#include <QLayout>

class QBoxLayout;
class QComboBox;

namespace fenhao {

class BridgeCard;
class ChannelTable;
class ShortList;
class Tile;
class TimeChart;

/// Shows whether the figures can be trusted right now, and accounts for the difference between the two sides' totals.
class OverviewPage : public WorkPage
{
    Q_OBJECT

public:
    explicit OverviewPage(SessionModel &session);

    void refresh() override;

private:
    Tile *addTile(const char *name, const QString &caption, Place place, Focus focus);
    QLayout *makeCharts();
    void showTiles();
    void listDays();
    void showTrends(const Trends &trends);

    QBoxLayout *m_tileRow;
    Tile *m_matchRate;
    Tile *m_prompt;
    Tile *m_waiting;
    Tile *m_rechecking;
    Tile *m_daysToClose;
    Tile *m_openCases;
    Tile *m_long;
    Tile *m_short;
    QComboBox *m_length;
    TimeChart *m_matchChart;
    TimeChart *m_depthChart;
    TimeChart *m_delayChart;
    BridgeCard *m_bridge;
    ChannelTable *m_channels;
    ShortList *m_days;
    bool m_asking = false;
};

} // namespace fenhao
