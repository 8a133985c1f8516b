#pragma once

#include "ui/detail/document.h"
#include "ui/widgets/sessionmodel.h"

#include <QAction>
#include <QActionEvent>
#include <QFrame>
#include <QUrl>
#include <QWidget>

#include <typeindex>

class QLayout;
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

    /// `show` is called when a subject of this kind is chosen, and at each refresh. It must call display(), through
    /// fetch() if it needs data from the workbench.
    template <typename Ref>
    void addKind(const std::function<void(const Ref &)> &show)
    {
        m_kinds[typeid(Ref)] = [show](const Subject &subject) { show(std::get<Ref>(subject)); };
    }

    /// Makes links of this kind call `follow` instead of changing the subject.
    template <typename Ref>
    void addLink(const std::function<void(const Ref &)> &follow)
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
    QLayout *buttons() const { return m_buttons; }

signals:
    /// Receivers should drop what they hold of the old subject. Its text stays until the new text is ready, to avoid
    /// flicker.
    void subjectChanged();
    /// The content has been displayed, so receivers should update their actions.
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
    /// This rises with each new subject, so that a reply about an earlier one can be dropped.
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
    QLayout *m_buttons;
    QAction *m_copy;
};

} // namespace fenhao
