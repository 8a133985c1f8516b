#pragma once

#include "core/base/result.h"
#include "core/model/event.h"

#include <QUrl>

namespace fenhao {

/// Fills `{channel}`, `{payment_no}` and `{refund_no}`. Each id is percent-encoded, so it stays one piece of text.
QUrl expandUrlTemplate(const QString &pattern, KeyView key);

/// Accepts an http or https URL whose placeholders are known and come after the host.
Result<void> checkUrlTemplate(const QString &pattern);

} // namespace fenhao
