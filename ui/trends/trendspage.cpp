#include "ui/trends/trendspage.h"

#include "core/api/facets/cases.h"
#include "core/base/timetext.h"
#include "core/config/channelname.h"
#include "core/wording/figures.h"
#include "core/wording/terms.h"
#include "ui/theme/theme.h"
#include "ui/trends/trendbar.h"
#include "ui/widgets/elidedlabel.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QFrame>
#include <QPushButton>

namespace fenhao {

TrendsPage::TrendsPage(SessionModel &session)
    : WorkPage(session)
    , m_scroll(new QScrollArea)
{
    setObjectName(toQString(nameOf(Place::Trends)));
    QBoxLayout *title = parts::row(nullptr, {}, 12);
    title->addWidget(parts::heading(tr("Trends"), 140));
    title->addWidget(parts::paragraph(tr("Cases by cause and channel, in the week of their payments, however they "
                                         "ended. Each bar opens its cases.")),
                     1);
    m_scroll->setWidgetResizable(true);
    QBoxLayout *column = parts::column(this, {16, 12, 16, 14}, 10);
    column->addLayout(title);
    column->addWidget(m_scroll, 1);
}

void TrendsPage::refresh()
{
    const std::pair wanted(session().status().auditEntries, session().scope());
    const bool isOtherScope = !m_readFor || m_readFor->second != wanted.second;
    if (m_nextReading.isForever() || m_readFor == wanted || (!isOtherScope && !m_nextReading.hasExpired()))
        return;
    m_readFor = wanted;
    m_nextReading = QDeadlineTimer::Forever;
    whenReady(session().workbench().ask(call::GetDifferenceTrend{session().scope()}), this,
              [this](const Result<DifferenceTrend> &trend) {
                  // It reads every case of those weeks, and a few seconds change nothing in a picture of weeks.
                  m_nextReading.setRemainingTime(std::chrono::seconds(10));
                  if (trend)
                      showTrend(*trend);
                  else
                      emit session().message(trend.error().text, true);
              });
}

void TrendsPage::showTrend(const DifferenceTrend &trend)
{
    constexpr std::size_t kMostCauses = 40;
    QFrame *card = parts::card();
    auto *grid = parts::layout<QGridLayout>(card, {16, 12, 16, 16}, 0);
    if (trend.causes.empty()) {
        const bool hasData = session().status().summary.counts.records > 0;
        grid->addWidget(parts::named(parts::label(hasData ? tr("There were no cases in these weeks.")
                                                          : tr("No records have been read yet."),
                                                  Tone::Muted),
                                     "noTrend"),
                        0, 0, Qt::AlignCenter);
        m_scroll->setWidget(card);
        return;
    }
    grid->addWidget(parts::label(tr("Week from Monday"), Tone::Muted), 0, 0);
    for (int week = 0; week < DifferenceTrend::kWeeks; ++week) {
        grid->addWidget(parts::label(toQString(formatDay(trend.mondayOf(week))).right(5), Tone::Muted), 0, week + 1,
                        Qt::AlignCenter);
        grid->setColumnStretch(week + 1, 1);
    }
    grid->addWidget(parts::label(tr("In all"), Tone::Muted), 0, DifferenceTrend::kWeeks + 1, Qt::AlignRight);
    std::int64_t most = 1;
    for (const CauseTrend &cause : trend.causes)
        most = std::max(most, std::ranges::max(cause.weeks, {}, &CauseTrend::Week::cases).cases);
    for (const CauseTrend &cause : std::span(trend.causes).first(std::min(trend.causes.size(), kMostCauses)))
        addCause(grid, trend, cause, most);
    if (trend.causes.size() > kMostCauses)
        grid->addWidget(parts::label(tr("Rarer causes that are not shown: %1. Choose a channel to see them.")
                                         .arg(trend.causes.size() - kMostCauses),
                                     Tone::Muted),
                        grid->rowCount(), 0, 1, -1);
    grid->setRowStretch(grid->rowCount(), 1);
    m_scroll->setWidget(card);
}

void TrendsPage::addCause(QGridLayout *grid, const DifferenceTrend &trend, const CauseTrend &cause, std::int64_t most)
{
    const int row = grid->rowCount();
    const QString name =
        cause.kind == CaseKind::Difference ? Terms::difference(cause.verdict, cause.fields) : Terms::of(cause.kind);
    const QString what = name + QStringLiteral(" · ") + channelName(cause.channel);
    const auto lead = [&](QAbstractButton *button, int first, int last, const QString &words) {
        connect(button, &QAbstractButton::clicked, this, [this, filter = trend.casesOf(cause, first, last), words] {
            emit session().casesWanted(filter, words);
        });
    };

    QBoxLayout *caption = parts::column(nullptr, {0, 0, 12, 4}, 0);
    caption->addStretch();
    for (const auto &[text, tone] : {std::pair(name, Tone::Text), std::pair(channelName(cause.channel), Tone::Muted)}) {
        auto *label = new ElidedLabel(tone);
        label->setText(text);
        label->setFixedWidth(theme::scaled(220));
        caption->addWidget(label);
    }
    grid->addLayout(caption, row, 0);

    Amounts atRisk;
    for (int week = 0; const CauseTrend::Week &own : cause.weeks) {
        const QString words = tr("%1, week of %2").arg(what, toQString(formatDay(trend.mondayOf(week))));
        TrendBar *bar = parts::named(new TrendBar(own.cases, most), own.cases > 0 ? "trendBar" : "noCases", words);
        bar->setToolTip(parts::toolTipFor(words + u'\n' + tr("At risk: %1").arg(Figures::money(own.atRisk))));
        lead(bar, week, week, words);
        grid->addWidget(bar, row, ++week);
        for (const Money &money : own.atRisk)
            atRisk.add(money);
    }
    QPushButton *all = parts::named(
        parts::linkButton(QStringLiteral("%1 · %2").arg(Figures::count(cause.cases()), Figures::money(atRisk))),
        "trendTotal");
    lead(all, 0, DifferenceTrend::kWeeks - 1, what);
    grid->addWidget(all, row, DifferenceTrend::kWeeks + 1, Qt::AlignRight | Qt::AlignBottom);
}

} // namespace fenhao
