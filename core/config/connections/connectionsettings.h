#pragma once

#include "core/base/json.h"
#include "core/config/connections/connection.h"

class QDir;

namespace fenhao {

class Setting;

struct OptionFlaw
{
    Option option;
    /// It never repeats a value that could be a secret.
    QString cause;
};

/// The first setting that is missing or does not fit.
std::optional<OptionFlaw> flawOf(const Connection &connection);

/// The same connection, with the files that it names taken from `folder`.
Connection withAbsolutePaths(Connection connection, const QDir &folder);

/// `otherKeys` may stand beside the connector's own. Throws Failure, naming the key.
Connection readConnection(const Setting &setting, Connector connector, const QDir &folder,
                          std::vector<std::string_view> otherKeys = {});
Json connectionToJson(const Connection &connection);

/// `PORT` or `HOST:PORT`, where the host is an IP address or `localhost`. With none it is loopback.
std::optional<std::pair<QString, quint16>> parseListenAddress(const QString &text);

} // namespace fenhao
