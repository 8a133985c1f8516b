#pragma once

#include "core/base/promise.h"
#include "core/host/localworkbench.h"
#include "core/store/workspace.h"

#include <QScopeGuard>

// How LocalWorkbench's calls reach their threads. Only its own source files include this.
namespace fenhao {

template <typename Query>
auto LocalWorkbench::readIn(Lane &lane, Query query)
{
    return runIn(lane.pool, [this, &lane, query = std::move(query)] {
        Workspace &workspace = lane.open(*m_location);
        return workspace.read([&] {
            authorize(workspace, Right::Look);
            try {
                return query(workspace);
            } catch (const ArchiveAway &) {
                if (may(workspace, Right::SeeBooks))
                    throw;
                throw Failure(tr("Those records are in an archive that cannot be read now. Ask an analyst."));
            }
        });
    });
}

template <typename Query>
auto LocalWorkbench::read(Query query)
{
    return readIn(m_reader, std::move(query));
}

template <typename Change>
auto LocalWorkbench::write(Right right, Change change)
{
    return runIn(m_writer.pool, [this, right, change = std::move(change)] {
        const auto announce = qScopeGuard([this] { emit changed(); });
        Workspace &workspace = m_writer.open(*m_location);
        workspace.setBacklog(false); // the last change may have been a large one
        return workspace.write([&] { return change(workspace, authorize(workspace, right)); });
    });
}

template <typename Job>
auto LocalWorkbench::work(Job job, Right right)
{
    return runIn(m_worker.pool, [this, right, job = std::move(job)] {
        const auto announce = qScopeGuard([this] { emit changed(); });
        Workspace &workspace = m_worker.open(*m_location);
        return job(workspace, authorize(workspace, right));
    });
}

template <typename Job>
auto LocalWorkbench::publish(Right right, Job job)
{
    return runIn(m_publisher.pool, [this, right, job = std::move(job)] {
        const auto announce = qScopeGuard([this] { emit changed(); });
        Workspace &workspace = m_publisher.open(*m_location);
        return job(workspace, authorize(workspace, right));
    });
}

} // namespace fenhao
