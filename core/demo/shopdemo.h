#pragma once

#include "core/api/demo.h"
#include "core/base/result.h"

#include <QFuture>
#include <QThread>

namespace fenhao {

/// Runs the simulated shop in a thread of its own. It writes real feed files to a temporary folder and answers
/// rechecks over HTTP on loopback.
class ShopDemo final : public Demo
{
public:
    ShopDemo();
    ~ShopDemo() override;
    Q_DISABLE_COPY_MOVE(ShopDemo)

    QFuture<Result<QString>> start() override;

    QStringList sampleFiles() const override;
    void setFault(DemoFault fault, bool active) override;
    bool isActive(DemoFault fault) const override { return m_active[fault]; }

private:
    class Stagehand;

    QThread m_thread;
    Stagehand *m_stagehand;
    EnumArray<DemoFault, bool> m_active;
};

} // namespace fenhao
