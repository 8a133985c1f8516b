#include "core/access/namelikeness.h"

#include "core/base/result.h"

#include <QRegularExpression>

#include <unicode/uspoof.h>

namespace fenhao {
namespace {

QString skeletonOf(const QString &name)
{
    static const QRegularExpression unseen(QStringLiteral(R"([\p{M}\p{Z}\p{P}\p{C}\x{115F}\x{1160}\x{2800}])"));
    const QString plain = name.normalized(QString::NormalizationForm_KD);
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUSpoofCheckerPointer checker(uspoof_open(&status));
    icu::UnicodeString skeleton;
    uspoof_getSkeletonUnicodeString(
        checker.getAlias(), 0, icu::UnicodeString(plain.utf16(), static_cast<int>(plain.size())), skeleton, &status);
    if (U_FAILURE(status) != 0)
        throw Failure(QLatin1String(u_errorName(status)));
    return QString::fromUtf16(skeleton.getBuffer(), skeleton.length()).remove(unseen);
}

} // namespace

bool looksLike(const QString &name, const QString &other)
{
    // A capital I passes for a small l, which folding the case first would hide.
    return skeletonOf(name.toCaseFolded()) == skeletonOf(other.toCaseFolded()) ||
           skeletonOf(skeletonOf(name).toCaseFolded()) == skeletonOf(skeletonOf(other).toCaseFolded());
}

} // namespace fenhao
