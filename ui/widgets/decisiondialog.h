#pragma once

#include "core/base/job.h"

#include <QDialog>
#include <QEvent>
#include <QPushButton>
#include <QWidget>

class QFormLayout;
class QLabel;
class QPlainTextEdit;

namespace fenhao {

/// Says what a decision will do, asks for what it needs, and stays open until it is stored. It deletes itself.
class DecisionDialog : public QDialog
{
    Q_OBJECT

public:
    struct Words
    {
        QString title;
        QString heading;
        QString explanation;
        QString confirm;
    };

    DecisionDialog(const Words &words, QWidget *parent);

    /// Adds the row at the end, unless `place` is given.
    void addRow(const QString &label, QWidget *field, int place = -1);
    QPlainTextEdit *addNote(const QString &placeholder = {});
    void setRowShown(QWidget *field, bool shown);

    /// Adds a widget across the whole width, above the rows.
    void addPanel(QWidget *panel);
    void setConfirmText(const QString &text);
    void setConfirmEnabled(bool enabled);
    /// Makes Cancel the default button, for a question that must not be agreed to by habit.
    void preferCancel(const QString &text);
    /// Adds a third button, set apart from the confirm and cancel buttons.
    QPushButton *addSideButton(const QString &text);

    /// Opens the dialog. On confirmation, `decide` starts the job and returns its future. `done` gets the Result if it
    /// succeeded.
    template <typename Decide, typename Done>
    void ask(const Decide &decide, const Done &done)
    {
        m_decide = [this, decide, done] {
            whenReady(decide(), this, [this, done](const auto &result) {
                conclude(result ? QString() : result.error().text);
                if (result)
                    done(result);
            });
        };
        open();
    }

    void accept() override;

protected:
    bool event(QEvent *event) override;

private:
    void conclude(const QString &error);

    std::function<void()> m_decide;
    QFormLayout *m_form;
    QLabel *m_error;
    QPushButton *m_confirm;
};

} // namespace fenhao
