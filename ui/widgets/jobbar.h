#pragma once

#include "core/base/job.h"
#include "core/base/progress.h"

#include <QTimer>
#include <QWidget>

#include <memory>

class QLabel;
class QProgressBar;

namespace fenhao {

/// The progress of a long job, with a way to cancel it. Hidden between jobs. Destroying it cancels the job.
class JobBar : public QWidget
{
    Q_OBJECT

public:
    explicit JobBar(QWidget *parent = nullptr);
    ~JobBar() override;
    Q_DISABLE_COPY_MOVE(JobBar)

    /// Shows the job until finish(), and returns it.
    template <typename T>
    Job<T> follow(Job<T> job, const QString &text)
    {
        start(job.control(), text);
        return job;
    }

    void finish();
    void cancel();

    bool isBusy() const { return m_job != nullptr; }
    bool isCancelled() const { return m_job && m_job->isCancelled(); }

private:
    void start(std::shared_ptr<JobControl> job, const QString &text);

    std::shared_ptr<JobControl> m_job;
    QLabel *m_text;
    QProgressBar *m_bar;
    QTimer m_timer;
};

} // namespace fenhao
