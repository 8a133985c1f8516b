#include "core/api/values/verification.h"

namespace fenhao {
namespace {

constexpr qsizetype kFaultsListed = 100;

} // namespace

void Verification::addFault(const QString &message)
{
    if (faultCount++ < kFaultsListed)
        faults << message;
}

} // namespace fenhao
