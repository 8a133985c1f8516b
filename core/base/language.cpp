#include "core/base/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

#include <atomic>

namespace fenhao {
namespace {

std::atomic<Language> applicationLanguage = Language::English;
thread_local std::optional<Language> threadLanguage;

/// This translator is always installed, and translates nothing in a thread whose language is English.
class Chinese : public QTranslator
{
public:
    using QTranslator::QTranslator;

    QString translate(const char *context, const char *source, const char *disambiguation, int count) const override
    {
        return fenhao::language() == Language::Chinese ? QTranslator::translate(context, source, disambiguation, count)
                                                       : QString();
    }
};

} // namespace

void setLanguage(const QLocale &locale)
{
    const bool chinese = QLocale(locale.uiLanguages().value(0)).language() == QLocale::Chinese;
    applicationLanguage = chinese ? Language::Chinese : Language::English;
    QLocale::setDefault(chinese ? QLocale(QLocale::Chinese, QLocale::China)
                                : QLocale(QLocale::English, QLocale::UnitedStates));
    QCoreApplication *application = QCoreApplication::instance();
    if (application->findChild<QTranslator *>({}, Qt::FindDirectChildrenOnly) != nullptr)
        return;
    for (const QString &file : {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + QLatin1String("/qtbase_zh_CN.qm"),
                                QStringLiteral(":/translations/fenhao_zh_CN.qm")}) {
        auto *translator = new Chinese(application);
        if (translator->load(file))
            QCoreApplication::installTranslator(translator);
    }
}

Language language()
{
    return threadLanguage.value_or(applicationLanguage);
}

ScopedLanguage::ScopedLanguage(Language language)
    : m_outer(std::exchange(threadLanguage, language))
{}

ScopedLanguage::~ScopedLanguage()
{
    threadLanguage = m_outer;
}

} // namespace fenhao
