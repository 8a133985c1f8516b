#pragma once

#include "ui/widgets/sessionmodel.h"

#include <QWidget>

namespace fenhao {

/// One of the pages of an open workspace. Only the page that is showing is refreshed.
class WorkPage : public QWidget
{
    Q_OBJECT

public:
    explicit WorkPage(SessionModel &session)
        : m_session(session)
    {}

    virtual void refresh() = 0;
    /// Is called when a click on a figure elsewhere has led to this page.
    virtual void focusOn(Focus /*focus*/) {}

    /// Describes the page's filters, apart from the scope, for an export to state.
    virtual QStringList filters() const { return {}; }

    /// A control of the page's own for the top bar, or null. The top bar takes ownership.
    QWidget *tool() const { return m_tool; }

protected:
    SessionModel &session() const { return m_session; }
    void setTool(QWidget *tool) { m_tool = tool; }

private:
    SessionModel &m_session;
    QWidget *m_tool = nullptr;
};

} // namespace fenhao
