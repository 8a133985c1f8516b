#pragma once

#include "core/base/result.h"
#include "core/demo/demofault.h"

#include <QFuture>
#include <QThread>

namespace fenhao {

/// Runs the simulated shop in a thread of its own. It writes real feed files to a temporary folder and answers
/// rechecks over HTTP on loopback. Destroying it removes the folder, so close the workspace first.
class Demo
{
public:
    Demo();
    ~Demo();
    Q_DISABLE_COPY_MOVE(Demo)

    /// Makes a workspace that already has some history, and answers with its path. Call it once.
    QFuture<Result<QString>> start();

    void setFault(DemoFault fault, bool active);
    bool isActive(DemoFault fault) const { return m_active[fault]; }

private:
    class Stagehand;

    QThread m_thread;
    Stagehand *m_stagehand;
    EnumArray<DemoFault, bool> m_active;
};

} // namespace fenhao
