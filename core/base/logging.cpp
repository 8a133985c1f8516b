#include "core/base/logging.h"

#include <QByteArray>
#include <QByteArrayView>
#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QIODevice>
#include <QMessageLogContext>
#include <QStandardPaths>
#include <QThreadPool>
#include <Qt>
#include <QtMessageHandler>

namespace fenhao {

Q_LOGGING_CATEGORY(logProgram, "fenhao.program", QtWarningMsg)
Q_LOGGING_CATEGORY(logHost, "fenhao.host", QtWarningMsg)
Q_LOGGING_CATEGORY(logEngine, "fenhao.engine", QtWarningMsg)
Q_LOGGING_CATEGORY(logStore, "fenhao.store", QtWarningMsg)
Q_LOGGING_CATEGORY(logAlerts, "fenhao.alerts", QtWarningMsg)
Q_LOGGING_CATEGORY(logFault, "fenhao.fault", QtWarningMsg)
Q_LOGGING_CATEGORY(logAccess, "fenhao.access", QtWarningMsg)

namespace {

constexpr qint64 kMostLogBytes = qint64{2} * 1024 * 1024;

QtMessageHandler outerHandler = nullptr;

/// The pool has a single thread, which keeps the lines in order and spares the GUI thread the disk writes.
QThreadPool &logWriter()
{
    static QThreadPool pool;
    return pool;
}

void appendToLog(const QByteArray &line)
{
    const QString path = logFilePath();
    QDir().mkpath(QFileInfo(path).path());
    if (QFileInfo(path).size() > kMostLogBytes) {
        const QString older = path + QLatin1String(".old");
        QFile::remove(older);
        QFile::rename(path, older);
    }
    if (QFile file(path); file.open(QIODevice::Append, QFile::ReadOwner | QFile::WriteOwner))
        file.write(line);
}

void handleMessage(QtMsgType type, const QMessageLogContext &context, const QString &message)
{
    // Nothing is known of what the libraries put in their messages, so those stay out of the file.
    if (!QByteArrayView(context.category).startsWith("fenhao.")) {
        outerHandler(type, context, message);
        return;
    }
    const char *const level =
        type == QtDebugMsg || type == QtInfoMsg ? "" : (type == QtWarningMsg ? " warning" : " error");
    const QString line = QStringLiteral("%1 [%2] %3%4: %5\n")
                             .arg(QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs),
                                  QString::number(QCoreApplication::applicationPid()), QLatin1String(context.category),
                                  QLatin1String(level), message.simplified());
    logWriter().start([bytes = line.toUtf8()] { appendToLog(bytes); });
}

void stopLogFile()
{
    qInstallMessageHandler(outerHandler);
    logWriter().waitForDone();
}

} // namespace

QString logFilePath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + QLatin1String("/fenhao/fenhao.log");
}

void startLogFile()
{
    logWriter().setMaxThreadCount(1);
    QLoggingCategory::setFilterRules(QStringLiteral("fenhao.*.info=true"));
    outerHandler = qInstallMessageHandler(handleMessage);
    qAddPostRoutine(stopLogFile);
    qCInfo(logProgram).noquote() << QCoreApplication::applicationName() << QCoreApplication::applicationVersion()
                                 << "starts, with Qt" << qVersion();
}

} // namespace fenhao
