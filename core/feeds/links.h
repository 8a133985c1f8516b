#pragma once

#include "core/base/json.h"
#include "core/feeds/link.h"

/// The kinds of link, each in a file of its own. A position is an object that a link keeps its own members in.
namespace fenhao::links {

/// Identifies what a position refers to, such as a topic or a table. When that changes, reading starts again, which
/// gives only repeats.
QString subjectOf(const Connection &connection);

std::unique_ptr<Link> kafka(const Connection &connection, const Json &position);
std::unique_ptr<Link> httpFile(const Connection &connection, const Json &position);
std::unique_ptr<Link> eventStream(const Connection &connection, const Json &position);
std::unique_ptr<Link> webhook(const Connection &connection, const Json &position,
                              const std::optional<Connection> &callbacks);
std::unique_ptr<Link> redisStream(const Connection &connection, const Json &position);
std::unique_ptr<Link> sqlTable(const Connection &connection, const Json &position);

} // namespace fenhao::links
