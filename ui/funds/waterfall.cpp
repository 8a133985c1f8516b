#include "ui/funds/waterfall.h"

#include "core/base/text.h"
#include "core/wording/figures.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QPainter>

namespace fenhao {

WaterfallBar::WaterfallBar(FundStory::Step step, Minor least, Minor most, QWidget *parent)
    : QAbstractButton(parent)
    , m_step(std::move(step))
    , m_least(least)
    , m_most(std::max(most, least + 1))
{
    setText(m_step.caption);
    setAccessibleDescription(figure());
    setAttribute(Qt::WA_Hover);
    setEnabled(m_step.line.has_value());
    setCursor(m_step.line ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

QSize WaterfallBar::sizeHint() const
{
    return {theme::scaled(480), theme::scaled(30)};
}

QSize WaterfallBar::minimumSizeHint() const
{
    return {theme::scaled(400), theme::scaled(20)};
}

bool WaterfallBar::isTotal() const
{
    return !m_step.line || m_step.line == FundLine::Arrived ||
           (m_step.line == FundLine::Payouts && m_step.from == 0 && m_step.amount.minor >= 0);
}

Tone WaterfallBar::tone() const
{
    using enum FundLine;
    if (isTotal())
        return Tone::Accent;
    if (EnumSet{TradeDifferences, Gaps, PayoutDifferences}.contains(*m_step.line))
        return Tone::Bad;
    return EnumSet{Unsettled, AwaitingBill, InTransit}.contains(*m_step.line) ? Tone::Warning : Tone::Faint;
}

QString WaterfallBar::figure() const
{
    return isTotal() ? Figures::money(m_step.amount) : Figures::signedMoney(m_step.amount);
}

void WaterfallBar::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    if (isEnabled() && (underMouse() || hasFocus()))
        painter.fillRect(rect(), theme::colour(Tone::AccentSoft));
    painter.setFont(theme::font(100, isTotal() ? QFont::DemiBold : QFont::Normal));
    const QRect inside = rect().adjusted(12, 0, -12, 0);
    const int captionWidth = theme::scaled(164);
    painter.setPen(theme::colour(Tone::Text));
    painter.drawText(inside, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(text(), Qt::ElideRight, captionWidth - 6));
    painter.setPen(theme::colour(tone() == Tone::Bad ? Tone::Bad : Tone::Text));
    painter.drawText(inside, Qt::AlignVCenter | Qt::AlignRight, figure());
    paintBar(painter, inside.adjusted(captionWidth, 0, -theme::scaled(132), 0));
}

void WaterfallBar::paintBar(QPainter &painter, const QRect &track) const
{
    const auto place = [&](Minor amount) {
        return track.left() + static_cast<int>((amount - m_least) * track.width() / (m_most - m_least));
    };
    const int from = place(std::min(m_step.from, m_step.from + m_step.amount.minor));
    const int to = std::max(from + (m_step.amount.minor == 0 ? 0 : 2),
                            place(std::max(m_step.from, m_step.from + m_step.amount.minor)));
    const int thickness = std::min(theme::scaled(14), height() - 8);
    painter.fillRect(from, (height() - thickness) / 2, to - from, thickness, theme::colour(tone()));

    const bool isRoomOnRight = track.right() - to > from - track.left();
    const QRect room = isRoomOnRight ? QRect(to + 8, 0, track.right() - to - 8, height())
                                     : QRect(track.left(), 0, from - track.left() - 8, height());
    painter.setFont(theme::font(88));
    painter.setPen(theme::colour(Tone::Muted));
    painter.drawText(room, static_cast<int>(Qt::AlignVCenter | (isRoomOnRight ? Qt::AlignLeft : Qt::AlignRight)),
                     painter.fontMetrics().elidedText(m_step.remark, Qt::ElideRight, room.width()));
}

Waterfall::Waterfall(QWidget *parent)
    : QWidget(parent)
{
    parts::column(this, {}, 0);
}

void Waterfall::setBalance(const FundBalance &balance)
{
    auto *column = static_cast<QBoxLayout *>(layout());
    while (const std::unique_ptr<QLayoutItem> item{column->takeAt(0)})
        delete item->widget();
    const std::vector<FundStory::Step> steps = FundStory::waterfall(balance);
    Minor least = 0;
    Minor most = 0;
    for (const FundStory::Step &step : steps) {
        least = std::min(least, step.from + step.amount.minor);
        most = std::max(most, step.from + step.amount.minor);
    }
    for (const FundStory::Step &step : steps) {
        auto *bar = new WaterfallBar(step, least, most);
        column->addWidget(bar);
        if (!step.line && &step != steps.data())
            column->addWidget(parts::rule());
        if (!step.line)
            continue;
        bar->setObjectName(toQString(nameOf(*step.line)) + QLatin1String("Bar"));
        connect(bar, &QAbstractButton::clicked, this, [this, line = *step.line] { emit chosen(line); });
    }
    column->addStretch();
}

} // namespace fenhao
