#pragma once

#include "core/base/json.h"
#include "core/config/connections/connection.h"

#include <memory>

namespace fenhao {

/// A system that takes the outbox's messages. One thread at a time.
class Outlet
{
public:
    Outlet() = default;
    virtual ~Outlet() = default;
    Q_DISABLE_COPY_MOVE(Outlet)

    /// Throws Failure.
    static std::unique_ptr<Outlet> open(const Connection &connection);

    /// Returns once the other system has all of the list. Throws Failure, after which the outlet is of no more use.
    virtual void send(const Json &messages) = 0;
};

} // namespace fenhao
