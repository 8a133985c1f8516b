#include "app/headlessdemo.h"

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/runner.h"
#include "app/cli/textoutput.h"
#include "core/api/facets/status.h"
#include "core/demo/shopdemo.h"
#include "core/host/localworkbench.h"

namespace fenhao {

int runWithoutDisplay(bool demo)
{
    const Result<void> ran = attempt([demo] {
        if (!demo)
            throw Failure(
                QCoreApplication::translate("main", "there is no display to open a window on; fenhao-cli needs none"));
        console::warn(QCoreApplication::translate(
            "main", "There is no display, so the demo runs for ten seconds without its window."));
        ShopDemo shop;
        LocalWorkbench workbench(valueOrThrow(shop.start().result()));
        TextOutput::printSummary(Runner(workbench).run(RunUntil::Stopped, QDeadlineTimer(std::chrono::seconds(10))));
    });
    if (!ran)
        console::warn(QStringLiteral("fenhao: %1").arg(ran.error().text));
    return static_cast<int>(ran ? ExitStatus::Done : ExitStatus::NotDone);
}

} // namespace fenhao
