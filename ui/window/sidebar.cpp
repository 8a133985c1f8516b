#include "ui/window/sidebar.h"

#include "core/wording/figures.h"
#include "ui/widgets/parts.h"

#include <QAbstractButton>
#include <QKeySequence>
#include <QPaintEvent>
#include <QPainter>
#include <QPen>
#include <QRect>
#include <QRectF>
#include <QWidget>

namespace fenhao {

using theme::scaled;

class Sidebar::Entry : public QAbstractButton
{
public:
    Entry(Place place, const QString &title)
        : m_icon(theme::icon(toQString(nameOf(place))))
        , m_currentIcon(theme::icon(toQString(nameOf(place)), Tone::Accent))
    {
        setObjectName(toQString(nameOf(place)) + QLatin1String("Entry"));
        setText(title);
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        setFixedHeight(scaled(32));
    }

    void setCurrent(bool current)
    {
        m_current = current;
        update();
    }

    void setCount(std::int64_t count, Tone tone)
    {
        m_count = count > 0 ? Figures::count(count) : QString();
        m_countTone = tone;
        setAccessibleDescription(m_count);
        update();
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(theme::colour(Tone::Accent)) : QPen(Qt::NoPen));
        if (m_current || underMouse())
            painter.setBrush(theme::colour(m_current ? Tone::AccentSoft : Tone::Window));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);

        (m_current ? m_currentIcon : m_icon).paint(&painter, QRect(scaled(8), scaled(7), scaled(18), scaled(18)));
        const QRect inside = rect().adjusted(scaled(34), 0, -scaled(8), 0);
        painter.setFont(theme::font(100, m_current ? QFont::Medium : QFont::Normal));
        painter.setPen(theme::colour(m_current ? Tone::Accent : Tone::Text));
        painter.drawText(inside, Qt::AlignVCenter, text());
        painter.setFont(theme::font(92));
        painter.setPen(theme::colour(m_countTone));
        painter.drawText(inside, Qt::AlignVCenter | Qt::AlignRight, m_count);
    }

private:
    QIcon m_icon;
    QIcon m_currentIcon;
    QString m_count;
    Tone m_countTone = Tone::Muted;
    bool m_current = false;
};

Sidebar::Sidebar(QWidget *parent)
    : QFrame(parent)
{
    setObjectName(QStringLiteral("sidebar"));
    setFixedWidth(scaled(178));
    auto *logo = new QLabel;
    logo->setPixmap(theme::logo().pixmap(scaled(24)));
    QBoxLayout *brand = parts::row(nullptr, {5, 4, 0, 14});
    brand->addWidget(logo);
    brand->addWidget(parts::heading(tr("Fenhao"), 120), 1);
    QBoxLayout *column = parts::column(this, {8, 8, 9, 8}, 2);
    column->addLayout(brand);

    const std::initializer_list<std::tuple<Place, QString, QKeySequence>> places{
        {Place::Today, tr("Today"), Qt::CTRL | Qt::Key_D},
        {Place::Overview, tr("Overview"), Qt::CTRL | Qt::Key_1},
        {Place::Pending, tr("Pending"), Qt::CTRL | Qt::Key_2},
        {Place::Rechecks, tr("Rechecks"), Qt::CTRL | Qt::Key_3},
        {Place::Cases, tr("Cases"), Qt::CTRL | Qt::Key_4},
        {Place::Incidents, tr("Incidents"), Qt::CTRL | Qt::Key_5},
        {Place::Trends, tr("Trends"), Qt::CTRL | Qt::Key_U},
        {Place::Results, tr("Results"), Qt::CTRL | Qt::Key_6},
        {Place::Quarantine, tr("Quarantine"), Qt::CTRL | Qt::Key_7},
        {Place::Days, tr("Days"), Qt::CTRL | Qt::Key_8},
        {Place::Funds, tr("Funds"), Qt::CTRL | Qt::SHIFT | Qt::Key_F},
        {Place::Reports, tr("Reports"), Qt::CTRL | Qt::Key_P},
        {Place::Audit, tr("Audit log"), Qt::CTRL | Qt::Key_H},
        {Place::Feeds, tr("Feeds"), Qt::CTRL | Qt::Key_9},
        {Place::Settings, tr("Settings"), Qt::CTRL | Qt::Key_0}};
    for (const auto &[place, title, keys] : places) {
        Entry *entry = m_entries[place] = new Entry(place, title);
        entry->setShortcut(keys);
        entry->setToolTip(entry->shortcut().toString(QKeySequence::NativeText));
        connect(entry, &Entry::clicked, this, [this, own = place] { emit chosen(own); });
        column->addWidget(entry);
    }
    column->addStretch();
}

void Sidebar::setCurrent(Place place)
{
    for (const auto &[own, entry] : m_entries)
        entry->setCurrent(own == place);
}

void Sidebar::showCounts(const SessionModel &session)
{
    const WorkspaceStatus &status = session.status();
    const KeyCounts keys = status.summary.keys();
    m_entries[Place::Audit]->setVisible(status.may(Right::SeeBooks));
    m_entries[Place::Funds]->setVisible(status.may(Right::SeeBooks) && !status.bundleDay);
    m_entries[Place::Pending]->setCount(keys.waiting + keys.rechecking, Tone::Muted);
    m_entries[Place::Rechecks]->setCount(keys.rechecking, Tone::Muted);
    m_entries[Place::Cases]->setCount(status.openCases(), Tone::Bad);
    m_entries[Place::Incidents]->setCount(session.incidents() ? std::ssize(*session.incidents()) : 0, Tone::Bad);
    m_entries[Place::Quarantine]->setCount(status.summary.inQuarantine, Tone::Warning);
    m_entries[Place::Days]->setCount(status.summary.daysToClose, Tone::Accent);
}

} // namespace fenhao
