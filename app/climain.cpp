#include "app/cli/commandline.h"
#include "core/wording/language.h"

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName(QStringLiteral("fenhao-cli"));
    QCoreApplication::setApplicationVersion(QStringLiteral(FENHAO_VERSION));
    fenhao::setLanguage(QLocale::system());
    return static_cast<int>(fenhao::CommandLine::execute(QCoreApplication::arguments()));
}
