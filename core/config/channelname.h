#pragma once

#include <QString>

namespace fenhao {

/// Returns the name that people see. A provider's id, alone or before a hyphen, is given as the provider calls itself.
QString channelName(std::string_view channel);

} // namespace fenhao
