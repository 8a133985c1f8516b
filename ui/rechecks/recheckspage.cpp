#include "ui/rechecks/recheckspage.h"

#include "core/api/facets/records.h"
#include "core/api/facets/status.h"
#include "core/config/channelname.h"
#include "core/wording/figures.h"
#include "core/wording/keycells.h"
#include "core/wording/terms.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/tile.h"

#include <QComboBox>

namespace fenhao {
namespace {

constexpr std::size_t kMostTiles = 5;

} // namespace

RechecksPage::RechecksPage(SessionModel &session)
    : DossierPage(session,
                  {Place::Rechecks,
                   tr("Rechecks"),
                   tr("Overdue, and being asked about after growing delays. The largest amounts are asked first."),
                   {Column::number(),
                    Column::channel(),
                    {tr("Difference"), 0, Column::Kind::Text, SortKey::Verdict},
                    Column{tr("At risk"), 90, Column::Kind::Number, SortKey::AtRisk}.summed(),
                    {tr("Attempt"), 70, Column::Kind::Text, SortKey::Attempts},
                    {tr("Last answer"), 100, Column::Kind::Text, SortKey::Answer},
                    {tr("Next try"), 84, Column::Kind::Number, SortKey::NextTry}},
                   {SortKey::AtRisk, true},
                   tr("Filter by number")})
    , m_tileRow(parts::row(nullptr, {}, 10))
    , m_rate(parts::named(new Tile(tr("Asked in the last second")), "rate"))
    , m_tier(addChoice("tier", tr("Tier")))
{
    m_tier->addItem(tr("All tiers"));
    m_tileRow->addWidget(m_rate, 1);
    addAboveList(m_tileRow);
    connect(m_rate, &Tile::clicked, this, [&session] { emit session.navigate(Place::Settings); });
}

void RechecksPage::refresh()
{
    DossierPage::refresh();
    showRate();
    if (std::exchange(m_counting, true))
        return;
    whenReady(session().workbench().ask(call::CountRecheckTiers{session().scope()}), this,
              [this](const Result<std::vector<std::int64_t>> &counts) {
                  m_counting = false;
                  if (counts)
                      showTiers(*counts);
              });
}

KeyFilter RechecksPage::filter() const
{
    KeyFilter filter{.scope = session().scope(), .stages = {Stage::Rechecking}, .text = filterText()};
    if (m_tier->currentIndex() > 0)
        filter.attempts = m_tier->currentIndex() - 1;
    return filter;
}

void RechecksPage::load(const PageRequest &request, ListPageReady ready)
{
    deliver(session().workbench().ask(call::ListKeys{filter(), request}), std::move(ready), [this](const KeyRow &row) {
        return ListRow{row.key, session().cells().of(KeyListKind::Rechecks, row)};
    });
}

std::optional<ListQuery> RechecksPage::query() const
{
    return KeyList{KeyListKind::Rechecks, filter()};
}

QString RechecksPage::emptyText() const
{
    return unlessNoData(m_tier->currentIndex() > 0 ? tr("Nothing is in this tier.") : tr("Nothing is overdue."));
}

std::vector<Duration> RechecksPage::delays() const
{
    if (!session().scope().channel.empty())
        return session().channel(session().scope().channel).recheck.delays;
    std::vector<Duration> longest;
    for (const std::string &name : session().status().channels()) {
        if (const std::vector<Duration> &own = session().channel(name).recheck.delays; own.size() > longest.size())
            longest = own;
    }
    return longest;
}

void RechecksPage::showTiers(const std::vector<std::int64_t> &counts)
{
    const std::vector<Duration> ladder = delays();
    const std::size_t tiers = std::max(ladder.size(), counts.size());
    for (int tier = m_tier->count(); std::cmp_less_equal(tier, tiers); ++tier) {
        m_tier->addItem(tr("Tier %1").arg(tier));
        if (m_tiers.size() == kMostTiles)
            continue;
        Tile *tile = m_tiers.emplace_back(new Tile(m_tier->itemText(tier)));
        m_tileRow->insertWidget(tier - 1, tile, 1);
        connect(tile, &Tile::clicked, this, [this, tier] {
            m_tier->setCurrentIndex(tier);
            restart();
        });
    }
    for (std::size_t tier = 0; tier < m_tiers.size(); ++tier) {
        m_tiers[tier]->setVisible(tier < tiers);
        m_tiers[tier]->setFigure(Figures::count(tier < counts.size() ? counts[tier] : 0),
                                 tier < ladder.size() ? tr("asked after %1").arg(Figures::duration(ladder[tier]))
                                                      : QString());
    }
}

void RechecksPage::showRate()
{
    const WorkspaceStatus &status = session().status();
    const auto inScope = [&channel = session().scope().channel](const std::string &name) {
        return channel.empty() || name == channel;
    };
    std::int64_t limit = 0;
    std::int64_t sources = 0;
    for (const auto &[name, channel] : status.config.channels) {
        const std::int64_t own = inScope(name) ? std::ssize(channel.recheck.askable(kBothSides).values()) : 0;
        sources += own;
        limit += own * channel.recheck.perSecond;
    }
    std::int64_t sent = 0;
    QStringList details;
    QString throttled;
    for (const SourceRate &rate : status.rates) {
        if (!inScope(rate.channel) || status.runState == RunState::Stopped)
            continue;
        sent += rate.sent;
        const QString source = channelName(rate.channel) + QStringLiteral(" · ") + Terms::of(rate.side);
        details << tr("%1: %2 of %3").arg(source, Figures::count(rate.sent), Figures::count(rate.allowed));
        if (rate.health == SourceHealth::Paused)
            throttled = tr("%1 is paused").arg(source);
        else if (rate.allowed < session().channel(rate.channel).recheck.perSecond)
            throttled = tr("%1 is slowed to %2 a second").arg(source, Figures::count(rate.allowed));
    }
    m_rate->setToolTip(parts::toolTipFor(details.join(u'\n')));
    if (sources == 0) {
        m_rate->setFigure(Figures::none(), tr("no source is set, so the delays are just waited out"), Tone::Muted);
    } else {
        m_rate->setFigure(tr("%1 of %2").arg(Figures::count(sent), Figures::count(limit)),
                          throttled.isEmpty() ? tr("the limit over all sources (%1)").arg(sources) : throttled,
                          throttled.isEmpty() ? Tone::Text : Tone::Warning);
    }
}

} // namespace fenhao
