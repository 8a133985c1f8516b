#include "core/engine/amender.h"

#include "core/engine/retiredkeys.h"
#include "core/engine/withdrawer.h"
#include "core/store/workspace.h"

#include <QElapsedTimer>

namespace fenhao {

void Amender::step(const Limits &limits, Instant now)
{
    const std::int64_t size = std::min(m_size, limits.records);
    QElapsedTimer timer;
    timer.start();
    try {
        doNext(size, now);
    } catch (const ArchiveAway &away) {
        m_rejudging.reset();
        m_workspace.write([&] { m_workspace.amending().setHeld(QString::fromUtf8(away.what())); });
    }
    // A step has a fixed cost too, which a smaller size would not lower.
    const std::int64_t fitting = size * limits.length.count() / std::max<qint64>(1, timer.elapsed());
    m_size = m_workspace.amending().isDue() ? std::max(kFirstSize, std::min(fitting, 2 * size)) : kFirstSize;
}

void Amender::doNext(std::int64_t size, Instant now)
{
    if (m_workspace.write([&] { return reuniteKeys(m_workspace, now) || finishRetirement(m_workspace); }))
        return;
    if (const std::vector<Withdrawal> due = m_workspace.withdrawals().all(WithdrawalState::Due); !due.empty()) {
        withdraw(due.front(), size, now);
        return;
    }
    if (const std::vector<RuleLag> lags = m_workspace.amending().lags(); !lags.empty()) {
        const RuleLag &lag = lags.front();
        if (!m_rejudging || m_rejudging->laggingConfig() != lag.config)
            m_rejudging.emplace(m_workspace, lag);
        m_workspace.write([&] { m_rejudging->step(size, now); });
    }
}

/// A withdrawal that is not possible fails if it has changed nothing so far, and is held otherwise.
void Amender::withdraw(Withdrawal withdrawal, std::int64_t size, Instant now)
{
    try {
        m_workspace.write([&] { carryOutStep(m_workspace, withdrawal, size, now); });
        return;
    } catch (const WithdrawalRefused &refusal) {
        withdrawal.error = QString::fromUtf8(refusal.what());
    } catch (const ArchiveAway &away) {
        withdrawal.error = QString::fromUtf8(away.what());
    }
    m_workspace.write([&] {
        if (const auto progress = m_workspace.withdrawals().progress(withdrawal.id);
            progress && progress->records > 0) {
            m_workspace.amending().setHeld(withdrawal.error);
        } else {
            withdrawal.state = WithdrawalState::Failed;
            m_workspace.withdrawals().save(withdrawal);
        }
    });
}

} // namespace fenhao
