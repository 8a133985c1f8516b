#include "app/cli/monthcommands.h"

#include "app/cli/fundcommands.h"
#include "app/cli/fundjson.h"
#include "core/api/facets/funds.h"
#include "core/api/facets/status.h"
#include "core/base/json.h"
#include "core/base/timetext.h"
#include "core/wording/controlstory.h"
#include "core/wording/figures.h"
#include "core/wording/fundstory.h"
#include "core/wording/fundterms.h"

namespace fenhao {

QList<Command> MonthCommands::all()
{
    return {
        {QStringLiteral("month"),
         tr("Show, close or reopen a channel’s month."),
         tr("Closing needs its days closed, its statements through its end, and no open case in its funds. “report "
            "--kind month_end” writes its pack."),
         {Arguments::workspaceOperand(),
          {QStringLiteral("CHANNEL"), tr("The channel’s name.")},
          {QStringLiteral("MONTH"), tr("Such as 2026-11.")}},
         {Arguments::option("close", tr("Close it.")), Arguments::option("reopen", tr("Reopen it. This needs a note.")),
          Arguments::option("note", tr("For the audit log."), "TEXT"), Arguments::jsonOption()},
         month},
        {QStringLiteral("vouchers"),
         tr("Preview or export the vouchers of a period."),
         tr("A day is exported once. If it changes later, the next export reverses its voucher and has a new one. "
            "Fenhao posts nothing itself."),
         {Arguments::workspaceOperand()},
         FundCommands::scopeOptions()
             << Arguments::option("out", tr("Export them to this file. Without it they are only shown."), "FILE")
             << Arguments::option("template", tr("Fill the columns of this Kingdee, Yonyou or Xero template."), "FILE")
             << Arguments::option("again", tr("Write the vouchers of this earlier export again."), "N")
             << Arguments::option("language", tr("en or zh. The system’s, unless it is given."), "LANG")
             << Arguments::jsonOption(),
         vouchers},
    };
}

ExitStatus MonthCommands::month(const Arguments &given)
{
    const MonthKey key{given.operands().at(1).toStdString(), FundCommands::monthFrom(given.operands().at(2))};
    const std::unique_ptr<Workbench> workbench = given.open();
    const auto read = [&] {
        const std::vector<MonthRow> rows =
            await(workbench->ask(call::ListMonths{{key.channel, key.firstDay, key.lastDay()}}));
        if (rows.empty() || key.channel.empty())
            throw Failure(tr("%1 has no fund bills of that month").arg(toQString(key.channel)));
        return rows.front();
    };
    if (given.has("reopen"))
        await(workbench->ask(call::ReopenMonth{key, given.text("note")}));
    if (given.has("close")) {
        // GCC 12 destroys a call's members out of their scope if a later one throws and the call follows an `&&`.
        const std::string figures = read().figures;
        if (!await(workbench->ask(call::CloseMonth{key, figures, given.text("note")})))
            console::warn(ControlStory::awaits(await(workbench->ask(call::GetStatus{})).proposals.back().id));
    }
    const MonthRow row = read();
    if (given.has("json")) {
        console::printRaw(fundjson::month(row));
        return ExitStatus::Done;
    }
    console::print(tr("%1, %2: %3").arg(toQString(key.channel), toQString(key.name()), FundStory::of(row).text));
    if (row.close)
        console::print(tr("Seal: %1").arg(toQString(row.close->seal().toText())));
    return ExitStatus::Done;
}

ExitStatus MonthCommands::vouchers(const Arguments &given)
{
    if (given.has("out"))
        return exportVouchers(given);
    if (given.has("again") || given.has("template"))
        throw Failure(tr("--out is needed: the file to write"));
    const VoucherPreview preview = await(given.open()->ask(call::PreviewVouchers{FundCommands::scopeOf(given)}));
    std::vector<QStringList> rows;
    for (const Voucher &voucher : preview.vouchers) {
        if (given.has("json"))
            console::printRaw(fundjson::voucher(voucher));
        for (const VoucherLine &line : given.has("json") ? std::vector<VoucherLine>() : voucher.lines) {
            const QString amount = Figures::amount({magnitude(line.amount), voucher.account.currency});
            rows.push_back({QString::number(voucher.number), toQString(formatDay(voucher.date)), toQString(line.code),
                            FundTerms::of(line.account), line.amount > 0 ? amount : QString(),
                            line.amount > 0 ? QString() : amount, FundTerms::memoOf(voucher, line)});
        }
    }
    console::printTable(rows, "rlllrrl");
    console::warn(FundStory::of(preview));
    return ExitStatus::Done;
}

ExitStatus MonthCommands::exportVouchers(const Arguments &given)
{
    call::ExportVouchers asked{.scope = FundCommands::scopeOf(given),
                               .file = given.text("out"),
                               .language = given.word<Language>("language").value_or(language())};
    if (given.has("template"))
        asked.templateFile = given.text("template");
    if (given.has("again"))
        asked.again = given.text("again").toLongLong();
    const Exported file = await(given.open()->ask(asked));
    if (given.has("json"))
        console::printRaw(dump({{"path", file.path.toStdString()}, {"rows", file.rows}, {"sha256", file.sha256}}));
    else
        console::warn(
            tr("Wrote %1. Rows: %2. SHA-256: %3").arg(file.path, Figures::count(file.rows), toQString(file.sha256)));
    return ExitStatus::Done;
}

} // namespace fenhao
