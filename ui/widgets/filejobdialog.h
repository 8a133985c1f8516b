#pragma once

#include "core/base/progress.h"
#include "ui/widgets/decisiondialog.h"
#include "ui/widgets/jobbar.h"

#include <QStringList>

namespace fenhao {

class PathEdit;

/// Asks where to write a file, and stays open with the progress until it is written. Closing it cancels the job.
/// It never writes over a file.
class FileJobDialog : public DecisionDialog
{
    Q_OBJECT

public:
    /// The dialog offers a choice if there are several `endings`. `name` is given without an ending.
    FileJobDialog(const Words &words, const QString &name, const QStringList &endings, QWidget *parent);

    static QStringList tableEndings();

    /// `write` gets the path, and returns a Job. `done` gets its Result if it succeeded.
    template <typename Write, typename Done>
    void run(const Write &write, const Done &done)
    {
        using Written = decltype(write(QString()).result());
        ask(
            [this, write] {
                auto promise = std::make_shared<QPromise<Written>>();
                promise->start();
                const auto conclude = [this, promise](const Written &outcome) {
                    finishJob();
                    promise->addResult(outcome);
                    promise->finish();
                };
                whenReady(checkPath(), this, [this, write, conclude](const Result<QString> &path) {
                    if (path)
                        whenReady(startJob().follow(write(*path), FileJobDialog::tr("Writing")), this, conclude);
                    else
                        conclude(tl::unexpected(path.error()));
                });
                return promise->future();
            },
            done);
    }

    void reject() override;

private:
    QString path() const;
    Job<QString> checkPath() const;
    JobBar &startJob();
    void finishJob();

    QStringList m_endings;
    QString m_ending;
    PathEdit *m_path;
    JobBar *m_job;
};

} // namespace fenhao
