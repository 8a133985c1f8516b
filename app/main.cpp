#include "app/headlessdemo.h"
#include "core/base/language.h"
#include "core/base/logging.h"
#include "core/base/platform/process.h"
#include "core/client/remoteworkbench.h"
#include "core/demo/shopdemo.h"
#include "core/host/localworkbench.h"
#include "ui/window/mainwindow.h"

#include <QApplication>
#include <QCommandLineOption>
#include <QCommandLineParser>
#include <QGuiApplication>

int main(int argc, char *argv[])
{
    const bool windowed = fenhao::hasDisplay();
    const std::unique_ptr<QCoreApplication> application =
        windowed ? std::make_unique<QApplication>(argc, argv) : std::make_unique<QCoreApplication>(argc, argv);
    QCoreApplication::setOrganizationName(QStringLiteral("fenhao"));
    QCoreApplication::setApplicationName(QStringLiteral("fenhao"));
    QCoreApplication::setApplicationVersion(QStringLiteral(FENHAO_VERSION));
    fenhao::setLanguage(QLocale::system());
    fenhao::startLogFile();

    QCommandLineParser line;
    line.setApplicationDescription(QCoreApplication::translate("main", "A workbench for payment reconciliation."));
    line.addHelpOption();
    line.addVersionOption();
    line.addPositionalArgument(
        QStringLiteral("WS"),
        QCoreApplication::translate("main", "A workspace, an evidence bundle or a server to open."),
        QStringLiteral("[WS]"));
    const QCommandLineOption demo(
        QStringLiteral("demo"),
        QCoreApplication::translate(
            "main", "Run a simulated shop. With no display, run it for ten seconds and print the summary."));
    line.addOption(demo);
    line.process(*application);

    if (!windowed)
        return fenhao::runWithoutDisplay(line.isSet(demo));
    QGuiApplication::setDesktopFileName(QStringLiteral("fenhao"));
    fenhao::LocalWorkspaces workspaces;
    fenhao::HttpsServers servers;
    fenhao::MainWindow window(workspaces, servers, [] { return std::make_unique<fenhao::ShopDemo>(); });
    window.show();
    if (line.isSet(demo))
        window.startDemo();
    else if (!line.positionalArguments().isEmpty())
        window.openWorkspace(line.positionalArguments().constFirst());
    return QCoreApplication::exec();
}
