#pragma once

#include "core/config/casepolicy.h"
#include "core/config/setting.h"

namespace fenhao {

/// The `cases` part of the configuration, in both directions. Reading throws Failure.
CasePolicy readPolicy(const Setting &setting);
Json policyToJson(const CasePolicy &policy);

} // namespace fenhao
