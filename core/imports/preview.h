#pragma once

#include "core/api/values/eventrow.h"
#include "core/api/values/preview.h"
#include "core/config/config.h"
#include "core/config/mappings/tablesample.h"
#include "core/files/recognition.h"
#include "core/formats/layout.h"
#include "core/imports/importer.h"

namespace fenhao {

Preview previewFile(const ImportRequest &request, const Config &config);

} // namespace fenhao
