#pragma once

#include "core/api/demo.h"

#include <QPushButton>
#include <QWidget>

namespace fenhao {

class Demo;
class SessionModel;

/// The demo's menu of things that can be made to go wrong.
class DemoFaultButton : public QPushButton
{
    Q_OBJECT

public:
    DemoFaultButton(Demo &demo, SessionModel &session, QWidget *parent = nullptr);

private:
    void addFault(DemoFault fault, const QString &title, const QString &whatToWatch);

    Demo &m_demo;
    SessionModel &m_session;
};

} // namespace fenhao
