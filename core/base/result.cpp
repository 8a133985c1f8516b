#include "core/base/result.h"

#include "core/base/json.h"
#include "core/base/logging.h"
#include "core/base/progress.h"

#include <QDir>

namespace fenhao {

Error errorOf(const std::exception &exception)
{
    const QString what = QString::fromUtf8(exception.what());
    if (const auto *failure = dynamic_cast<const Failure *>(&exception))
        return {what, failure->code()};
    if (dynamic_cast<const Cancelled *>(&exception) != nullptr)
        return {what, ErrorCode::Cancelled};
    // These exception types come from the machine or from damaged data, so they are not reported as bugs.
    if (dynamic_cast<const std::runtime_error *>(&exception) != nullptr ||
        dynamic_cast<const std::bad_alloc *>(&exception) != nullptr ||
        dynamic_cast<const Json::exception *>(&exception) != nullptr)
        return what;

    qCCritical(logFault).noquote() << what;
    return {QCoreApplication::translate(
                "Fault", "This is a fault in Fenhao, and not in your data: %1. Please report it, with the log in %2.")
                .arg(what, QDir::toNativeSeparators(logFilePath())),
            ErrorCode::Internal};
}

} // namespace fenhao
