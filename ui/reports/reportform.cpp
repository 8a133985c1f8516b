#include "ui/reports/reportform.h"

#include "core/base/timetext.h"
#include "core/config/channelname.h"
#include "core/wording/reportterms.h"
#include "core/wording/typedtext.h"
#include "ui/widgets/parts.h"

#include <QAbstractSpinBox>
#include <QAction>
#include <QCheckBox>
#include <QLineEdit>
#include <QMenu>
#include <QSpinBox>

namespace fenhao {

ReportForm::ReportForm(SessionModel &session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_kind(parts::named(new QComboBox, "reportKind", tr("Report")))
    , m_from(makeDayEdit("reportFrom", tr("From the first day")))
    , m_to(makeDayEdit("reportTo", tr("To the last day")))
    , m_asOf(makeDayEdit("reportAsOf", tr("As of today")))
    , m_channelButton(parts::named(new QPushButton, "reportChannels", tr("Channels")))
    , m_language(parts::named(new QComboBox, "reportLanguage", tr("Language")))
    , m_sample(new QWidget)
    , m_size(parts::named(new QSpinBox, "sampleSize", tr("Size")))
    , m_seed(parts::named(new QLineEdit(SamplePlan().seed), "sampleSeed", tr("Seed")))
    , m_byAmount(parts::named(new QCheckBox(tr("Weighted by amount")), "sampleByAmount"))
{
    for (const ReportKind kind : allOf<ReportKind>()) {
        if (session.status().may(Right::SeeBooks) || !kReportsOfTheBooks.contains(kind))
            m_kind->addItem(ReportTerms::titleOf(kind), static_cast<int>(kind));
    }
    m_language->addItems({QStringLiteral("English"), QStringLiteral("简体中文")});
    m_language->setCurrentIndex(static_cast<int>(language()));
    m_channelButton->setMenu(new QMenu(m_channelButton));
    m_channelButton->setMaximumWidth(theme::scaled(220));
    m_size->setRange(1, SamplePlan::kLargest);
    m_size->setValue(SamplePlan().size);
    m_size->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_seed->setFixedWidth(theme::scaled(140));

    QBoxLayout *row = parts::row();
    for (QWidget *field : std::initializer_list<QWidget *>{m_kind, m_from, m_to, m_asOf, m_channelButton, m_language})
        row->addWidget(field);
    row->addStretch();
    QBoxLayout *sample = parts::row(m_sample);
    for (QWidget *field : std::initializer_list<QWidget *>{m_size, m_seed}) {
        sample->addWidget(parts::label(field->accessibleName(), Tone::Muted));
        sample->addWidget(field);
    }
    sample->addWidget(m_byAmount, 1);
    QBoxLayout *column = parts::column(this);
    column->addLayout(row);
    column->addWidget(m_sample);

    for (const QComboBox *choice : {m_kind, m_language})
        connect(choice, &QComboBox::activated, this, &ReportForm::changed);
    for (const QLineEdit *edit : {m_from, m_to, m_asOf, m_seed})
        connect(edit, &QLineEdit::textChanged, this, &ReportForm::changed);
    connect(m_size, &QSpinBox::valueChanged, this, &ReportForm::changed);
    connect(m_byAmount, &QCheckBox::toggled, this, &ReportForm::changed);
    connect(m_channelButton->menu(), &QMenu::aboutToShow, this, &ReportForm::offerChannels);
    connect(this, &ReportForm::changed, this, &ReportForm::showChoices);
    connect(&session, &SessionModel::scopeChanged, this, &ReportForm::followScope);
    followScope();
}

QLineEdit *ReportForm::makeDayEdit(const char *name, const QString &placeholder)
{
    QLineEdit *edit = parts::named(new QLineEdit, name, placeholder);
    edit->setPlaceholderText(placeholder);
    edit->setToolTip(tr("A day, such as 2026-11-11 or yesterday"));
    edit->setFixedWidth(theme::scaled(132));
    return edit;
}

ReportKind ReportForm::kind() const
{
    return static_cast<ReportKind>(m_kind->currentData().toInt());
}

Result<ReportRequest> ReportForm::request() const
{
    return attempt([this] {
        return ReportRequest{kind(),
                             {m_channels, valueOrThrow(dayIn(m_from)), valueOrThrow(dayIn(m_to))},
                             static_cast<Language>(m_language->currentIndex()),
                             {m_size->value(), m_seed->text(), m_byAmount->isChecked()},
                             kind() == ReportKind::Ageing ? valueOrThrow(dayIn(m_asOf)) : std::nullopt};
    });
}

Result<std::optional<Day>> ReportForm::dayIn(const QLineEdit *edit) const
{
    if (edit->text().trimmed().isEmpty())
        return std::nullopt;
    if (const std::optional<Period> period = parseTypedTime(edit->text(), m_session.zone(), m_session.status().now))
        return m_session.zone().dayOf(period->from);
    return tl::unexpected(tr("“%1” is not a day such as 2026-11-11 or yesterday.").arg(edit->text()));
}

void ReportForm::followScope()
{
    const Scope &scope = m_session.scope();
    m_from->setText(scope.firstDay ? toQString(formatDay(*scope.firstDay)) : QString());
    m_to->setText(scope.lastDay ? toQString(formatDay(*scope.lastDay)) : QString());
    m_channels = scope.channel.empty() ? std::set<std::string>() : std::set{scope.channel};
    emit changed();
}

void ReportForm::offerChannels()
{
    QMenu *menu = m_channelButton->menu();
    menu->clear();
    menu->addAction(tr("All channels"), this, [this] {
        m_channels.clear();
        emit changed();
    });
    menu->addSeparator();
    for (const std::string &channel : m_session.status().channels()) {
        QAction *action = menu->addAction(parts::withoutMnemonics(channelName(channel)), this, [this, channel] {
            if (m_channels.erase(channel) == 0)
                m_channels.insert(channel);
            emit changed();
        });
        action->setCheckable(true);
        action->setChecked(m_channels.contains(channel));
    }
}

void ReportForm::showChoices()
{
    QStringList names;
    for (const std::string &channel : m_channels)
        names << parts::withoutMnemonics(channelName(channel));
    m_channelButton->setText(names.isEmpty() ? tr("All channels") : names.join(QLatin1String(", ")));
    m_sample->setVisible(kind() == ReportKind::Sample);
    m_asOf->setVisible(kind() == ReportKind::Ageing);
}

} // namespace fenhao
