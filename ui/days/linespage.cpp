#include "ui/days/linespage.h"

#include "core/api/facets/days.h"
#include "core/base/timetext.h"
#include "core/config/channelname.h"
#include "core/wording/daystory.h"
#include "core/wording/figures.h"
#include "core/wording/keycells.h"
#include "ui/widgets/parts.h"

#include <QComboBox>

namespace fenhao {

LinesPage::LinesPage(SessionModel &session)
    : DossierPage(session, {Place::Lines,
                            tr("Comparison"),
                            {},
                            {Column::number(),
                             {tr("Why it is listed"), 0, Column::Kind::Text, SortKey::Verdict},
                             {tr("Amount"), 96, Column::Kind::Number, SortKey::AtRisk},
                             Column{tr("Delta"), 90, Column::Kind::Number, SortKey::Delta}.summed(),
                             {tr("Time"), 76, Column::Kind::Text, SortKey::Time}},
                            {SortKey::AtRisk, true},
                            tr("Filter by number")})
    , m_cause(addChoice("cause", tr("Why it is listed")))
{
    offerCauses(tr("Everything"), {});
    offerCauses(tr("The whole cross-check"), kCrossCheck);
    for (const Cause cause : allOf<Cause>())
        offerCauses(DayStory::of(cause), {cause});
    m_cause->setMaxVisibleItems(m_cause->count());

    QPushButton *back = parts::named(parts::linkButton(tr("Back to Days")), "back");
    addBesideTitle(back);
    connect(back, &QPushButton::clicked, this, &LinesPage::backWanted);
}

void LinesPage::offerCauses(const QString &text, EnumSet<Cause> causes)
{
    m_cause->addItem(text);
    m_causes.push_back(causes);
}

void LinesPage::showLines(const LinesRef &lines)
{
    m_comparisonId = lines.comparisonId;
    setPurpose(tr("%1, %2, as T+1 found it. The drill-down shows how each stands now.")
                   .arg(channelName(lines.day.channel), toQString(formatDay(lines.day.day))));
    focusOn(Focus::Usual);
    m_cause->setCurrentIndex(static_cast<int>(std::ranges::find(m_causes, lines.causes) - m_causes.begin()));
    restart();
}

LineFilter LinesPage::filter() const
{
    return {m_comparisonId, m_causes.at(static_cast<std::size_t>(m_cause->currentIndex())), filterText()};
}

void LinesPage::load(const PageRequest &request, ListPageReady ready)
{
    deliver(session().workbench().ask(call::ListComparisonLines{filter(), request}), std::move(ready),
            [this](const ComparisonLine &line) {
                return ListRow{LineRef{line.key, line.id}, session().cells().of(line)};
            });
}

std::optional<ListQuery> LinesPage::query() const
{
    return filter();
}

QString LinesPage::emptyText() const
{
    return tr("The comparison found none of these.");
}

} // namespace fenhao
