#pragma once

#include "core/api/facets/all.h"
#include "core/host/localworkbench.h"
#include "tests/support/fundworld.h"
#include "tests/support/wired.h"

#include <QTemporaryDir>

namespace fenhao::test {

/// A workspace in a folder of its own, worked through its calls. Everything throws Failure if a call is refused.
class FundBench
{
public:
    explicit FundBench(const Config &config);

    QString filePath(const QString &name) const { return m_folder.filePath(name); }
    QString path() const { return filePath("funds.fenhao"); }
    Workbench &workbench() { return *m_workbench; }

    template <typename Call>
    Call::Response ask(Call call)
    {
        return answer(*m_workbench, std::move(call));
    }

    /// Imports the files in one call, and returns the id of the first.
    std::int64_t import(const std::vector<FundWorld::File> &files);
    /// Returns why the file is refused, or nothing.
    QString refusalOf(const FundWorld::File &file);
    void withdraw(std::int64_t importId);

    Funds funds() { return ask(call::GetFunds{}); }
    /// These have the form of FundWorld::expected().
    QStringList outcome();
    QStringList differences();
    std::vector<CaseRow> cases(CaseState state);
    void resolve(const CaseRow &row, Reason reason);
    QStringList faults() { return ask(call::Verify{}).faults; }

private:
    QTemporaryDir m_folder;
    std::unique_ptr<Workbench> m_workbench;
};

} // namespace fenhao::test
