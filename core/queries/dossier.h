#pragma once

#include "core/api/values/dossier.h"
#include "core/api/values/reasons.h"
#include "core/cases/finder.h"
#include "core/config/config.h"
#include "core/queries/channelproof.h"
#include "core/store/tables/auditlog.h"
#include "core/store/tables/casetable.h"
#include "core/store/tables/chargebacktable.h"
#include "core/store/tables/decisiontable.h"
#include "core/store/tables/quarantinetable.h"
#include "core/store/tables/rechecklog.h"

#include <variant>

namespace fenhao {

class Workspace;

/// Both functions run inside a transaction, and throw Failure for a key or case that does not exist.
Dossier readDossier(Workspace &workspace, const Key &key);
Dossier readCaseDossier(Workspace &workspace, std::int64_t caseId);

} // namespace fenhao
