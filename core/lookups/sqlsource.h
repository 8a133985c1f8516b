#pragma once

#include "core/lookups/source.h"

#include <QCoreApplication>
#include <QThreadPool>
#include <QThreadStorage>

namespace fenhao {

/// A parameterised query of a database: one row is found, and none is absent.
class SqlSource final : public Source
{
    Q_DECLARE_TR_FUNCTIONS(SqlSource)

public:
    explicit SqlSource(Connection connection);
    ~SqlSource() override;
    Q_DISABLE_COPY_MOVE(SqlSource)

    void ask(const Question &question, std::function<void(Reply)> done) override;
    int concurrency() const override { return m_pool.maxThreadCount(); }

private:
    struct Session;

    /// Runs in one of the pool's threads. Throws Failure.
    void answer(Reply &reply);

    const Connection m_connection;
    QObject m_context;
    QThreadStorage<Session *> m_sessions;
    QThreadPool m_pool;
};

} // namespace fenhao
