#include "tests/support/fundbench.h"

#include "tests/support/lines.h"

namespace fenhao::test {

FundBench::FundBench(const Config &config)
{
    valueOrThrow(LocalWorkspaces().create(path(), config).result());
    m_workbench = std::make_unique<LocalWorkbench>(path());
}

std::int64_t FundBench::import(const std::vector<FundWorld::File> &files)
{
    std::vector<ImportRequest> requests;
    requests.reserve(files.size());
    for (const FundWorld::File &file : files) {
        overwrite(filePath(file.name), file.bytes);
        requests.push_back({filePath(file.name), file.options});
    }
    const std::vector<Result<Imported>> results = ask(call::ImportFiles{requests});
    for (const Result<Imported> &result : results)
        valueOrThrow(result);
    return results.front()->file.id;
}

QString FundBench::refusalOf(const FundWorld::File &file)
{
    const auto result = attempt([&] { import({file}); });
    return result ? QString() : result.error().text;
}

void FundBench::withdraw(std::int64_t importId)
{
    ask(call::Withdraw{{WithdrawalKind::File, importId}, "a mistake"});
}

QStringList FundBench::differences()
{
    QStringList lines;
    for (const FundDifference &own : funds().differences)
        lines << toQString(std::string(nameOf(own.kind)) + ' ' + own.reference + ' ' + own.delta.toString());
    lines.sort();
    return lines;
}

QStringList FundBench::outcome()
{
    QStringList lines = differences();
    for (const FundBalance &own : funds().balances)
        lines << toQString(own.account.channel + " from " + own.money(own.opening).toString() + " to " +
                           own.money(own.closing).toString() + " paid " + (-own[FundLine::Payouts]).toString() +
                           " unsettled " + (-own[FundLine::Unsettled]).toString() + " in transit " +
                           (-own[FundLine::InTransit]).toString() + " unexplained " +
                           own.money(own.unexplained).toString());
    lines.sort();
    return lines;
}

std::vector<CaseRow> FundBench::cases(CaseState state)
{
    return ask(call::ListCases{{.states = {state}, .kinds = kFundKinds}, {.after = 1000}}).rows;
}

void FundBench::resolve(const CaseRow &row, Reason reason)
{
    ask(call::Resolve{{{{row.id, row.revision}}, reason, "why"}});
}

} // namespace fenhao::test
