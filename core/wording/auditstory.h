#pragma once

#include "core/api/values/sponsors.h"
#include "core/api/values/verification.h"
#include "core/base/zone.h"

#include <QCoreApplication>

namespace fenhao {

/// Words the audit log's entries, and the outcome of verifying it.
class AuditStory
{
    Q_DECLARE_TR_FUNCTIONS(AuditStory)

public:
    static QString of(AuditAction action);
    static QString actorOf(const AuditEntry &entry);
    /// Names who imported a file. An import with no actor came from a watched folder.
    static QString importerOf(const AuditStamp &act);
    /// Names the checker, and anyone who could have been both maker and checker. It is empty if there was no checker.
    static QString approvalOf(const QString &maker, const QString &checker, const Sponsors &sponsors);
    static QString noteOf(const AuditEntry &entry);
    /// Returns text such as `Case #12`.
    static QString subjectOf(const AuditEntry &entry);
    /// Each detail that is not empty, under the name that the log has for it.
    static QString detailsOf(const AuditEntry &entry);

    /// Describes a verification that found no fault.
    static QString of(const Verification &verification);
    static QString sealHolds(const AuditEntry &sealed, const Zone &zone);
};

} // namespace fenhao
