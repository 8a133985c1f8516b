#pragma once

#include "core/formats/casepolicy.h"
#include "core/formats/setting.h"

namespace fenhao {

/// The `cases` part of the configuration, in both directions. Reading throws Failure.
CasePolicy readPolicy(const Setting &setting);
Json policyToJson(const CasePolicy &policy);

} // namespace fenhao
