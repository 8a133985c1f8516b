#pragma once

#include "core/api/values/eventrow.h"
#include "core/api/workbench.h"
#include "core/config/config.h"
#include "ui/detail/listrow.h"
#include "ui/widgets/decisiondialog.h"

#include <QLabel>

class QBoxLayout;

namespace fenhao {

class ConnectionForm;
class ShortList;

/// A connection's form beside a Test button and the test's result. It is used directly for a connection that gives no
/// events, such as an alert's webhook.
class ConnectionDialog : public DecisionDialog
{
    Q_OBJECT

public:
    /// `draft` is the configuration as it is being edited.
    ConnectionDialog(Workbench &workbench, const Connection &connection, Config draft, QWidget *parent);

    void edit(const std::function<void(const Connection &)> &done);

protected:
    /// With no connection there is no form.
    ConnectionDialog(Workbench &workbench, const Words &words, const std::optional<Connection> &connection,
                     Config draft, QWidget *parent);
    static Words wordsFor(Connector connector);

    virtual void test(const std::optional<Connection> &connection);
    void startTest();
    /// Shows the error, and returns whether there is none.
    bool endTest(const QString &error);
    /// Calls `show` with what a test gave, unless it failed or another has been started since.
    template <typename T, typename Show>
    void whenTested(const Job<T> &tested, const Show &show)
    {
        whenReady(tested, this, [this, show, number = m_tests](const Result<T> &result) {
            if (number == m_tests && endTest(result ? QString() : result.error().text))
                show(result);
        });
    }
    void say(const Cell &outcome);
    /// Lists the events that a test read. The first call adds the list to the dialog.
    void showEvents(const std::vector<EventRow> &rows);

    Workbench &workbench() const { return m_workbench; }
    Config &draft() { return m_draft; }
    Result<std::optional<Connection>> connection() const;
    /// Returns the layout that holds the Test button, for further controls.
    QBoxLayout *tools() const { return m_tools; }

private:
    Workbench &m_workbench;
    Config m_draft;
    ConnectionForm *m_form = nullptr;
    QBoxLayout *m_columns;
    QBoxLayout *m_testing;
    QBoxLayout *m_tools;
    QPushButton *m_test;
    QLabel *m_outcome;
    ShortList *m_events = nullptr;
    int m_tests = 0;
};

} // namespace fenhao
