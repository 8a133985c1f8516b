#include "ui/widgets/jobbar.h"

#include "ui/widgets/parts.h"

#include <QProgressBar>

namespace fenhao {

JobBar::JobBar(QWidget *parent)
    : QWidget(parent)
    , m_text(parts::label({}, Tone::Muted))
    , m_bar(new QProgressBar)
{
    m_bar->setRange(0, 1000);
    m_bar->setTextVisible(false);
    m_bar->setFixedWidth(theme::scaled(160));
    QPushButton *stop = parts::named(parts::linkButton(tr("Cancel")), "cancelJob");
    QBoxLayout *row = parts::row(this);
    row->addWidget(m_text);
    row->addWidget(m_bar);
    row->addWidget(stop);
    hide();

    connect(stop, &QPushButton::clicked, this, &JobBar::cancel);
    connect(&m_timer, &QTimer::timeout, this, [this] { m_bar->setValue(m_job->permille()); });
}

JobBar::~JobBar()
{
    cancel();
}

void JobBar::start(std::shared_ptr<JobControl> job, const QString &text)
{
    m_job = std::move(job);
    m_text->setText(text);
    m_bar->setValue(0);
    m_timer.start(100);
    show();
}

void JobBar::finish()
{
    m_timer.stop();
    m_job.reset();
    hide();
}

void JobBar::cancel()
{
    if (m_job)
        m_job->cancel();
}

} // namespace fenhao
