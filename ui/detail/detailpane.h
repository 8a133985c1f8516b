#pragma once

#include "ui/detail/document.h"
#include "ui/widgets/sessionmodel.h"

#include <QAction>
#include <QActionEvent>
#include <QFrame>
#include <QUrl>
#include <QWidget>

#include <typeindex>

class QBoxLayout;
class QLabel;
class QTextBrowser;

namespace fenhao {

/// The drill-down: what a row or a link stands for, kept up to date. It knows no kind of subject. A page adds the kinds
/// that it shows, and their buttons.
class DetailPane : public QFrame
{
    Q_OBJECT

public:
    explicit DetailPane(SessionModel &session, QWidget *parent = nullptr);

    /// `show` is called when a subject of this kind is chosen, and at each refresh. It ends in display(), by way of
    /// fetch() if it has to ask.
    template <typename Ref>
    void addKind(std::function<void(const Ref &)> show)
    {
        m_kinds[typeid(Ref)] = [show](const Subject &subject) { show(std::get<Ref>(subject)); };
    }

    /// A link of this kind does something, and leaves the subject as it is.
    template <typename Ref>
    void addLink(std::function<void(const Ref &)> follow)
    {
        m_links[typeid(Ref)] = [follow](const Subject &subject) { follow(std::get<Ref>(subject)); };
    }

    /// Calls `show` with the job's value, unless another subject has been chosen since. An error is displayed instead.
    template <typename T, typename Show>
    void fetch(const Job<T> &job, const Show &show)
    {
        m_fetching = true;
        whenReady(job, this, [this, show, generation = m_generation](const Result<T> &result) {
            if (generation != m_generation)
                return;
            m_fetching = false;
            if (result)
                show(*result);
            else
                displayError(result.error().text);
        });
    }

    void display(Detail detail);

    void setSubject(const Subject &subject);
    void refresh();

    void addButton(QAction *action, bool primary = false);
    QBoxLayout *buttons() const { return m_buttons; }

signals:
    /// Whoever holds on to what was shown lets go of it. The old text stays until the new is in, which avoids a
    /// flicker.
    void subjectChanged();
    /// It is time to offer the actions that fit.
    void contentChanged();
    void actionAdded(QAction *action);

protected:
    void actionEvent(QActionEvent *event) override;

private:
    using Handlers = std::map<std::type_index, std::function<void(const Subject &)>>;

    static bool handle(const Handlers &handlers, const Subject &subject);
    void followLink(const QUrl &link);
    void displayError(const QString &error);
    void offerCopy(const QString &label, const QString &text);

    Handlers m_kinds;
    Handlers m_links;
    Subject m_subject;
    /// It counts the subjects, so that an answer about an earlier one can be dropped.
    int m_generation = 0;
    bool m_fetching = false;
    QString m_copyText;
    Document m_shown;

    QLabel *m_placeholder;
    QWidget *m_content;
    QLabel *m_title;
    QLabel *m_subtitle;
    QLabel *m_state;
    QTextBrowser *m_body;
    QBoxLayout *m_buttons;
    QAction *m_copy;
};

} // namespace fenhao
