#pragma once

#include "core/demo/demofault.h"

#include <QPushButton>

namespace fenhao {

class Demo;
class Monitor;

/// The demo's menu of things that can be made to go wrong.
class IncidentButton : public QPushButton
{
    Q_OBJECT

public:
    IncidentButton(Demo &demo, Monitor &monitor, QWidget *parent = nullptr);

private:
    void addIncident(Incident incident, const QString &title, const QString &whatToWatch);

    Demo &m_demo;
    Monitor &m_monitor;
};

} // namespace fenhao
