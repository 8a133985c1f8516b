#include "core/wording/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace fenhao {

void setLanguage(const QLocale &locale)
{
    QCoreApplication *application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator *>(Qt::FindDirectChildrenOnly));
    const bool chinese = QLocale(locale.uiLanguages().value(0)).language() == QLocale::Chinese;
    QLocale::setDefault(chinese ? QLocale(QLocale::Chinese, QLocale::China)
                                : QLocale(QLocale::English, QLocale::UnitedStates));
    if (!chinese)
        return;
    for (const QString &file : {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + QLatin1String("/qtbase_zh_CN.qm"),
                                QStringLiteral(":/translations/fenhao_zh_CN.qm")}) {
        auto *translator = new QTranslator(application);
        if (translator->load(file))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace fenhao
