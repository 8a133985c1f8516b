#pragma once

#include "core/closing/examiner.h"

#include <QCoreApplication>

namespace fenhao {

class Workspace;

/// Stops a comparison that would open a flood of cases, which nearly always means that a file is wrong or missing.
class FloodGuard
{
    Q_DECLARE_TR_FUNCTIONS(FloodGuard)

public:
    explicit FloodGuard(Workspace &workspace)
        : m_workspace(workspace)
    {}

    /// `keysSoFar` counts all that have been looked at. Throws Failure, as NeedsConsent, once the new cases are a
    /// flood.
    void notice(KeyView key, const Examination &examination, std::int64_t keysSoFar);

private:
    QString likelyCause() const;

    Workspace &m_workspace;
    std::int64_t m_cases = 0;
    EnumArray<Verdict, std::int64_t> m_verdicts{};
    EnumArray<Field, std::int64_t> m_fields{};
};

} // namespace fenhao
