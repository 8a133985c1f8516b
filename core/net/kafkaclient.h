#pragma once

#include "core/config/connections/connection.h"

#include <librdkafka/rdkafka.h>

#include <functional>
#include <memory>

namespace fenhao::kafka {

template <auto destroy>
struct Destroy
{
    void operator()(auto *handle) const { destroy(handle); }
};

template <typename Handle, auto destroy>
using Owned = std::unique_ptr<Handle, Destroy<destroy>>;

/// These are librdkafka's own settings, by name. A value may be the name of a secret.
using Settings = std::map<QString, QString>;

/// Returns the connection's `client` settings, and those for its brokers and login.
Settings settingsOf(const Connection &connection);

/// Returns a new client that logs nothing. `prepare` can set its callbacks. Throws Failure.
rd_kafka_t *open(rd_kafka_type_t type, const Settings &settings, const std::function<void(rd_kafka_conf_t *)> &prepare);

} // namespace fenhao::kafka
