#pragma once

#include "core/base/progress.h"

#include <QTimer>
#include <QWidget>

#include <atomic>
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

    /// The job calls the result from its own thread.
    ProgressReport start(const QString &text);
    void finish();
    void cancel();
    bool isBusy() const { return m_job != nullptr; }
    bool isCancelled() const { return m_job && m_job->cancelled; }

private:
    struct Job
    {
        std::atomic_int permille = 0;
        std::atomic_bool cancelled = false;
    };

    std::shared_ptr<Job> m_job;
    QLabel *m_text;
    QProgressBar *m_bar;
    QTimer m_timer;
};

} // namespace fenhao
