#include "app/cli/commandline.h"
#include "app/cli/reportcommands.h"
#include "core/base/language.h"
#include "core/base/logging.h"
#include "core/base/platform/process.h"
#include "core/base/platform/terminal.h"

#include <QGuiApplication>

namespace {

std::unique_ptr<QCoreApplication> makeApplication(int &argc, char **argv)
{
    if (argc < 2 || !fenhao::ReportCommands::prints({argv + 1, argv + argc}))
        return std::make_unique<QCoreApplication>(argc, argv);
    fenhao::doWithoutDisplay();
    return std::make_unique<QGuiApplication>(argc, argv);
}

} // namespace

int main(int argc, char *argv[])
{
    fenhao::setUpStandardStreams();
    const std::unique_ptr<QCoreApplication> application = makeApplication(argc, argv);
    QCoreApplication::setApplicationName(QStringLiteral("fenhao-cli"));
    QCoreApplication::setApplicationVersion(QStringLiteral(FENHAO_VERSION));
    fenhao::setLanguage(QLocale::system());
    fenhao::startLogFile();
    return static_cast<int>(fenhao::CommandLine::execute(fenhao::expandedArguments()));
}
