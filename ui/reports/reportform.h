#pragma once

#include "ui/widgets/sessionmodel.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace fenhao {

/// The form for choosing a report, its range and its language. The range starts as the top bar's, and follows changes
/// there.
class ReportForm : public QWidget
{
    Q_OBJECT

public:
    explicit ReportForm(SessionModel &session, QWidget *parent = nullptr);

    Result<ReportRequest> request() const;
    ReportKind kind() const;

signals:
    void changed();

private:
    QLineEdit *makeDayEdit(const char *name, const QString &placeholder);
    Result<std::optional<Day>> dayIn(const QLineEdit *edit) const;
    void followScope();
    void offerChannels();
    void showChoices();

    SessionModel &m_session;
    QComboBox *m_kind;
    QLineEdit *m_from;
    QLineEdit *m_to;
    QLineEdit *m_asOf;
    QPushButton *m_channelButton;
    std::set<std::string> m_channels;
    QComboBox *m_language;
    QWidget *m_sample;
    QSpinBox *m_size;
    QLineEdit *m_seed;
    QCheckBox *m_byAmount;
};

} // namespace fenhao
