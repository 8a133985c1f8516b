#include "ui/overview/channeltable.h"

#include "core/config/channelname.h"
#include "core/wording/figures.h"
#include "core/wording/terms.h"
#include "ui/widgets/parts.h"

#include <QAbstractItemView>
#include <QHeaderView>

namespace fenhao {
namespace {

constexpr int kMostRowsInView = 8;

/// Where each column leads.
constexpr std::array<std::pair<Place, Focus>, 11> kTargets{{{Place::Overview, Focus::Usual},
                                                            {Place::Feeds, Focus::Usual},
                                                            {Place::Feeds, Focus::Usual},
                                                            {Place::Feeds, Focus::Usual},
                                                            {Place::Results, Focus::Usual},
                                                            {Place::Pending, Focus::Waiting},
                                                            {Place::Rechecks, Focus::Usual},
                                                            {Place::Cases, Focus::Usual},
                                                            {Place::Pending, Focus::Usual},
                                                            {Place::Settings, Focus::Usual},
                                                            {Place::Settings, Focus::Usual}}};

template <typename Map>
Map::mapped_type valueOr(const Map &map, const std::string &key)
{
    const auto found = map.find(key);
    return found == map.end() ? typename Map::mapped_type() : found->second;
}

Cell countCell(std::int64_t count)
{
    return Cell::count(count, count == 0 ? Tone::Muted : Tone::Text);
}

} // namespace

ChannelTable::ChannelTable(SessionModel &session, QWidget *parent)
    : QFrame(parent)
    , m_session(session)
    , m_model(new LazyListModel(
          columns(), {},
          [this](const PageRequest &request, const ListPageReady &ready) {
              std::vector<ListRow> rows;
              for (const std::string &channel : channels())
                  rows.push_back(rowOf(channel));
              ready(pageOf(std::move(rows), request));
          },
          this))
    , m_list(parts::named(new ListView(m_model), "channels", tr("Channels")))
{
    setProperty("card", true);
    parts::column(this, {4, 1, 4, 3})->addWidget(m_list);
    m_list->setChoosesFirst(false);
    m_list->setSelectionMode(QAbstractItemView::NoSelection);
    m_list->setEmptyText(tr("Channels appear here as their records arrive."));
    m_list->viewport()->setCursor(Qt::PointingHandCursor);
    connect(m_list, &ListView::clicked, this, &ChannelTable::open);
}

std::vector<Column> ChannelTable::columns()
{
    constexpr Column::Kind kNumber = Column::Kind::Number;
    return {{Terms::of(Field::Channel), 0},   {tr("Last record"), 110, kNumber}, {tr("Lag"), 90, kNumber},
            {tr("Records/s"), 100, kNumber},  {tr("Match rate"), 100, kNumber},  {tr("Waiting"), 90, kNumber},
            {tr("Rechecking"), 100, kNumber}, {tr("Cases"), 80, kNumber},        {tr("Delay P95"), 100, kNumber},
            {tr("TTL"), 80, kNumber},         {tr("Advised TTL"), 100, kNumber}};
}

void ChannelTable::refresh(const Trends &trends)
{
    m_trends = trends;
    m_list->refresh();
    const int rows = std::clamp(m_model->rowCount(), 2, kMostRowsInView);
    m_list->setFixedHeight(m_list->horizontalHeader()->sizeHint().height() +
                           rows * m_list->verticalHeader()->defaultSectionSize());
}

std::vector<std::string> ChannelTable::channels() const
{
    const std::string &chosen = m_session.scope().channel;
    return chosen.empty() ? m_session.status().channels() : std::vector{chosen};
}

ListRow ChannelTable::rowOf(const std::string &channel) const
{
    const WorkspaceStatus &status = m_session.status();
    const Duration ttl = m_session.channel(channel).ttl;
    const KeyCounts keys = valueOr(status.summary.channels, channel);
    const Activity recent = valueOr(m_trends.recent, channel);
    const Watermark theirs = valueOr(status.watermarks, channel)[Side::Channel];
    const Duration lag = std::chrono::floor<std::chrono::seconds>(status.lagOf(channel, Side::Channel));
    const std::optional<Duration> p95 = recent.delays.percentile(95);
    const std::optional<TtlAdvice> advice = TtlAdvice::of(m_session.delays(channel));
    const auto toneAgainstTtl = [ttl](Duration delay) { return delay > ttl ? Tone::Warning : Tone::Text; };
    return {Key{channel, {}, {}},
            {channelName(channel),
             {theirs.feeds.empty() ? Figures::none() : Figures::ago(theirs.heardAt, status.now),
              status.isSilent(channel, Side::Channel) ? Tone::Warning : Tone::Text},
             {theirs.mark ? Figures::duration(lag) : Figures::none(), toneAgainstTtl(lag)},
             Figures::rate(recent.records, m_trends.recentLength),
             Figures::share(keys.agreed, keys.agreed + keys.differing),
             countCell(keys.waiting),
             countCell(keys.rechecking),
             countCell(valueOr(status.openCasesByChannel, channel)),
             {p95 ? Figures::duration(*p95) : Figures::none(), toneAgainstTtl(p95.value_or(Duration()))},
             Figures::duration(ttl),
             advice ? Cell(Figures::duration(advice->ttl), advice->p99 > ttl ? Tone::Warning : Tone::Muted)
                    : Cell(Figures::none(), Tone::Muted)}};
}

void ChannelTable::open(const QModelIndex &index)
{
    const ListRow *row = m_model->rowAt(index.row());
    if (row == nullptr)
        return;
    Scope scope = m_session.scope();
    scope.channel = std::get<Key>(row->subject).channel;
    m_session.setScope(scope);
    const auto [place, focus] = kTargets.at(static_cast<std::size_t>(index.column()));
    emit m_session.navigate(place, focus);
}

} // namespace fenhao
