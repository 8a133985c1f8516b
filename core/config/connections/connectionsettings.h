#pragma once

#include "core/base/json.h"
#include "core/config/connections/connection.h"

class QDir;

namespace fenhao {

class Setting;

struct OptionFlaw
{
    Option option;
    /// The cause never repeats a value that could be a secret.
    QString cause;
};

/// The first setting that is missing or does not fit.
std::optional<OptionFlaw> flawOf(const Connection &connection);

/// Returns the connection with its relative file paths resolved against `folder`.
Connection withAbsolutePaths(Connection connection, const QDir &folder);

/// Reads and checks a connection. `otherKeys` are allowed beside the connector's own. Throws Failure, naming the key.
Connection readConnection(const Setting &setting, Connector connector, const QDir &folder,
                          std::vector<std::string_view> otherKeys = {});
Json connectionToJson(const Connection &connection);
/// These two are for a connection that says under `type` which of `types` it is.
Connection readTypedConnection(const Setting &setting, std::span<const ConnectorType> types, const QDir &folder);
Json typedConnectionToJson(const Connection &connection, std::span<const ConnectorType> types);

/// Parses `PORT` or `HOST:PORT`, where the host is an IP address or `localhost`. The default host is loopback.
std::optional<std::pair<QString, quint16>> parseListenAddress(const QString &text);

} // namespace fenhao
