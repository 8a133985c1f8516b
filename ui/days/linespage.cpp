#include "ui/days/linespage.h"

#include "core/base/timetext.h"
#include "core/wording/daystory.h"
#include "core/wording/figures.h"
#include "ui/lists/keycells.h"
#include "ui/widgets/parts.h"

#include <QComboBox>

namespace fenhao {

LinesPage::LinesPage(SessionModel &session)
    : ListPage(session, {Place::Lines,
                         tr("Comparison"),
                         {},
                         {KeyCells::numberColumn(),
                          {tr("Why it is listed"), 0},
                          {tr("Amount"), 96, Column::Kind::Number, SortKey::AtRisk},
                          {tr("Delta"), 90, Column::Kind::Number},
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
                   .arg(toQString(lines.day.channel), toQString(formatDay(lines.day.day))));
    focusOn(Focus::Usual);
    m_cause->setCurrentIndex(static_cast<int>(std::ranges::find(m_causes, lines.causes) - m_causes.begin()));
    restart();
}

void LinesPage::load(Workbench &workbench, const PageRequest &request, ListPageReady ready)
{
    const LineFilter filter{m_comparisonId, m_causes.at(static_cast<std::size_t>(m_cause->currentIndex())),
                            filterText()};
    deliver(workbench.comparisonLines(filter, request), std::move(ready),
            [this](const ComparisonLine &line) { return toListRow(line); });
}

QString LinesPage::emptyText() const
{
    return tr("The comparison found none of these.");
}

ListRow LinesPage::toListRow(const ComparisonLine &line) const
{

    return {LineRef{line.key, line.id},
            {KeyCells::number(line.key),
             DayStory::of(line),
             Cell::money(line.amount),
             Cell::delta(line.delta),
             {Figures::time(line.time, session().zone(line.key.channel), line.time), Tone::Text,
              formatReading(line.time, session().zone())}}};
}

} // namespace fenhao
