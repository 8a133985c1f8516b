#pragma once

#include "ui/detail/document.h"
#include "ui/widgets/sessionmodel.h"

#include <QFrame>

class QBoxLayout;
class QLabel;
class QPushButton;
class QTextBrowser;

namespace fenhao {

class CaseActions;

/// The drill-down: what a row stands for, kept up to date, with the actions that fit. They are its actions().
class DetailPane : public QFrame
{
    Q_OBJECT

public:
    explicit DetailPane(SessionModel &session, QWidget *parent = nullptr);

    void setSubject(const Subject &subject);
    void refresh();

    /// For a page with commands of its own on what is shown.
    void addButton(QAction *action, bool primary = false);
    CaseActions &caseActions() const { return *m_cases; }
    const std::optional<Incident> &incident() const { return m_incident; }
    const std::optional<DayRow> &day() const { return m_day; }
    const std::optional<FeedRow> &feed() const { return m_feed; }
    const std::optional<QuarantineRow> &quarantined() const { return m_quarantined; }

signals:
    void contentChanged();
    void resolved();
    /// A link to a list was clicked.
    void listWanted(const fenhao::Subject &list);

private:
    QAction *addCommand(const char *name, const QString &text, const QKeySequence &keys, void (DetailPane::*command)());
    template <typename T, typename Show>
    void fetch(const Promised<T> &promised, const Show &show);
    void showDossier(const Dossier &dossier);
    void showQuarantined(const QuarantineRow &row);
    void showFeed(const std::string &name);
    void showDay(const DayRow &row);
    void showEntry(const AuditEntry &entry);
    void showIncident(std::int64_t id);
    void followLink(const QUrl &link);
    void display(Detail detail);
    void offerActions();

    void recheck();
    void togglePause();
    void copy();

    SessionModel &m_session;
    Subject m_subject;
    /// An answer about an earlier subject is dropped.
    int m_generation = 0;
    bool m_fetching = false;
    std::optional<Dossier> m_dossier;
    std::optional<FeedRow> m_feed;
    std::optional<DayRow> m_day;
    std::optional<Incident> m_incident;
    std::optional<QuarantineRow> m_quarantined;
    QString m_copyText;
    Document m_shown;

    QLabel *m_placeholder;
    QWidget *m_content;
    QLabel *m_title;
    QLabel *m_subtitle;
    QLabel *m_state;
    QTextBrowser *m_body;
    QBoxLayout *m_buttons;
    CaseActions *m_cases;
    QAction *m_recheck;
    QAction *m_pause;
    QAction *m_copy;
};

} // namespace fenhao
